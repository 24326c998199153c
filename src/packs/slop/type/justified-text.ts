import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { boxesSetting } from "../../../semantic/elements/boxes.ts";
import { mayHold } from "../../../semantic/elements/prefilter.ts";
import { defineDetector } from "../../detector.ts";
import { nameOf, type Occurrence, placeOf, tell } from "../tell.ts";

export default defineDetector(
  tell({
    name: "justified-text",
    summary: "reports justified text that is not hyphenated",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [box, declared] of boxesSetting(analysis, "text-align", mayHold(/justify/i, analysis))) {
        // A utility class of a stylesheet only offers it.
        const isOffered = !box.is.element && /justif/i.test(box.is.label);
        if (!/^justify$/i.test(declared.value) || isOffered || box.inherited("hyphens")?.value === "auto") continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} justifies its text without hyphenation`,
          remedy: `write ${code(declared.declaration.utility ? "text-start" : "text-align: start")}, or add ${code(declared.declaration.utility ? "hyphens-auto" : "hyphens: auto")}`,
        };
      }
    },
  }),
);
