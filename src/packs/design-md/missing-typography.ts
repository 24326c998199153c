import { code } from "../../model/message.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { whereLacking } from "./omissions.ts";
import { overTokens } from "./scope.ts";

export default defineDetector({
  name: "design-md-missing-typography",
  summary: "reports a DESIGN.md that has colours and no type styles",
  ...overTokens(function* (document, file): Generator<Remark> {
    const site = whereLacking("typography", document, file);
    if (!site) return;
    yield {
      ...site,
      subject: "typography",
      verdict: "NEEDS_REVIEW",
      violation: "there are colours and no type styles, so a tool that reads this file will choose the typefaces",
      remedy: `add a style under ${code("typography")}, or list that under ${code("omitted")}`,
    };
  }),
});
