import { SCHEMA_KEYS, TOKEN_GROUPS } from "../../model/design-md.ts";
import { code } from "../../model/message.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { overTokens } from "./scope.ts";

export default defineDetector({
  name: "design-md-missing-tokens",
  summary: "reports a DESIGN.md that describes a design system and has no YAML for tools to read",
  ...overTokens(function* ({ form, entries, strayFrontMatter }, file): Generator<Remark> {
    const mayHoldTokens = entries.some(
      ({ key, form: held }) =>
        [...TOKEN_GROUPS, "omitted"].includes(key) || (held === "map" && !SCHEMA_KEYS.includes(key)),
    );
    if (mayHoldTokens) return;
    const { start, end } = strayFrontMatter ?? { start: 0, end: file.lines.text(1).length };
    const site = { file, anchor: "", start, end, subject: "tokens" };
    if (strayFrontMatter) {
      const violation = `these tokens are not read: front matter must open with ${code("---")} on the file's first line`;
      yield {
        ...site,
        verdict: "VIOLATION",
        violation,
        remedy:
          start === 0
            ? `write a line of ${code("---")} above this one`
            : "move what stands above this line to below the tokens",
      };
      return;
    }
    const convert = code("design-check design-md convert");
    yield {
      ...site,
      verdict: "NEEDS_REVIEW",
      violation: "it describes a design system in prose alone, so no tool can read its tokens",
      remedy:
        form === "spec"
          ? `add ${code("colors")} and ${code("typography")} to the front matter`
          : `run ${convert}, or add ${code("--keep")} to that to mark it as meant to stay so`,
    };
  }),
});
