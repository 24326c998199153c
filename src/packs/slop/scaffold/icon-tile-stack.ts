import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { lengthOf } from "../../../semantic/elements/lengths.ts";
import { borderedSides, isFilled, radiusOf } from "../../../semantic/elements/surface.ts";
import { isComponent, isHeading, subtreeOf, textOf } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { isIcon } from "../icons.ts";
import { allBoxes, type Occurrence, px, tagOf, tell } from "../tell.ts";
import { isRow } from "./labels.ts";

export default defineDetector(
  tell({
    name: "icon-tile-stack",
    summary: "reports an icon in a filled or bordered square just above a heading",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const heading of allBoxes(analysis).filter((box) => isHeading(box) || box.is.element?.tag === "CardTitle")) {
        const tile = heading.previous;
        const [width = 0, height = 0] = tile ? [lengthOf(tile, "width"), lengthOf(tile, "height")] : [];
        const isSquare = width >= 32 && width <= 128 && height / width >= 0.7 && height / width <= 1.4;
        if (!tile || !isSquare || radiusOf(tile) >= width / 2 || !(isFilled(tile) || borderedSides(tile).length === 4))
          continue;
        const holdsIcon =
          tile.is.tag !== "img" && subtreeOf(tile, 4).some((box) => isIcon(box) || (box !== tile && isComponent(box)));
        if (!holdsIcon || isRow(heading.parent)) continue;
        yield {
          at: tagOf(tile),
          violation: `an icon in a ${px(width)} tile stands above ${code(textOf(heading) || heading.is.label, 40)}`,
          remedy: "drop the tile, or set the icon beside the heading",
        };
      }
    },
  }),
);
