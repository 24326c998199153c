import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { Placed } from "../../../semantic/declarations.ts";
import { colorIn } from "../../../semantic/elements/surface.ts";
import { type Color, toHex } from "../../../syntax/values/color.ts";
import { defineDetector } from "../../detector.ts";
import { holdsColor, recordedOf } from "../recorded.ts";
import { nameOf, type Occurrence, placeOf, tell } from "../tell.ts";
import { variantsSetting } from "../variants.ts";

export default defineDetector(
  tell({
    name: "cream-palette",
    summary: "reports a page whose ground is a warm off-white",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [box, declared] of variantsSetting(analysis, "background-color", mayPaintPage)) {
        const color = colorIn(box, declared.value);
        const isPage = /^(html|body)$/.test(box.is.tag) || /^100[ds]?vh$/.test(box.computed("min-height")?.value ?? "");
        if (!color || !isPage || !isCream(color) || holdsColor(recordedOf(analysis, declared.file), color)) continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} gives the page the cream ground ${code(toHex(color))}`,
          remedy: `choose the ground from the product's palette, or record it under ${code("colors")} in DESIGN.md`,
        };
      }
    },
  }),
);

function mayPaintPage({ block }: Placed): boolean {
  return (
    block.selectors.some((selector) => /^(html|body|:root)\b[^ ]*$/.test(selector)) ||
    block.declarations.some(({ property }) => property === "min-height")
  );
}

function isCream(color: Color): boolean {
  const [r = 0, g = 0, b = 0] = [color.r, color.g, color.b].map((channel) => Math.round(channel * 255));
  return color.alpha === 1 && b >= 209 && r >= g && g >= b && r - b >= 6 && r - b <= 48;
}
