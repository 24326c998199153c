import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { luminanceOf } from "../../../semantic/elements/ground.ts";
import { type Reading, readingsOf } from "../../../semantic/elements/readings.ts";
import { spreadOf } from "../../../semantic/elements/surface.ts";
import { textHolders } from "../../../semantic/elements/text-holders.ts";
import { toHex } from "../../../syntax/values/color.ts";
import { defineDetector } from "../../detector.ts";
import { type Occurrence, placeOf, tell } from "../tell.ts";

const GREY_STEP = /^(gray|slate|zinc|neutral|stone)-/;

function* readingsIn(analysis: Analysis): Generator<Reading> {
  for (const box of textHolders(analysis)) yield* readingsOf(box);
}

export default defineDetector(
  tell({
    name: "gray-on-color",
    summary: "reports mid-grey text on a saturated ground",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const reading of readingsIn(analysis)) {
        const {
          box,
          ground,
          certain,
          ink: { declared, color: ink },
        } = reading;
        const [first] = ground.colors;
        if (!certain || !ink || !first || spreadOf(first) < 40) continue;
        const luminance = luminanceOf(ink);
        const isGrey = spreadOf(ink) < 20 || GREY_STEP.test(declared?.declaration.utility?.step ?? "");
        if (!declared || !isGrey || ink.alpha < 1 || luminance < 0.05 || luminance > 0.75) continue;
        if (!ground.colors.every((color) => spreadOf(color) >= (luminanceOf(color) < 0.1 ? 60 : 40))) continue;
        yield {
          at: placeOf(declared),
          violation: `${code(box.is.label)} puts the grey ${code(toHex(ink))} on ${code(toHex(first))}`,
          remedy: "use white, or a light or dark shade of the ground's own hue",
        };
      }
    },
  }),
);
