import { descendants, lineage } from "../../../model/geometry.ts";
import { code } from "../../../model/message.ts";
import { selectorOf } from "../../../model/rendered-nodes.ts";
import { parseColor } from "../../../syntax/values/color.ts";
import { isSameColor } from "./colors.ts";
import { lookOf } from "./likeness.ts";
import type { Match } from "./matching.ts";
import { isBox, middleOf, type Row } from "./rows.ts";
import type { Difference, Sheet } from "./sheet.ts";
import type { Side } from "./side.ts";
import { CLEAR } from "./surfaces.ts";

type Attributes = Readonly<Record<string, string>>;

const isSet = (value: string | undefined): boolean => value !== undefined && value !== "false";
const isSelected = (all: Attributes): boolean =>
  ["selected", "current", "pressed"].some((key) => isSet(all[`aria-${key}`])) ||
  /(^|[\s_-])(active|selected|current)(\s|$)/.test(all.class ?? "");

/** How markup says each state, and how a design's layer is named for it. */
const STATES: readonly { name: string; named: RegExp; isIn(attributes: Attributes): boolean }[] = [
  { name: "disabled", named: /\bdisabled\b/i, isIn: (all) => "disabled" in all || isSet(all["aria-disabled"]) },
  { name: "selected", named: /\b(selected|active|current)\b/i, isIn: isSelected },
  { name: "invalid", named: /\b(error|invalid)\b/i, isIn: (all) => isSet(all["aria-invalid"]) },
  { name: "expanded", named: /\b(open|expanded)\b/i, isIn: (all) => isSet(all["aria-expanded"]) || "open" in all },
  { name: "loading", named: /\b(loading|busy)\b/i, isIn: (all) => isSet(all["aria-busy"]) },
];
const LOOKS = /^(background|gradient|tint|opacity|border|font weight|shadow|decoration)$|colour$/;

function isUnder({ nodes }: Side, row: Row, top: number): boolean {
  return row.nodes.some((node) => lineage(nodes, node).includes(top));
}

/** The differences that lie wholly within these elements of the page. */
function differencesUnder(sheet: Sheet, tops: readonly number[]): Difference[] {
  return sheet.differences.filter(({ kind, built, node }) => {
    if (kind === "localization" || kind === "wrong-state") return false;
    const isInside = (row: Row): boolean => tops.some((top) => isUnder(sheet.built, row, top));
    return built.length > 0 ? built.every(isInside) : lineage(sheet.built.nodes, node).some((at) => tops.includes(at));
  });
}

/** A capture in the wrong state is redone and not compared, so one finding takes the place of all in the control. */
function reportState(sheet: Sheet, match: Match, tops: number[], states: string[], said?: string): void {
  const explained = new Set(differencesUnder(sheet, tops));
  sheet.differences = sheet.differences.filter((difference) => !explained.has(difference));
  const [design, measured] = states;
  const violation = said ?? `${sheet.design.name(match.design)} is ${measured}, and the design shows it ${design}`;
  const remedy = `render the page with it ${design}, or walk this state against its own frame`;
  sheet.check(match, "state", states, { kind: "wrong-state", node: tops[0] ?? match.built.node, violation, remedy });
}

/** `words` are those for a state that holds, and for one that does not. */
function checkState(sheet: Sheet, match: Match, drawn: boolean | undefined, built: boolean, words: string[]): void {
  const states = [drawn, built].map((state) => words[state ? 0 : 1] ?? "");
  if (drawn === !built) reportState(sheet, match, [match.built.node], states);
  else sheet.fill(match.design, "state", [drawn === undefined ? undefined : states[0], states[1]]);
}

/** What a layer's name, and the variant that it is, say of its state. */
function wordsIn({ "data-name": name = "", "data-state": state = "" }: Attributes = {}): string {
  return `${name} ${state}`;
}

/** Whether a checkbox, a radio button or a switch is on: by its markup, its name, or how it is drawn. */
function isOn(side: Side, row: Row): boolean | undefined {
  const [type, checked] = ["type", "aria-checked"].map((key) => side.attribute(row, key));
  const name = row.nodes.map((node) => wordsIn(side.nodes[node]?.attributes)).join();
  if (/^(checkbox|radio)$/i.test(type ?? "")) return side.attribute(row, "checked") !== undefined;
  if (checked) return checked === "true";
  const { width, height } = row.box;
  const inside = side.childrenOf(row);
  const [knob] = inside;
  const isTrack = height <= 40 && width >= height * 1.5 && width <= height * 2.5;
  if (isTrack && inside.length === 1 && knob?.kind === "shape" && knob.box.height >= height * 0.6)
    return middleOf(knob.box, "x") > middleOf(row.box, "x") === (row.style.direction !== "rtl");
  if (!/check|radio|toggle|switch/i.test(name)) return undefined;
  if (/\b(unchecked|unselected|off)\b/i.test(name)) return false;
  if (/\b(checked|selected|on)\b/i.test(name) || inside.length > 0) return true;
  // An outline alone is off. A filled box may be either.
  const { strokes: [stroke] = [], fill = CLEAR } = row.surface ?? {};
  return stroke && stroke.width <= 2 && (fill.g * fill.alpha) % 1 === 0 ? false : undefined;
}

function checkToggle(sheet: Sheet, match: Match): void {
  const built = isOn(sheet.built, match.built);
  const hasTick = match.built.isNative && sheet.design.childrenOf(match.design).length > 0;
  const drawn = isOn(sheet.design, match.design) ?? (hasTick || undefined);
  if (built !== undefined) checkState(sheet, match, drawn, built, ["on", "off"]);
}

function checkFilling(sheet: Sheet, match: Match): void {
  const { design, built } = match;
  const node = sheet.built.nodes[built.node];
  const isTyped =
    /^(input|textarea)$/.test(node?.tag ?? "") && !/^(checkbox|radio|range)$/.test(node?.attributes.type ?? "");
  if (!node || !isTyped || built.kind !== "field") return;
  const { value = "", placeholder = "" } = node.attributes;
  const texts = sheet.design.childrenOf(design).filter(({ words }) => words);
  const [text] = texts;
  const ink = parseColor(node.style.color ?? "");
  const hint = parseColor(sheet.built.inventory.screen.details.get(built.node)?.shown?.color ?? "");
  const own = sheet.design.nodes[design.node];
  let isFilled: boolean | undefined;
  if (/^(input|textarea)$/.test(own?.tag ?? "")) isFilled = Boolean(own?.attributes.value);
  else if (!text || texts.some(({ words }) => words?.text === placeholder)) isFilled = false;
  else if (/placeholder|hint/i.test(sheet.design.attribute(text, "data-name") ?? "")) isFilled = false;
  else if (value !== "" && texts.some(({ words }) => words?.text === value)) isFilled = true;
  else if (text.ink && ink && isSameColor(sheet, text.ink, ink))
    isFilled = value !== "" || !hint || !isSameColor(sheet, hint, ink) || undefined;
  checkState(sheet, match, isFilled, value !== "", ["filled in", "empty"]);
}

/** The sibling of a marked element that the design draws as that one is built. */
function swappedWith(sheet: Sheet, top: number, odd: readonly Difference[]): Match | undefined {
  const looks = odd.flatMap(({ built }) => built.map(lookOf));
  const around = lineage(sheet.built.nodes, top).slice(1, 3).at(-1) ?? -1;
  return sheet.differences
    .filter(({ check }) => LOOKS.test(check) || check === "presence")
    .flatMap(({ design }) => design.flatMap((row) => sheet.matchOf(row) ?? []))
    .find(
      ({ design, built }) =>
        looks.includes(lookOf(design)) && !isUnder(sheet.built, built, top) && isUnder(sheet.built, built, around),
    );
}

function isDrawnIn({ nodes }: Side, row: Row, { named, isIn }: (typeof STATES)[number]): boolean {
  const around = lineage(nodes, row.node).map((at) => nodes[at]?.attributes ?? {});
  return around.slice(0, 3).some((attributes) => isIn(attributes) || named.test(wordsIn(attributes)));
}

function checkMarkedStates(sheet: Sheet): void {
  const { built, design } = sheet;
  for (const state of STATES) {
    const { name, isIn } = state;
    for (const [top, { attributes }] of built.nodes.entries()) {
      if (!isIn(attributes) || descendants(built.nodes, top).length > 40) continue;
      const inside = sheet.matches.filter((match) => isUnder(built, match.built, top));
      const [match] = inside;
      const label = inside.find(({ design: row }) => row.words) ?? match;
      if (!match || !label || isDrawnIn(design, label.design, state)) continue;
      const odd = differencesUnder(sheet, [top]).filter(
        ({ check, kind }) => LOOKS.test(check) || (name === "expanded" && kind === "extra"),
      );
      const other = name === "selected" ? swappedWith(sheet, top, odd) : undefined;
      if (other) {
        const depth = lineage(built.nodes, top).length;
        const peer = lineage(built.nodes, other.built.node).at(-depth) ?? other.built.node;
        const violation = `${design.name(label.design)} is selected, and the design shows ${design.name(other.design)} selected`;
        reportState(sheet, label, [top, peer], ["not selected", name], violation);
      }
      const isInert = name === "disabled" && isBox(match.design) && match.built.kind !== "container";
      if (name !== "selected" && (odd.length > 0 || isInert))
        reportState(sheet, match, [top], [name === "disabled" ? "enabled" : `not ${name}`, name]);
    }
  }
}

/** States that the design shows and the page is not in. */
function checkDrawnStates(sheet: Sheet): void {
  const { built, design } = sheet;
  // Markup that denies a state outright, where the design names it and looks the part.
  for (const [top, { attributes }] of built.nodes.entries()) {
    const denied = ["selected", "pressed", "expanded"].find((key) => attributes[`aria-${key}`] === "false");
    const state = denied && STATES.find(({ name }) => name === denied.replace("pressed", "selected"));
    const match =
      state && sheet.matches.find((each) => isUnder(built, each.built, top) && isDrawnIn(design, each.design, state));
    if (match && differencesUnder(sheet, [top]).some(({ check }) => LOOKS.test(check)))
      reportState(sheet, match, [top], [state.name, `not ${state.name}`]);
  }
  // What is drawn as disabled must not be tappable.
  for (const match of sheet.matches.filter(({ built: row }) => row.kind === "button" || row.kind === "field")) {
    const isDisabled = (side: Side, row: Row): boolean =>
      lineage(side.nodes, row.node).some((at) => STATES[0]?.isIn(side.nodes[at]?.attributes ?? {}));
    const words = wordsIn(design.nodes[match.design.node]?.attributes);
    const isDrawnSo = isDisabled(design, match.design) || /\bdisabled\b/i.test(words);
    const violation = `${code(selectorOf(built.nodes, match.built.node))} is enabled, and the design shows ${design.name(match.design)} disabled`;
    if (isDrawnSo && !isDisabled(built, match.built))
      reportState(sheet, match, [match.built.node], ["disabled", "enabled"], violation);
  }
}

/** Group 21's gate: the page must be in the state that the frame shows. It runs last, on what the rest found. */
export function checkStates(sheet: Sheet): void {
  for (const match of sheet.matches.filter(({ built }) => isBox(built))) {
    checkToggle(sheet, match);
    checkFilling(sheet, match);
  }
  checkMarkedStates(sheet);
  checkDrawnStates(sheet);
}
