import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { groundOf, isDark, luminanceOf } from "../../../semantic/elements/ground.ts";
import { colorIn } from "../../../semantic/elements/surface.ts";
import { toHex } from "../../../syntax/values/color.ts";
import { defineDetector } from "../../detector.ts";
import { nameOf, type Occurrence, placeOf, tell } from "../tell.ts";
import { isSmallerThan, radialFades } from "./radial-fade.ts";

export default defineDetector(
  tell({
    name: "radial-halo",
    summary: "reports a strong colour that fades radially to nothing on a dark ground",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const { box, declared, color } of radialFades(analysis)) {
        const fill = colorIn(box, box.computed("background-color")?.value);
        const isOnDark = fill?.alpha === 1 ? luminanceOf(fill) < 0.1 : isDark(groundOf(box.parent ?? box));
        if (color.alpha < 0.7 || !isOnDark || isSmallerThan(box, 48, 48)) continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} casts a halo of ${code(toHex(color))} on a dark ground`,
          remedy: "use a flat ground, and let the content be the brightest thing on it",
        };
      }
    },
  }),
);
