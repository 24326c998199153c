import { entryIn, tokensIn } from "../../model/design-md.ts";
import { code } from "../../model/message.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { overTokens, siteOfEntry } from "./scope.ts";

export default defineDetector({
  name: "design-md-missing-primary",
  summary: "reports a DESIGN.md palette that has no primary colour",
  ...overTokens(function* (document, file): Generator<Remark> {
    const [entry, colors] = [entryIn(document.entries, "colors"), tokensIn(document, "colors")];
    const likely = colors.find(({ name }) => /primary|brand|accent/i.test(name)) ?? colors[0];
    if (!entry || !likely || colors.some(({ name }) => name === "colors.primary")) return;
    yield {
      ...siteOfEntry(file, { name: "colors", entry }),
      subject: "primary",
      verdict: "NEEDS_REVIEW",
      violation: `no colour is named ${code("primary")}, so a tool that reads this file will choose one`,
      remedy: entryIn(entry.entries, "primary")
        ? `make ${code("primary")} one colour, and name its shades like ${code("primary-60")}`
        : `name the main colour, as in ${code(`primary: "{${likely.name}}"`)}`,
    };
  }),
});
