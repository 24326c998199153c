import { code } from "../../model/message.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { whereLacking } from "./omissions.ts";
import { overTokens } from "./scope.ts";

export default defineDetector({
  name: "design-md-missing-sections",
  summary: "reports a DESIGN.md that has colours and no spacing or no corner radii",
  ...overTokens(function* (document, file): Generator<Remark> {
    for (const group of ["spacing", "rounded"] as const) {
      const site = whereLacking(group, document, file);
      if (!site) continue;
      yield {
        ...site,
        subject: group,
        verdict: "NEEDS_REVIEW",
        violation: `there are no ${code(group)} tokens, so a tool that reads this file will use its own`,
        remedy: `add some, or list ${code(group)} under ${code("omitted")}`,
      };
    }
  }),
});
