import { unique } from "../../../model/collections.ts";
import { code, listOf } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { Placed } from "../../../semantic/declarations.ts";
import { fontSizeOf } from "../../../semantic/elements/lengths.ts";
import { usualValue } from "../../../semantic/elements/prefilter.ts";
import { colorIn, hueOf, spreadOf } from "../../../semantic/elements/surface.ts";
import { within } from "../../../semantic/elements/text.ts";
import { type Color, toHex } from "../../../syntax/values/color.ts";
import { computeColor } from "../../../syntax/values/derived-color.ts";
import { defineDetector } from "../../detector.ts";
import { holdsColor, recordedOf } from "../recorded.ts";
import { gradientBackgrounds, nameOf, type Occurrence, placeOf, tell, textsSetting } from "../tell.ts";

const REMEDY = `take the colours from the product, or record these under ${code("colors")} in DESIGN.md`;

export default defineDetector(
  tell({
    name: "ai-color-palette",
    summary: "reports violet display text, and gradients from violet to blue, cyan or pink",
    *find(analysis: Analysis): Generator<Occurrence> {
      const isTell = (color: Color | undefined, { file }: Placed): color is Color =>
        color !== undefined && isViolet(color) && !holdsColor(recordedOf(analysis, file), color);
      for (const { declared, gradients } of gradientBackgrounds(analysis)) {
        for (const { stops } of gradients) {
          const colors = stops.flatMap(({ color }) =>
            color && color.alpha >= 0.1 && spreadOf(color) >= 40 ? [color] : [],
          );
          const violet = colors.find((color) => isTell(color, declared));
          // A fade of one colour is a tint.
          if (!violet || colors.length < 2 || colors.some((color) => hueOf(color) < 180 || hueOf(color) > 345))
            continue;

          yield {
            at: placeOf(declared),
            cause: "gradient",
            violation: `${nameOf(declared)} has a violet gradient, of ${listOf(unique(colors.map((color) => code(toHex(color)))))}`,
            remedy: REMEDY,
          };
        }
      }
      for (const [box, declared] of textsSetting(analysis, "color", (placed) => mayBeViolet(placed, analysis))) {
        const color = colorIn(box, declared.value);
        const isDisplay = isInTopHeading(box) || (fontSizeOf(box).pixels ?? 0) >= 20;
        if (
          !isTell(color, declared) ||
          !isDisplay ||
          box.via?.states.length ||
          (!box.is.element && /icon/i.test(box.is.label))
        )
          continue;
        yield {
          at: placeOf(declared),
          cause: "text",
          violation: `${nameOf(declared)} sets display text in the violet ${code(toHex(color))}`,
          remedy: REMEDY,
        };
      }
    },
  }),
);

const isInTopHeading = within(({ is }) => /^h[1-3]$/.test(is.tag));

/** Purple, violet and indigo. Indigo has the hue of pure blue, and is told from it by being lighter. */
function isViolet(color: Color): boolean {
  const hue = hueOf(color);
  return spreadOf(color) >= 50 && hue <= 310 && (hue >= 250 || (hue >= 233 && color.r >= 0.18));
}

function mayBeViolet(placed: Placed, analysis: Analysis): boolean {
  const color = computeColor(usualValue(analysis, placed));
  return color !== undefined && isViolet(color);
}
