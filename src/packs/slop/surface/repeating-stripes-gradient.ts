import type { Analysis } from "../../../semantic/analysis.ts";
import { namesOf } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { gradientBackgrounds, nameOf, type Occurrence, placeOf, tell } from "../tell.ts";

const MEANINGFUL = /progress|disabled|checker|transparen|alpha|swatch|hatch|unavailable|skeleton/i;

export default defineDetector(
  tell({
    name: "repeating-stripes-gradient",
    summary: "reports backgrounds that are a repeating gradient",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const { box, declared, gradients } of gradientBackgrounds(analysis)) {
        if (!gradients.some(({ name }) => name.startsWith("repeating-")) || MEANINGFUL.test(namesOf(box))) continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} is striped with a repeating gradient`,
          remedy: "use a plain fill",
        };
      }
    },
  }),
);
