import * as z from "zod";
import { groupBy } from "../../model/collections.ts";
import { isInSvg } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { valueAt } from "../../semantic/bindings/values.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { judgedDeclarations } from "../../semantic/declarations.ts";
import type { Box } from "../../semantic/elements/box.ts";
import { boxesOf } from "../../semantic/elements/boxes.ts";
import { isFocusableTag, soundsLikeControl } from "../../semantic/elements/focus.ts";
import { longhandIn } from "../../semantic/elements/longhands.ts";
import { labelOf, type Rule, reachesOut, rulesOf } from "../../semantic/elements/rule-index.ts";
import { isFilled, isPositioned, radiusOf } from "../../semantic/elements/surface.ts";
import { isCapitals, runLength, subtreeOf } from "../../semantic/elements/text.ts";
import { showsText } from "../../semantic/elements/text-holders.ts";
import { type Package, packageOf } from "../../semantic/graph/packages.ts";
import { blocksIn } from "../../semantic/tailwind/blocks.ts";
import { environmentsAt } from "../../semantic/themes/environments.ts";
import { measureOf } from "../../semantic/tokens/tokens.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import { defineDetector, type Observation, siteOf } from "../detector.ts";
import { sizeInRole } from "../pds/style/text-roles.ts";

/** Below this nobody is meant to read it: the size hides text or closes a gap. */
const HIDING_SIZE = 4;
/** In characters. */
const SENTENCE = 30;
const FEWEST_USES = 10;
/** In pixels, for a size that is a step of the project's own. */
const LEEWAY = 1.5;
const PROSE_OR_CONTROL = /^(body|p|blockquote|article|button|input|select|textarea)$/;
const SECONDARY = /caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i;
const NOT_TEXT = /(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i;

export default defineDetector({
  name: "tiny-text",
  summary: "reports font sizes below the legibility floor, through any token that sets them",
  tier: "T1",
  inputs: ["styles", "markup"],
  needsUse: true,
  isLocal: true,
  options: () => ({
    /** In CSS pixels, for any text. */
    floor: z.number().positive().default(12),
    /** For paragraphs and controls, where that is higher. */
    "prose-floor": z.number().nonnegative().default(0),
    /** Also judge badges, counts and short labels, which are recognised more than read. */
    labels: z.boolean().default(true),
    /** Judge only the text that the markup shows to have this role. */
    role: z.enum(["any", "running", "interface"]).default("any"),
  }),
  decides: { "core:text-below-legible-floor": { "prose-floor": 14 } },
  whenRaised: { labels: true },
  *run(analysis: Analysis, { floor, "prose-floor": proseFloor, labels, role }): Generator<Observation> {
    for (const placed of judgedDeclarations(analysis, (property) => property === "font-size" || property === "font")) {
      const { block, declaration } = placed;
      if (block.kind !== "style" || isInOtherUnits(placed, analysis)) continue;
      const written = fontSizeOf(placed, analysis);
      const pixels = role === "any" || (written ?? 0) >= floor ? written : sizeInRole(placed, role, floor, analysis);
      if (pixels === undefined || pixels < HIDING_SIZE || pixels >= Math.max(floor, proseFloor)) continue;
      if (block.conditions.some((condition) => /\bprint\b/.test(condition))) continue;
      const floorOf = (target: Rule): number => (isProse(target) ? Math.max(floor, proseFloor) : floor);
      const target = rulesOf(analysis, placed).find((each) => holdsText(each) && pixels < floorOf(each));
      const shortfall = floor - pixels;
      const isStep = !labels && isStepOfProject(placed, analysis);
      const isWorthSaying = (box: Box): boolean =>
        isStep ? shortfall > LEEWAY && runLength(box) >= SENTENCE : isRead(box, shortfall);
      const isLeftOut = !labels && !boxesOf(placed, analysis).some(isWorthSaying);
      if (!target || isLeftOut) continue;
      const size =
        declaration.value === `${pixels}px`
          ? `${pixels}px`
          : `${code(declaration.utility?.name ?? declaration.value)} (${pixels}px)`;
      yield {
        ...siteOf(placed),
        subject: "font-size",
        cause: `${pixels}px`,
        measure: -pixels,
        tokens: referencesOf(declaration.value).map(({ name }) => name),
        verdict: "VIOLATION",
        violation: `${code(labelOf(target))} sets its text to ${size}, below the floor of ${floorOf(target)}px`,
        remedy: `use at least ${floorOf(target)}px; if it then does not fit, say less or give it more room`,
      };
    }
  },
});

/** A drawing is scaled with its `viewBox`, and a library reads the parts of a `style` in its own way. */
function isInOtherUnits({ file, block }: Placed, analysis: Analysis): boolean {
  const isForLibrary = block.written === "object" && block.element !== undefined && reachesOut(analysis, block);
  return isForLibrary || isInSvg(file.facts, block.element);
}

const sizesWrittenIn = query((analysis, { files }: Package) => {
  const declarations = files.flatMap((file) => blocksIn(analysis, file)).flatMap((block) => block.declarations);
  return groupBy(
    declarations.filter(({ property }) => property === "font-size"),
    ({ value }) => value,
  );
});

/** A size that a package writes so often is a step of its type scale, and no oversight. */
function isStepOfProject({ file, declaration }: Placed, analysis: Analysis): boolean {
  const uses = sizesWrittenIn(analysis, packageOf(analysis, file)).get(declaration.value) ?? [];
  return uses.length >= FEWEST_USES;
}

/** Whether a box holds words to be read through. Within a pixel of the floor, only running text counts. */
function isRead(box: Box, shortfall: number): boolean {
  if (runLength(box) >= SENTENCE) return true;
  if (shortfall <= 1 || isCapitals(box)) return false;
  if (box.is.element && !subtreeOf(box, 10).some(showsText)) return false;
  if (isFocusableTag(box.is.tag) || soundsLikeControl(box.is.classes.at(-1) ?? "")) return true;
  const isWord = /^[^\s{\ue000]+$/.test(box.is.element?.text ?? "");
  return !isWord && !isFilled(box) && radiusOf(box) === 0 && !isPositioned(box);
}

function fontSizeOf(placed: Placed, analysis: Analysis): number | undefined {
  const [environment] = environmentsAt(analysis, placed);
  const size = longhandIn("font-size", placed.declaration.property, valueAt(analysis, placed, environment).text.trim());
  const pixels = measureOf(analysis, size, environment);
  return typeof pixels === "number" ? pixels : undefined;
}

/** The root's size only sets the `rem`, and a generated glyph or a superscript is no running text. */
function holdsText(target: Rule): boolean {
  const { tag = "", keys, pseudoElement } = target.alternative.subject;
  const isDecoration =
    pseudoElement === "before" || pseudoElement === "after" || /^(sub|sup|rt|i|svg|text|tspan)$/.test(tag);
  return (
    tag !== "html" &&
    !keys.includes(":root") &&
    !isDecoration &&
    !NOT_TEXT.test(labelOf(target).split(" ").at(-1) ?? "")
  );
}

function isProse(target: Rule): boolean {
  const { tag = "", keys } = target.alternative.subject;
  const classes = target.file.facts.elements[target.block.element ?? -1]?.classes ?? [];
  return (
    (PROSE_OR_CONTROL.test(tag) || keys.some((key) => /^\.(btn|button|prose)$/.test(key))) &&
    !SECONDARY.test([labelOf(target), ...classes].join(" "))
  );
}
