import type { Analysis } from "../../../semantic/analysis.ts";
import { emsOf } from "../../../semantic/elements/lengths.ts";
import { mayHold } from "../../../semantic/elements/prefilter.ts";
import { isCapitals, runLength } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { holdsTracking, recordedOf } from "../recorded.ts";
import { nameOf, type Occurrence, placeOf, tell, textsSetting } from "../tell.ts";

export default defineDetector(
  tell({
    name: "wide-tracking",
    summary: "reports letter spacing over 0.05em on running text in mixed case",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [box, declared] of textsSetting(analysis, "letter-spacing", mayHold(/^[\d.]/, analysis))) {
        const ems = emsOf(box, declared) ?? 0;
        if (
          ems <= 0.0501 ||
          runLength(box) <= 20 ||
          isCapitals(box) ||
          holdsTracking(recordedOf(analysis, declared.file), declared.value)
        )
          continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} spaces running text out by ${Number(ems.toFixed(3))}em`,
          remedy: "remove the spacing, or keep it for a short label in capitals",
        };
      }
    },
  }),
);
