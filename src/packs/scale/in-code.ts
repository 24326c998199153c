import { memoizeWeakly } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { remOf } from "../../semantic/bindings/values.ts";
import { declarationsOf, lastOf, type Placed } from "../../semantic/declarations.ts";
import { usualValue } from "../../semantic/elements/prefilter.ts";
import { asWritten, utilitiesIn } from "../../semantic/tailwind/spelling.ts";
import { categoryOfProperty } from "../../semantic/tokens/categories.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import { DEFAULT_REM } from "../../syntax/values/length.ts";
import { familyOf, isVariable, unprefixed } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Observation, siteOf } from "../detector.ts";
import { divergenceOf, NO_SURROUNDINGS, offScale, offShadows, type Surroundings } from "./divergence.ts";
import { inPixelsToo, quantitiesOf, quantitiesOfFont, type Written } from "./quantities.ts";
import { layersOf, offLevel } from "./shadows.ts";
import type { Scale } from "./steps.ts";

/** A frame of an animation and a page of paper are no part of the layout. */
export function isOnScreen({ kind, conditions }: Block): boolean {
  return (
    kind !== "keyframe" && kind !== "descriptors" && !conditions.some((each) => /^@media (only )?print\b/.test(each))
  );
}

export function* inCode(analysis: Analysis, scale: Scale): Generator<Observation> {
  const declared = declarationsOf(
    analysis,
    analysis.judged,
    ({ property, value, utility }) => !utility && !isVariable(property) && /\d/.test(value),
  );
  const bracketed = analysis.judged.flatMap((file) =>
    utilitiesIn(analysis, file)
      .flatMap((each) => asWritten(each) ?? [])
      .map(withSign),
  );
  const written = [...declared, ...bracketed];
  for (const placed of written) {
    const { property } = placed.declaration;
    const isShadow = unprefixed(property) === "box-shadow";
    if (!(isShadow || property === "font" || categoryOfProperty(property)) || !isOnScreen(placed.block)) continue;
    const rem = remOf(analysis, placed.file);
    yield* isShadow ? shadowOf(placed, scale, rem) : numbersOf(placed, scale, analysis);
  }
  for (const file of analysis.judged) yield* breakpointsOf(file, scale);
}

const isNegated = ({ declaration }: Placed): boolean => parseClassName(declaration.utility?.name ?? "").negative;

/** The sign of `-mt-[7px]` stands outside its brackets. */
function withSign(placed: Placed): Placed {
  const { declaration } = placed;
  const value = `-${declaration.value}`.replace(/^--/, "");
  return isNegated(placed) ? { ...placed, declaration: { ...declaration, value } } : placed;
}

/** A negated class with another value, since writing `-8px` in its brackets would flip it. */
function negatedClassFor({ declaration }: Placed, target: string): string {
  return (declaration.utility?.name ?? "").replace(
    /\[[^[\]]*\](?=!?$)/,
    `[${`-${target}`.replace(/^--|^-(?=0$)/, "")}]`,
  );
}

const AROUND = { "font-size": /^font(-size)?$/, width: /^width$/, height: /^(min-)?height$/ } as const;

function quantitiesIn(property: string, value: string, rem: number): Written[] {
  const category = categoryOfProperty(property);
  return category ? quantitiesOf(value, category, rem) : quantitiesOfFont(value, rem);
}

const neighboursOf = memoizeWeakly((block: Block) => ({
  "font-size": lastOf(block, AROUND["font-size"]),
  width: lastOf(block, AROUND.width),
  height: lastOf(block, AROUND.height),
}));

function surroundingsOf({ file, block }: Placed, analysis: Analysis): Surroundings {
  const number: Surroundings["number"] = (wanted) => {
    const declaration = neighboursOf(block)[wanted];
    const value = declaration?.utility ? usualValue(analysis, { file, block, declaration }) : declaration?.value;
    const own = declaration && value ? quantitiesIn(declaration.property, value, remOf(analysis, file)) : [];
    return own.find(({ category }) => category === "size" || category === "font-size")?.value;
  };
  return { number, name: block.label };
}

const isGenerated = ({ selectors }: Block): boolean => selectors.some((each) => /:(before|after)\b/i.test(each));

/** Borders with clear sides draw an arrow or a spinner. One clear border all round only keeps a place. */
const drawsShape = memoizeWeakly((block: Block): boolean => {
  const borders = block.declarations.filter(({ property }) => /^border(?!.*radius)/.test(property));
  const isEmpty = neighboursOf(block).width?.value === "0";
  return (
    borders.some(({ value }) => /\btransparent\b/i.test(value)) && (borders.length > 1 || isEmpty || isGenerated(block))
  );
});

function* numbersOf(placed: Placed, scale: Scale, analysis: Analysis): Generator<Observation> {
  const rem = remOf(analysis, placed.file);
  const { block, declaration } = placed;
  const { property, value, utility } = declaration;
  const distinct = new Map(quantitiesIn(property, value, rem).map((each) => [`${each.category} ${each.value}`, each]));
  for (const quantity of distinct.values()) {
    const { category, text } = quantity;
    // The root's font size defines the rem.
    if (category === "font-size" && block.selectors.some((selector) => /^(html|:root)$/i.test(selector))) continue;
    const divergence = divergenceOf(quantity, scale, surroundingsOf(placed, analysis));
    if (!divergence || (category === "border-width" && drawsShape(block))) continue;
    const says = `${code(utility?.name ?? block.label)} sets ${code(property)} to ${code(text)}${inPixelsToo(quantity)}`;
    // The rest of an arrow may be in another rule.
    const certain = divergence.certain && !(category === "border-width" && isGenerated(block));
    yield offScale(siteOf(placed), category === "spacing" ? familyOf(property) : category, says, {
      ...divergence,
      certain,
      ...(isNegated(placed) && { aside: `which is ${code(negatedClassFor(placed, divergence.target))}` }),
    });
  }
}

function* shadowOf(placed: Placed, scale: Scale, rem: number): Generator<Observation> {
  const { value, utility } = placed.declaration;
  const off = offLevel(layersOf(value, rem) ?? [], scale.shadows);
  if (off) yield offShadows(siteOf(placed), `${code(utility?.name ?? placed.block.label)} has the shadow`, off);
}

const MEDIA_RULE = /@media\b[^{};@]{0,500}/gi;
const WIDTH = /(?:\(|min-|max-)width\s*(?::|[<>]=?)\s*([\d.]+)(px|r?em)|([\d.]+)(px|r?em)\s*[<>]=?\s*width/gi;

function widthsIn(text: string): { pixels: number; index: number; length: number }[] {
  return [...text.matchAll(WIDTH)].map(({ 0: { length }, 1: after, 2: afterUnit, 3: before, 4: beforeUnit, index }) => {
    // A media query's em is the browser's, whatever the root sets.
    const pixels = Number(after ?? before) * ((afterUnit ?? beforeUnit)?.toLowerCase() === "px" ? 1 : DEFAULT_REM);
    return { pixels, index, length };
  });
}

/** A block knows its conditions but not where they stand, so the text supplies the place. Each width is said once a file. */
function* breakpointsOf(file: SourceFile, scale: Scale): Generator<Observation> {
  const conditions = new Set(file.facts.blocks.flatMap((block) => block.conditions));
  const widths = new Set(
    [...conditions]
      .filter((each) => each.startsWith("@media"))
      .flatMap(widthsIn)
      .map(({ pixels }) => pixels),
  );
  if (widths.size === 0) return;
  for (const rule of file.text.matchAll(MEDIA_RULE)) {
    for (const { pixels, index, length } of widthsIn(rule[0])) {
      const divergence =
        widths.delete(pixels) && divergenceOf({ category: "breakpoint", value: pixels }, scale, NO_SURROUNDINGS);
      const site = { file, anchor: "@media", start: rule.index + index, end: rule.index + index + length };
      if (divergence) yield offScale(site, "breakpoint", `a media query breaks at ${code(`${pixels}px`)}`, divergence);
    }
  }
}
