import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { toHex } from "../../../syntax/values/color.ts";
import { defineDetector } from "../../detector.ts";
import { nameOf, type Occurrence, placeOf, tell } from "../tell.ts";
import { isSmallerThan, radialFades } from "./radial-fade.ts";

export default defineDetector(
  tell({
    name: "radial-spotlight-glow",
    summary: "reports a faint colour that fades radially across a large box",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const { box, declared, color } of radialFades(analysis)) {
        if (color.alpha >= 0.45 || isSmallerThan(box, 240, 160)) continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} is washed with a spotlight of ${code(toHex(color))}`,
          remedy: "remove the wash, and give the section a stronger subject",
        };
      }
    },
  }),
);
