import type { Analysis } from "../../../semantic/analysis.ts";
import type { Gradient } from "../../../semantic/elements/surface.ts";
import { namesOf } from "../../../semantic/elements/text.ts";
import { pixelsOf } from "../../../syntax/values/length.ts";
import { partsOf } from "../../../syntax/values/parts.ts";
import { defineDetector } from "../../detector.ts";
import { gradientBackgrounds, nameOf, type Occurrence, placeOf, tell } from "../tell.ts";

const MEASURED = /canvas|chart|graph|\bmap\b|blueprint|editor|ruler|board\b/i;

export default defineDetector(
  tell({
    name: "codex-grid-background",
    summary: "reports hairline gradients that are tiled into a grid",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const { box, declared, gradients } of gradientBackgrounds(analysis)) {
        const lines = gradients.filter(isHairline).length;
        if (lines === 0 || MEASURED.test(namesOf(box))) continue;
        const tile = partsOf(box.computed("background-size")?.value ?? "").filter((part) => (pixelsOf(part) ?? 0) > 4);
        if (tile.length < (lines > 1 ? 1 : 2)) continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} is ruled like graph paper`,
          remedy: "use a plain ground, and keep grids for canvases, maps and charts",
        };
      }
    },
  }),
);

function isHairline({ name, stops }: Gradient): boolean {
  return (
    name === "linear-gradient" &&
    stops.some(({ color, pixels }) => color?.alpha === 0 && pixels.some((at) => at > 0 && at <= 2))
  );
}
