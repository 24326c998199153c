import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { type Box, cascading } from "../../../semantic/elements/box.ts";
import { lengthOf } from "../../../semantic/elements/lengths.ts";
import { SIDES, type Side } from "../../../semantic/elements/longhands.ts";
import { hasText, isComponent, namesOf, subtreeOf } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { type Occurrence, placeOf, tagOf, tell } from "../tell.ts";
import { variantsSetting } from "../variants.ts";

const MEANT_TO_CLIP = /carousel|slide|swiper|marquee|ticker|track|scroll|ribbon|skip|drawer|sidebar|reveal/i;

export default defineDetector(
  tell({
    name: "clipped-overflow-container",
    summary: "reports positioned content that is placed outside a box that clips it",
    review: true,
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [box] of variantsSetting(
        analysis,
        "position",
        ({ declaration }) => declaration.value === "absolute",
      )) {
        const side = box.via ? undefined : SIDES.find((each) => leaves(box, each));
        const container = side && box.parent && containingBlockOf(box.parent);
        const axis = side === "top" || side === "bottom" ? "overflow-y" : "overflow-x";
        if (!side || !container || !/hidden|clip/.test(container.computed(axis)?.value ?? "")) continue;
        const isContent =
          subtreeOf(box, 30).some(hasText) &&
          box.is.element?.attributes["aria-hidden"] !== "true" &&
          !box.is.classes.includes("pointer-events-none") &&
          box.computed("pointer-events")?.value !== "none";
        const slidesIn = box.matches.some(
          ({ states, block }) =>
            states.length > 0 &&
            block.declarations.some(({ property }) => property === side || property === "transform"),
        );
        if (
          !isContent ||
          slidesIn ||
          (lengthOf(box, side) ?? 0) < -999 ||
          MEANT_TO_CLIP.test(`${namesOf(box)} ${namesOf(container)}`)
        )
          continue;
        yield {
          at: placeOf(container.computed(axis)) ?? tagOf(container),
          violation: `${code(container.is.label)} clips ${code(box.is.label)}, which is positioned outside it by ${code(`${side}: ${box.computed(side)?.value}`)}`,
          remedy: "let the box overflow, or render that content outside it",
        };
      }
    },
  }),
);

function leaves(box: Box, side: Side): boolean {
  return /^(calc\()?100%(?! -)/.test(box.computed(side)?.value ?? "") || (lengthOf(box, side) ?? 0) < -2;
}

const containingBlockOf = cascading<Box | undefined>((box: Box, above: Box | undefined): Box | undefined =>
  isComponent(box) ? undefined : (box.computed("position")?.value ?? "static") === "static" ? above : box,
);
