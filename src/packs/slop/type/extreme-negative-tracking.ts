import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { emsOf } from "../../../semantic/elements/lengths.ts";
import { mayHold } from "../../../semantic/elements/prefilter.ts";
import { isHeading, runLength } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { holdsTracking, recordedOf } from "../recorded.ts";
import { nameOf, type Occurrence, placeOf, tell, textsSetting } from "../tell.ts";

export default defineDetector(
  tell({
    name: "extreme-negative-tracking",
    summary: "reports letter spacing of -0.05em or less on more than a few words",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [box, declared] of textsSetting(analysis, "letter-spacing", mayHold(/^-/, analysis))) {
        const ems = emsOf(box, declared) ?? 0;
        const isLong = runLength(box) > 20 || (!box.is.element && isHeading(box));
        if (ems > -0.05 || !isLong || holdsTracking(recordedOf(analysis, declared.file), declared.value)) continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} draws its letters together by ${Number((-ems).toFixed(3))}em`,
          remedy: `loosen it to ${code("-0.03em")} or more`,
        };
      }
    },
  }),
);
