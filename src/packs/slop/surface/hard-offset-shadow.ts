import type { Analysis } from "../../../semantic/analysis.ts";
import { shadowsOf } from "../../../semantic/elements/surface.ts";
import { defineDetector } from "../../detector.ts";
import { boxShadows, nameOf, type Occurrence, placeOf, px, tell } from "../tell.ts";
import { isSmallerThan } from "./radial-fade.ts";

export default defineDetector(
  tell({
    name: "hard-offset-shadow",
    summary: "reports unblurred shadows that are moved by 4px or more",
    review: true,
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [box, declared] of boxShadows(analysis)) {
        const shadows = shadowsOf(box).filter(({ inset }) => !inset);
        const hard = shadows.find(
          ({ x, y, blur, spread }) => blur === 0 && Math.max(Math.abs(x), Math.abs(y)) + Math.min(0, spread) >= 4,
        );
        // Copies of a small box draw an icon, such as the bars of a menu button.
        if (
          !hard ||
          (hard.color?.alpha ?? 1) < 0.1 ||
          box.via?.pseudoElement ||
          declared.block.kind === "keyframe" ||
          isSmallerThan(box, 24, 16)
        )
          continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} has an unblurred shadow, moved by ${px(hard.x)} and ${px(hard.y)}`,
          remedy: "soften or remove the shadow, unless the whole design is drawn this way",
        };
      }
    },
  }),
);
