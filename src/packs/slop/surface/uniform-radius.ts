import { groupBy } from "../../../model/collections.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { remOf } from "../../../semantic/bindings/values.ts";
import type { Placed } from "../../../semantic/declarations.ts";
import { declarationsSetting } from "../../../semantic/elements/boxes.ts";
import { usualValue } from "../../../semantic/elements/prefilter.ts";
import { parsePixels } from "../../../syntax/values/length.ts";
import { defineDetector } from "../../detector.ts";
import { holdsLength, recordedOf } from "../recorded.ts";
import { type Occurrence, placeOf, px, tell } from "../tell.ts";

const [FEWEST, LARGE, MOST_SHARE] = [5, 16, 0.8];

export default defineDetector(
  tell({
    name: "uniform-radius",
    summary: "reports files in which nearly every radius is one large value",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [file, all] of groupBy(
        declarationsSetting(analysis, "border-radius").filter(roundsWholeBox),
        (placed) => placed.file,
      )) {
        if (all.length < FEWEST) continue;
        const byRadius = groupBy(all, (placed) => radiusIn(placed, analysis));
        for (const [radius, alike] of byRadius) {
          const [first] = alike;
          // A circle is a shape, and no choice of radius.
          if (
            !first ||
            radius < LARGE ||
            radius >= 99 ||
            alike.length < FEWEST ||
            alike.length <= all.length * MOST_SHARE
          )
            continue;
          if (holdsLength(recordedOf(analysis, file), "radii", radius)) continue;
          yield {
            at: placeOf(first),
            violation: `${alike.length} of the file's ${all.length} radii are ${px(radius)}`,
            remedy: "scale the radius with the size of the box",
          };
        }
      }
    },
  }),
);

/** The corners of a header or a picture only follow those of the box that holds it. */
function roundsWholeBox({ declaration: { property, utility } }: Placed): boolean {
  return property === "border-radius" && !/rounded-[trblse]{1,2}(-|$)/.test(utility?.name ?? "");
}

function radiusIn(placed: Placed, analysis: Analysis): number {
  return parsePixels(usualValue(analysis, placed), remOf(analysis, placed.file)) ?? 0;
}
