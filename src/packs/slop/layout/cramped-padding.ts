import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { Box } from "../../../semantic/elements/box.ts";
import { groundOf, hasUnseenStyles } from "../../../semantic/elements/ground.ts";
import { pixelsIn } from "../../../semantic/elements/lengths.ts";
import { isStyledClass } from "../../../semantic/elements/rule-index.ts";
import { borderedSides, isFilled, isPositioned } from "../../../semantic/elements/surface.ts";
import { hasText, runLength } from "../../../semantic/elements/text.ts";
import { deltaE } from "../../../syntax/values/color.ts";
import { defineDetector } from "../../detector.ts";
import { isRow } from "../scaffold/labels.ts";
import { allBoxes, type Occurrence, placeOf, tagOf, tell } from "../tell.ts";
import { variantsOf } from "../variants.ts";

const WRAPPER = /^(div|section|article|aside|li|p|blockquote|figure|form|header|footer|nav|main)$/;
const [BARE, LEAST_INSET] = [2, 4];
const DEEPEST = 4;

export default defineDetector(
  tell({
    name: "cramped-padding",
    summary: "reports bordered or filled boxes whose text touches their side",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const box of allBoxes(analysis)
        .filter(({ is }) => WRAPPER.test(is.tag))
        .flatMap(variantsOf)) {
        if (box.matches.length === 0 || insetOf(box, "padding") > BARE) continue;
        const edge = borderedSides(box).includes("left") ? "border" : hasOwnGround(box) ? "fill" : undefined;
        if (!edge || !touchesSide(box, 0, 0)) continue;
        yield {
          at:
            placeOf(
              box.computed("padding-left")?.block.selectors.includes("*") ? undefined : box.computed("padding-left"),
            ) ?? tagOf(box),
          violation: `the text in ${code(box.is.label)} touches the edge of its ${edge}`,
          remedy: "pad the box by at least 8px",
        };
      }
    },
  }),
);

/** One that cannot be known, such as `auto` or a percentage, is taken to be enough. */
function insetOf(box: Box, property: "padding" | "margin"): number {
  const declared = box.computed(`${property}-left`);
  if (!declared) return /^(ul|ol|blockquote|figure|td|th|button|dd)$/.test(box.is.tag) ? LEAST_INSET : 0;
  return pixelsIn(box, declared.value) ?? LEAST_INSET;
}

function hasOwnGround(box: Box): boolean {
  if (!box.parent || !isFilled(box)) return false;
  const [own, around] = [groundOf(box), groundOf(box.parent)];
  const [[inner], [outer]] = [own.colors, around.colors];
  return (
    own.painter === box && around.certain && inner !== undefined && outer !== undefined && deltaE(inner, outer) > 2
  );
}

/** Whether some text starts within a few pixels of the box's side, as far as source shows. */
function touchesSide(box: Box, inset: number, depth: number): boolean {
  const own = inset + insetOf(box, "padding") + (depth > 0 ? insetOf(box, "margin") : 0);
  if (own >= LEAST_INSET || depth > DEEPEST || hasUnseenStyles(box) || isPlacedAway(box, depth)) return false;
  if (hasText(box) && runLength(box) > 10) return true;
  const inFlow = box.children.filter((child) => !isPositioned(child));
  // A child with an edge of its own answers for its own text.
  return (isRow(box) ? inFlow.slice(0, 1) : inFlow).some(
    (child) => !isFilled(child) && !borderedSides(child).includes("left") && touchesSide(child, own, depth + 1),
  );
}

function isPlacedAway(box: Box, depth: number): boolean {
  const aligns = ["justify-content", "align-items", "place-items"].some((name) =>
    /center|end|around|evenly/.test(box.computed(name)?.value ?? ""),
  );
  const isContainer =
    depth > 0 &&
    box.is.classes.includes("container") &&
    !isStyledClass(box.scope.analysis, box.scope.file, "container");
  return aligns || isContainer || /center|right|end/.test(box.inherited("text-align")?.value ?? "");
}
