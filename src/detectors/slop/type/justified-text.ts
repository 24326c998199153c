import { code } from "../../../model/message.ts";
import { boxesSetting } from "../../../project/cascade/boxes.ts";
import { mayHold } from "../../../project/cascade/prefilter.ts";
import type { Project } from "../../../project/project.ts";
import { defineDetector } from "../../detector.ts";
import { nameOf, type Occurrence, placeOf, tell } from "../tell.ts";

export default defineDetector(
  tell({
    name: "justified-text",
    summary: "reports justified text that is not hyphenated",
    *find(project: Project): Generator<Occurrence> {
      for (const [box, declared] of boxesSetting(project, "text-align", mayHold(/justify/i, project))) {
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
