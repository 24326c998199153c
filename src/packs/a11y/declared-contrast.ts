import * as z from "zod";
import { memoizeWeakly } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { judgedDeclarations, lastOf, type Placed } from "../../semantic/declarations.ts";
import { labelOf, type Target, targetsOf } from "../../semantic/elements/targets.ts";
import { perRoot } from "../../semantic/graph/packages.ts";
import { DEFAULT_THEME, themeDeclaredBy, themeInForce } from "../../semantic/themes/themes.ts";
import { tokenValuesOf } from "../../semantic/tokens/values.ts";
import { colorKey, contrast, formatRatio, toHex } from "../../syntax/values/color.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Missing, type Observation, siteOf } from "../detector.ts";
import { contrastRemedy, type Floors, judgePairings } from "./pairings.ts";
import { fontSizeOf } from "./tiny-text.ts";

const NO_PAIRINGS: Missing = {
  violation: "no token document declares which pairings carry text",
  remedy: `list them under ${code('$extensions["org.parley.pds"].pairings')} as ${code("{text, on, kind}")}`,
};
/** WCAG exempts what is inactive, and what is no text cannot be read. */
const EXEMPT =
  /disabled|inactive|readonly|placeholder|skeleton|progress|icon|logo|divider|separator|checkbox|radio|switch|slider|thumb|track|spinner|swatch|dot\b/i;
/** A highlighter's theme is pasted in whole, with rules for marks that the site never shows. */
const SYNTAX_THEME = /\.(highlight|chroma|codehilite) (\.([a-z][a-z\d]?|err|hll)$|\w*\.linenos)/;
/** Nobody ships text this faint, so more likely the rule has none of its own. */
const ILLEGIBLE = 1.5;
const [LARGE, LARGE_WHEN_BOLD] = [24, 18.66];

export default defineDetector({
  name: "declared-contrast",
  summary: "computes the contrast of declared token pairings, and of rules that set both a colour and a background",
  tier: "T0",
  inputs: ["tokens", "styles", "markup"],
  options: () => ({
    text: z.number().min(1).default(4.5),
    "large-text": z.number().min(1).default(3),
    "non-text": z.number().min(1).default(3),
    /** Also judge rules, and not only the pairings of token documents. */
    rules: z.boolean().default(true),
  }),
  decides: { "core:contrast-floor": { rules: false } },
  missing: ({ judged }, { rules }) =>
    rules || judged.some(({ facts }) => facts.tokens?.pairings.length) ? undefined : NO_PAIRINGS,
  *run(analysis: Analysis, { rules, ...floors }): Generator<Observation> {
    for (const file of analysis.judged) yield* judgePairings(file, floors, analysis);
    if (!rules) return;
    let last: Block | undefined;
    for (const placed of judgedDeclarations(analysis, (property) => property === "color")) {
      if (placed.declaration.utility || placed.block === last) continue;
      last = placed.block;
      if (last.declarations.length > 1) yield* judgeRule(placed, floors, analysis);
    }
  },
});

/** Custom properties that some component sets anew, so that their root value may not be the one in force. */
const overriddenIn = perRoot(({ visible }): ReadonlySet<string> => new Set(visible.flatMap(setByComponents)));

const setByComponents = memoizeWeakly(({ facts }: SourceFile): string[] => {
  const names = new Set<string>();
  for (const block of facts.blocks) {
    if (!block.declarations.some(({ property }) => isCustom(property)) || themeDeclaredBy(block) !== undefined)
      continue;
    for (const { property } of block.declarations) if (isCustom(property)) names.add(property);
  }
  return [...names];
});

function* judgeRule(placed: Placed, floors: Floors, analysis: Analysis): Generator<Observation> {
  const { file, block, declaration } = placed;
  const paint = block.declarations.filter(({ property }) =>
    /^(color|background|background-(color|image|clip))$/.test(property),
  );
  const background = paint.find(({ property }) => property === "background" || property === "background-color");
  if (block.kind !== "style" || paint.length !== 2 || !background) return;
  const values = tokenValuesOf(analysis, file);
  const names = [declaration, background].flatMap(({ value }) => referencesOf(value).map(({ name }) => name));
  if (names.some((name) => overriddenIn(analysis, file).has(name) || !values.definitions.has(name))) return;
  const own = themeInForce(block);
  for (const theme of own === DEFAULT_THEME && names.length > 0 && values.themes.includes("dark")
    ? [own, "dark"]
    : [own]) {
    const [ink, ground] = [values.color(declaration.value, theme), values.color(background.value, theme)];
    // Text in its ground's own colour, or in none, is being hidden.
    if (!ink || !ground || ground.alpha < 1 || ink.alpha === 0 || colorKey(ink) === colorKey(ground)) continue;
    const ratio = contrast(ink, ground);
    const size = ratio < floors.text ? sizeOf(placed, analysis) : "large";
    const floor = size === "large" ? floors["large-text"] : floors.text;
    const target = ratio < floor ? targetsOf(placed).find(showsText) : undefined;
    if (!target) continue;
    // Another rule may restyle it for the other theme, and files may disagree on a token.
    const isSettled = theme === own && names.every((name) => values.inForce(name, theme).length === 1);
    const failsAnySize = size === "small" || ratio < floors["large-text"];
    const mayShowNoText =
      SYNTAX_THEME.test(target.selector) || (ratio < ILLEGIBLE && (recolorsItsText(target) || isBox(block)));
    const where = theme === own ? "" : " in the dark theme";
    yield {
      ...siteOf(placed),
      subject: "contrast",
      cause: `${toHex(ink)} ${toHex(ground)}`,
      measure: -Math.floor(ratio * 100),
      verdict: isSettled && failsAnySize && !mayShowNoText ? "VIOLATION" : "NEEDS_REVIEW",
      violation: `${code(labelOf(target))} puts ${code(toHex(ink))} on ${code(toHex(ground))}${where}, which is ${formatRatio(ratio)} and below ${floor}:1${failsAnySize ? "" : " unless the text is large"}`,
      remedy: contrastRemedy(ink, ground, floor, { text: "the text", ground: "the background" }),
    };
    return;
  }
}

/** The selectors in a file under which some descendant is given a colour. */
const recoloredIn = memoizeWeakly(({ facts }: SourceFile): ReadonlySet<string> => {
  const colored = facts.blocks.filter((block) => lastOf(block, /^color$/));
  const parentOf = (selector: string): string =>
    selector.slice(0, Math.max(0, selector.lastIndexOf(" "))).replace(/ ?>$/, "");
  return new Set(colored.flatMap(({ selectors }) => selectors.map(parentOf)));
});

function isBox(block: Block): boolean {
  return [/^width$/, /^height$/].every((side) => lastOf(block, side)?.value.endsWith("px"));
}

function recolorsItsText({ file, selector }: Target): boolean {
  return recoloredIn(file).has(selector);
}

function sizeOf(placed: Placed, analysis: Analysis): "large" | "small" | "unknown" {
  const declaration = lastOf(placed.block, /^font(-size)?$/);
  const pixels = declaration && fontSizeOf({ ...placed, declaration }, analysis);
  if (pixels === undefined) return "unknown";
  const isBold = /^(bold|bolder|[7-9]00)/.test(lastOf(placed.block, /^font(-weight)?$/)?.value ?? "");
  return pixels >= LARGE || (isBold && pixels >= LARGE_WHEN_BOLD)
    ? "large"
    : pixels < LARGE_WHEN_BOLD
      ? "small"
      : "unknown";
}

function showsText(target: Target): boolean {
  const { tag = "", pseudoElement = "" } = target.subject;
  const isEmptyBox =
    /^(before|after)$/.test(pseudoElement) &&
    !/\w/.test(lastOf(target.block, /^content$/)?.value.replace(/\\\w+/g, "") ?? "");
  return (
    !isEmptyBox &&
    !/^(hr|svg|img|progress|meter)$/.test(tag) &&
    !pseudoElement.startsWith("-") &&
    !EXEMPT.test(labelOf(target).replace(/:not\([^)]*\)/g, ""))
  );
}
