import type { Analysis } from "../../../semantic/analysis.ts";
import { borderedSides, borderWidth, colorIn, shadowsOf } from "../../../semantic/elements/surface.ts";
import { defineDetector } from "../../detector.ts";
import { isInOverlay, isOverlay } from "../cards.ts";
import { boxShadows, nameOf, type Occurrence, placeOf, px, tell } from "../tell.ts";

export default defineDetector(
  tell({
    name: "gpt-thin-border-wide-shadow",
    summary: "reports boxes that have both a hairline border and a wide shadow",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [box, declared] of boxShadows(analysis)) {
        const wide = shadowsOf(box).find(
          ({ blur, color, inset }) => !inset && blur >= 16 && (color?.alpha ?? 0) >= 0.12,
        );
        if (!wide || box.via?.states.length || isOverlay(box) || isInOverlay(box)) continue;
        const hairlines = borderedSides(box).filter(
          (side) =>
            borderWidth(box, side) <= 1.5 &&
            (colorIn(box, box.computed(`border-${side}-color`)?.value)?.alpha ?? 1) >= 0.28,
        );
        if (hairlines.length < 2) continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} has both a hairline border and a shadow blurred by ${px(wide.blur)}`,
          remedy: "keep the border or the shadow",
        };
      }
    },
  }),
);
