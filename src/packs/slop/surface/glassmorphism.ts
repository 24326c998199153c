import { groupBy } from "../../../model/collections.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { mayHold } from "../../../semantic/elements/prefilter.ts";
import { radiusOf } from "../../../semantic/elements/surface.ts";
import { namesOf } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { isOverlay } from "../cards.ts";
import { nameOf, type Occurrence, placeOf, tell } from "../tell.ts";
import { variantsSetting } from "../variants.ts";

const BAR = /\b(nav|header|button)|backdrop|scrim|btn|badge|pill|chip/i;

export default defineDetector(
  tell({
    name: "glassmorphism",
    summary: "reports files in which two or more containers blur what is behind them",
    *find(analysis: Analysis): Generator<Occurrence> {
      const frosted = [...variantsSetting(analysis, "backdrop-filter", mayHold(/blur/, analysis))].filter(
        ([box]) =>
          box.computed("position")?.value !== "sticky" &&
          !isOverlay(box) &&
          radiusOf(box) < 99 &&
          !BAR.test(namesOf(box)),
      );
      for (const inFile of groupBy(frosted, ([, { file }]) => file).values()) {
        const count = new Set(inFile.map(([{ is }]) => is.element ?? is)).size;
        const [[, first] = []] = inFile.sort(([, a], [, b]) => a.declaration.start - b.declaration.start);
        if (count < 2 || !first) continue;
        yield {
          at: placeOf(first),
          violation: `${count} containers are frosted glass, starting with ${nameOf(first)}`,
          remedy: "give containers an opaque fill, and keep the blur for the one layer that floats",
        };
      }
    },
  }),
);
