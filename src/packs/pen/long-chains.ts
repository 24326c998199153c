import { LONGEST_PEN_CHAIN, referencedName, resolveVariable } from "../../model/pen.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { type Fault, faultAt, withFaults } from "../../semantic/long-chains.ts";
import { type Design, judgedDesigns } from "./model/designs.ts";

/** A design with too long a chain of variables is unreadable, as a stylesheet with one is. */
export function withLongDesignChains(analysis: Analysis): Analysis {
  return withFaults(analysis, judgedDesigns(analysis).flatMap(faultsOfDesign));
}

function faultsOfDesign(design: Design): Fault[] {
  const head = [...design.document.variables.values()].find(({ name, values }) =>
    values.some(
      ({ theme, written }) => referencedName(written.value) && "isTooLong" in resolveVariable(design, name, theme),
    ),
  );
  return head ? [faultAt(design.file, head, LONGEST_PEN_CHAIN, "variables and imports")] : [];
}
