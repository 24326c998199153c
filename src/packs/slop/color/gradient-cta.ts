import type { Analysis } from "../../../semantic/analysis.ts";
import { hueOf, spreadOf } from "../../../semantic/elements/surface.ts";
import { namesOf } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { gradientBackgrounds, nameOf, type Occurrence, placeOf, tell } from "../tell.ts";

const BUTTON = /(^|[^a-z])(button|btn)|\bcta$|Button\b/;

export default defineDetector(
  tell({
    name: "gradient-cta",
    summary: "reports buttons that are filled with a gradient between two hues",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const { box, declared, gradients } of gradientBackgrounds(analysis)) {
        const { tag, element, label } = box.is;
        const isButton =
          BUTTON.test(element ? namesOf(box) : (label.split(" ").at(-1) ?? "")) ||
          (/^(a|Link)$/.test(element?.tag ?? tag) && box.computed("padding-left") !== undefined);
        const hues = gradients.flatMap(({ stops }) =>
          stops.flatMap(({ color }) => (color && color.alpha >= 0.5 && spreadOf(color) >= 40 ? [hueOf(color)] : [])),
        );
        const [first = 0] = hues;
        const turns = hues.some((hue) => Math.abs(((hue - first + 540) % 360) - 180) >= 15);
        if (
          !isButton ||
          !turns ||
          box.via?.pseudoElement ||
          box.via?.states.length ||
          box.computed("background-clip")?.value === "text"
        )
          continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} is a button filled with a gradient`,
          remedy: "fill it with one colour from the palette",
        };
      }
    },
  }),
);
