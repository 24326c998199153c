import { code } from "../../../model/message.ts";
import { emsOf } from "../../../project/cascade/lengths.ts";
import { mayHold } from "../../../project/cascade/prefilter.ts";
import { isHeading, runLength } from "../../../project/cascade/text.ts";
import type { Project } from "../../../project/project.ts";
import { defineDetector } from "../../detector.ts";
import { holdsTracking, recordedOf } from "../recorded.ts";
import { nameOf, type Occurrence, placeOf, tell, textsSetting } from "../tell.ts";

export default defineDetector(
  tell({
    name: "extreme-negative-tracking",
    summary: "reports letter spacing of -0.05em or less on more than a few words",
    *find(project: Project): Generator<Occurrence> {
      for (const [box, declared] of textsSetting(project, "letter-spacing", mayHold(/^-/, project))) {
        const ems = emsOf(box, declared) ?? 0;
        const isLong = runLength(box) > 20 || (!box.is.element && isHeading(box));
        if (ems > -0.05 || !isLong || holdsTracking(recordedOf(project, declared.file), declared.value)) continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} draws its letters together by ${Number((-ems).toFixed(3))}em`,
          remedy: `loosen it to ${code("-0.03em")} or more`,
        };
      }
    },
  }),
);
