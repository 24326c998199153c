import { append, groupBy } from "../../model/collections.ts";
import { isJsonObject, type Json } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import { type PenVariable, referencedName, resolveValue, resolveVariable } from "../../model/pen.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { type Category, categoryNamedBy, isPlausible } from "../../semantic/tokens/categories.ts";
import type { Observation } from "../detector.ts";
import { type Design, designsOf, judgedDesigns } from "../pen/model/designs.ts";
import { describeNode, drawnType, numberAt, type PlacedNode, placedNodes } from "../pen/model/nodes.ts";
import { isAnnotation, type PlacedValue, placedValues } from "../pen/model/values.ts";
import { siteOfValue, siteOfVariable } from "../pen/sites.ts";
import {
  type Divergence,
  divergenceOf,
  NO_SURROUNDINGS,
  offScale,
  offShadows,
  type Surroundings,
} from "./divergence.ts";
import { offLevel, type ShadowLayer } from "./shadows.ts";
import type { Scale } from "./steps.ts";

interface Use {
  readonly category: Category;
  readonly around: Surroundings;
}

/** The stroke of an icon, a line or a path is its drawing, and no border. */
const HAS_BORDER = /^(frame|rectangle)$/;
const MOST_SIDES = 8;
const SCREEN_NAME = /screen|page|desktop|laptop|tablet|mobile|phone|ipad/i;
const DEVICE_WIDTHS: readonly number[] = [
  360, 390, 393, 402, 412, 414, 428, 430, 810, 820, 834, 1366, 1440, 1512, 1920,
];

export function* inDesigns(analysis: Analysis, scale: Scale): Generator<Observation> {
  const uses = usesOfVariables(analysis);
  for (const design of judgedDesigns(analysis)) {
    const divergent: { placed: PlacedValue; divergence: Divergence }[] = [];
    for (const placed of placedValues(design)) {
      const use = isStep(placed, scale) ? undefined : useOf(placed);
      const divergence = use && judge(placed.written.value, use, scale);
      if (divergence) divergent.push({ placed, divergence });
    }
    for (const sides of groupBy(divergent, ({ placed }) => placed.property).values()) yield* offProperty(sides);
    for (const at of placedNodes(design)) {
      if (at.node.members.has("effect")) yield* shadowOf(at, scale);
      if (at.node === at.frame) yield* screenWidth(at, scale);
    }
    yield* variablesOf(design, uses, scale);
  }
}

/** Each value of a list is matched with the base by itself, but only one is shown, so each speaks for the whole list. */
function* offProperty(sides: readonly { placed: PlacedValue; divergence: Divergence }[]): Generator<Observation> {
  const byValue = new Map(sides.slice(0, MOST_SIDES).map((side) => [side.placed.written.value, side]));
  const snapped = (value: Json): Json =>
    Number.parseFloat(byValue.get(value)?.divergence.target ?? "") || (byValue.has(value) ? 0 : value);
  const show = (values: readonly Json[]): string => `[${values.slice(0, MOST_SIDES).join(", ")}]`;
  for (const { placed, divergence } of byValue.values()) {
    const { at, path, family, property, written } = placed;
    const list = property.items?.map(({ value }) => value);
    const says = `${describeNode(at)} sets ${code(path)} to ${code(list ? show(list) : String(written.value))}`;
    yield offScale(
      siteOfValue(placed),
      family,
      says,
      list ? { ...divergence, target: show(list.map(snapped)), aside: undefined } : divergence,
    );
  }
}

/** Most values are exactly a step, whatever surrounds them. A letter spacing is in another unit than its steps. */
function isStep({ kind, written: { value } }: PlacedValue, scale: Scale): boolean {
  return (
    kind !== undefined && kind !== "color" && kind !== "letter-spacing" && scale.steps(kind).includes(Number(value))
  );
}

function useOf({ at, kind }: PlacedValue): Use | undefined {
  if (kind === undefined || kind === "color") return undefined;
  if (kind === "border-width" && !HAS_BORDER.test(drawnType(at) ?? "")) return undefined;
  const number: Surroundings["number"] = (property) => numberAt(at, property === "font-size" ? "fontSize" : property);
  return { category: kind, around: { number, name: at.node.name ?? "" } };
}

function judge(written: Json, { category, around }: Use, scale: Scale): Divergence | undefined {
  // A weight is a string.
  const value = typeof written === "string" && /^-?[\d.]+$/.test(written) ? Number(written) : written;
  if (typeof value !== "number") return undefined;
  return divergenceOf({ category, value, inPixels: category === "letter-spacing" }, scale, around);
}

/** What each variable is bound to, in its own file and in those that import it. */
function usesOfVariables(analysis: Analysis): ReadonlyMap<PenVariable, readonly Use[]> {
  const uses = new Map<PenVariable, Use[]>();
  for (const design of designsOf(analysis).values()) {
    for (const placed of placedValues(design)) {
      const name = referencedName(placed.written.value);
      const use = name === undefined ? undefined : useOf(placed);
      if (name === undefined || !use) continue;
      const resolution = resolveVariable(design, name, placed.at.theme);
      if (resolution.state === "found") append(uses, resolution.variable, use);
    }
  }
  return uses;
}

function* variablesOf(
  design: Design,
  uses: ReadonlyMap<PenVariable, readonly Use[]>,
  scale: Scale,
): Generator<Observation> {
  for (const variable of design.document.variables.values()) {
    const named = categoryNamedBy(variable.name);
    const own = uses.get(variable) ?? (named ? [{ category: named, around: NO_SURROUNDINGS }] : []);
    const distinct = new Map(variable.values.toReversed().map(({ written }) => [written.value, written]));
    for (const written of distinct.values()) {
      if (named && !uses.has(variable) && !isPlausible(named, Number(written.value))) continue;
      const all = own.flatMap((use) => judge(written.value, use, scale) ?? []);
      const divergence = all.find(({ certain }) => certain) ?? all[0];
      const says = `the variable ${code(variable.name)} is ${code(String(written.value))}`;
      if (divergence) yield offScale(siteOfVariable(design, variable, written), "value", says, divergence);
    }
  }
}

function* shadowOf(at: PlacedNode, scale: Scale): Generator<Observation> {
  const { design, node, theme } = at;
  const property = node.members.get("effect");
  if (!property || isAnnotation(at)) return;
  const number = (value: Json | undefined): number => Number(resolveValue(design, value ?? 0, theme));
  const layers = (property.items ?? [property]).flatMap(({ value: effect }): ShadowLayer[] => {
    if (!isJsonObject(effect) || effect.type !== "shadow" || effect.enabled === false) return [];
    const offset = isJsonObject(effect.offset) ? effect.offset : {};
    const lengths = {
      x: number(offset.x),
      y: number(offset.y),
      blur: number(effect.blur),
      spread: number(effect.spread),
    };
    return Object.values(lengths).every(Number.isFinite) ? [{ ...lengths, inset: effect.shadowType === "inner" }] : [];
  });
  const off = offLevel(layers, scale.shadows);
  const site = { file: design.file, anchor: node.anchor, start: property.start, end: property.end };
  if (off) yield offShadows(site, `${describeNode(at)} has the shadow`, off);
}

/** The file does not mark its screens, so a frame is one only by its name or by a device's width. */
function* screenWidth(at: PlacedNode, scale: Scale): Generator<Observation> {
  const { type, name = "", anchor, members, properties } = at.node;
  const width = members.get("width");
  if (type !== "frame" || properties.reusable === true || typeof width?.value !== "number") return;
  const { value, start, end } = width;
  if (!DEVICE_WIDTHS.includes(value) && !(SCREEN_NAME.test(name) && value >= 320 && value <= 2560)) return;
  const divergence = divergenceOf({ category: "breakpoint", value }, scale, NO_SURROUNDINGS);
  const site = { file: at.design.file, anchor, start, end };
  if (divergence)
    yield offScale(site, "width", `the screen ${describeNode(at)} is ${code(String(value))} wide`, divergence);
}
