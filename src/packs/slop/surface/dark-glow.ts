import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { groundOf, isDark, luminanceOf } from "../../../semantic/elements/ground.ts";
import { mayHold } from "../../../semantic/elements/prefilter.ts";
import { shadowsOf, spreadOf } from "../../../semantic/elements/surface.ts";
import { type Color, toHex } from "../../../syntax/values/color.ts";
import { defineDetector } from "../../detector.ts";
import { boxShadows, nameOf, type Occurrence, placeOf, px, tell } from "../tell.ts";
import { variantsSetting } from "../variants.ts";

const LEAST_BLUR = 4;

export default defineDetector(
  tell({
    name: "dark-glow",
    summary: "reports coloured, blurred shadows that have no offset or lie on a dark ground",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [box, declared] of [
        ...boxShadows(analysis),
        ...variantsSetting(analysis, "text-shadow", mayHold(/\d/, analysis)),
      ]) {
        if (box.via?.states.some((state) => state.startsWith("focus") || state === "invalid")) continue;
        const glow = shadowsOf(box, declared).find(
          ({ x, y, blur, color, inset }) =>
            color &&
            !inset &&
            blur > LEAST_BLUR &&
            isVivid(color) &&
            ((x === 0 && y === 0) || isDark(groundOf(box.parent ?? box))),
        );
        if (!glow?.color) continue;
        yield {
          at: placeOf(declared),
          cause: toHex({ ...glow.color, alpha: 1 }),
          violation: `${nameOf(declared)} glows in ${code(toHex({ ...glow.color, alpha: 1 }))}, blurred by ${px(glow.blur)}`,
          remedy: "use a neutral shadow with an offset, or none",
        };
      }
    },
  }),
);

/** A shadow in a dark, slightly blue grey is an ordinary shadow. */
function isVivid(color: Color): boolean {
  return spreadOf(color) >= (luminanceOf(color) < 0.06 ? 60 : 30) && color.alpha > 0.06;
}
