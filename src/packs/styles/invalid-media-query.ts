import { code } from "../../model/message.ts";
import { programAt } from "../../semantic/bindings/preprocessor/variables.ts";
import { type Part, partsOf, splitAtCommas } from "../../syntax/values/parts.ts";
import { nearestName } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { misspeltFeature, type QueryFault } from "./media-features.ts";
import { queryFault } from "./media-queries.ts";
import { correction } from "./slips.ts";

/** What a build rewrites before the browser sees it, and hacks for one browser. */
const REWRITTEN = /[\ue000$@\\~]|(?<!var)\(\s*--|\b(theme|screen|source|prefix)\(/;

const WITH_RULES = ["media", "supports", "container", "keyframes"];

export default defineDetector({
  name: "invalid-media-query",
  summary: "reports media queries that can never match, in stylesheets and in matchMedia()",
  tier: "T1",
  inputs: ["styles", "markup"],
  isLocal: true,
  *judge(file: SourceFile): Generator<Observation> {
    yield* misspeltRules(file);
    const hasOwnNames = file.facts.atRules.some(({ name }) => name === "value");
    for (const { name, prelude, preludeStart } of hasOwnNames ? [] : file.facts.atRules) {
      if (name !== "media") continue;
      const isCompiled = programAt(file, { start: preludeStart }) !== undefined;
      const isRewritten = REWRITTEN.test(prelude);
      // Whatever a build makes of the values, the names of the features stay.
      const faultIn = (query: readonly Part[]): QueryFault | undefined =>
        isRewritten ? query.map(misspeltFeature).find(Boolean) : queryFault(query, prelude, isCompiled);
      const parts = splitAtCommas(partsOf(prelude)).find(faultIn);
      const fault = parts && faultIn(parts);
      if (!fault) continue;
      const site = { file, anchor: "@media", start: preludeStart, end: preludeStart + prelude.trimEnd().length };
      yield {
        ...site,
        subject: prelude.replace(/\s+/g, ""),
        verdict: "VIOLATION",
        violation: `the media query ${code(prelude.slice(parts[0]?.start, parts.at(-1)?.end))} never matches: ${fault.why}`,
        ...correction(site, fault.typed ?? "", fault.near, fault.remedy),
      };
    }
  },
});

/** The browser passes over an at-rule that it does not know, with all that is in it. */
function* misspeltRules(file: SourceFile): Generator<Observation> {
  for (const { name, start, prelude, bodyStart } of file.facts.atRules) {
    const near = bodyStart !== undefined && !WITH_RULES.includes(name) ? nearestName(name, WITH_RULES, 1) : undefined;
    if (!near || prelude.trim() === "" || prelude.startsWith(":")) continue;
    const site = { file, anchor: `@${name}`, start, end: start + name.length + 1 };
    yield {
      ...site,
      subject: name,
      verdict: "VIOLATION",
      violation: `${code(`@${name}`)} is no at-rule, so the browser drops all that is in it`,
      ...correction(site, name, near, "delete it"),
    };
  }
}
