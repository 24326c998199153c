import { defineDetector, type Remark } from "../detector.ts";
import { overDocuments } from "./scope.ts";

export default defineDetector({
  name: "design-md-invalid-yaml",
  summary: "reports why the YAML of a DESIGN.md does not parse",
  ...overDocuments(({ faults }, file) =>
    faults.map(({ start, end, cause, remedy }): Remark => {
      const violation = `its tokens cannot be read, as ${cause}`;
      return { file, anchor: "", start, end, subject: "yaml", verdict: "VIOLATION", violation, remedy };
    }),
  ),
});
