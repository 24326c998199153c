import type { Declaration } from "../../../model/facts.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { loopsOf } from "../../../semantic/elements/animation.ts";
import { lengthOf } from "../../../semantic/elements/lengths.ts";
import { isPositioned, radiusOf } from "../../../semantic/elements/surface.ts";
import { namesOf } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { nameOf, type Occurrence, placeOf, px, tell } from "../tell.ts";

const WAITING = /load|typing|spin|skeleton|thinking|progress|record/i;

export default defineDetector(
  tell({
    name: "pulsing-dot",
    summary: "reports small round marks that pulse without end",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const { box, declared, name, frames } of loopsOf(analysis)) {
        // A ring that fills its parent has that parent's size.
        const fills =
          box.computed("width")?.value === "100%" || (box.computed("width") === undefined && isPositioned(box));
        const sized = fills ? (box.parent ?? box) : box;
        const size = lengthOf(sized, "width") ?? 0;
        const isDot =
          size >= 2 &&
          size <= 16 &&
          Math.abs((lengthOf(sized, "height") ?? size) - size) <= 2 &&
          radiusOf(box) >= size * 0.4;
        const pulses =
          frames.length > 0
            ? frames.some(throbs) && !frames.some(({ value }) => /translate|rotate/.test(value))
            : /ping|pulse|blink/i.test(name);
        if (!isDot || !pulses || WAITING.test(`${name} ${namesOf(box)} ${box.parent ? namesOf(box.parent) : ""}`))
          continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} is a dot of ${px(size)} that pulses without end`,
          remedy: "keep the dot still, and move it only when its state changes",
        };
      }
    },
  }),
);

function throbs({ property, value }: Declaration): boolean {
  return /^(opacity|box-shadow|scale)$/.test(property) || value.includes("scale");
}
