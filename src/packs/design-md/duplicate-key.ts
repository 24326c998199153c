import { code } from "../../model/message.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { overTokens } from "./scope.ts";

export default defineDetector({
  name: "design-md-duplicate-key",
  summary: "reports a key that stands twice in one map, or in two YAML blocks, of a DESIGN.md",
  ...overTokens(({ repeats }, file) =>
    repeats.map(({ name, start, end, first, acrossBlocks }): Remark => {
      const line = file.lines.position(first).line;
      return {
        file,
        anchor: name,
        start,
        end,
        subject: name,
        verdict: "VIOLATION",
        violation: `${code(name)} is already a key ${acrossBlocks ? "of an earlier YAML block" : "of this map"}, so the format's tools read none of the file's tokens`,
        remedy: acrossBlocks
          ? `move what it holds under the one on line ${line}; if this block is only an example, mark its fence ${code("text")}`
          : `merge it with the one on line ${line}, or rename it`,
      };
    }),
  ),
});
