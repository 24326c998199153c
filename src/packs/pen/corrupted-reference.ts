import { code } from "../../model/message.ts";
import type { PenValue } from "../../model/pen.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { judgedDesigns } from "./model/designs.ts";
import { lookUp, parseReference, suspectReferences } from "./references.ts";
import { editItems } from "./sites.ts";

/** The same for every finding, so that a comment says it once for a hundred of them. */
const REMEDY = `release blocker: remove the backslash before any other fix, with ${code("batch_design")} updates that pass the whole property; never bind variables with ${code("replace_all_matching_properties")}, which escapes the ${code("$")}`;

export default defineDetector({
  name: "corrupted-reference",
  summary: "reports variable references in a Pencil file whose $ was escaped",
  tier: "T1",
  inputs: ["designs"],
  *run(analysis: Analysis): Generator<Observation> {
    for (const design of judgedDesigns(analysis)) {
      for (const { site, written, items, name, escaped, bindable, subject, setter } of suspectReferences(design)) {
        if (!escaped) continue;
        const lookup = lookUp(design, name);
        // Under a key that we do not know, only the name of a variable shows that a reference was meant.
        if (!bindable && lookup !== "found") continue;
        const undeclared = lookup === "absent" ? ", which is not declared either" : "";
        yield {
          ...site,
          subject,
          verdict: "VIOLATION",
          cause: "escaped references",
          violation: `${setter()} to ${code(String(written.value))}, and should have ${code(`$${name}`)}${undeclared}`,
          remedy: REMEDY,
          edit: editItems(design, items, restoredName),
        };
      }
    }
  },
});

function restoredName(item: PenValue): string | undefined {
  const reference = parseReference(item);
  return reference?.escaped ? reference.name : undefined;
}
