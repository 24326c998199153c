import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { mayHold } from "../../../semantic/elements/prefilter.ts";
import { isInHeading, runLength } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { nameOf, type Occurrence, placeOf, tell, textsSetting } from "../tell.ts";

export default defineDetector(
  tell({
    name: "all-caps-body",
    summary: "reports running text that is transformed to capitals",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [box, declared] of textsSetting(analysis, "text-transform", mayHold(/uppercase/i, analysis))) {
        if (!/^uppercase$/i.test(declared.value) || runLength(box) <= 30 || isInHeading(box)) continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} sets running text in capitals`,
          remedy: `remove ${code(declared.declaration.utility?.name ?? "text-transform")}, and keep capitals for short labels`,
        };
      }
    },
  }),
);
