import known from "mdn-data/css/selectors.json" with { type: "json" };
import type { Block } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { parseSelector } from "../../semantic/elements/rule-index.ts";
import { LONGEST_SELECTOR } from "../../syntax/values/selector.ts";
import { nearestName, type Suggestion } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation, type Site } from "../detector.ts";
import { correction } from "./slips.ts";

/** Without their arguments. The four oldest pseudo-elements may have one colon. */
const PSEUDOS: ReadonlySet<string> = new Set([
  ...Object.keys(known).flatMap((name) => (name.startsWith(":") ? name.replace("()", "") : [])),
  ...[":before", ":after", ":first-line", ":first-letter"],
]);
/** What a build rewrites before the browser sees it. */
const REWRITTEN = /[\ue000&%@$]|>>>|\/deep\/|\bwhen\b|:extend|\.[\w-]+\s*\(|:(global|local|deep|slotted|v-|ng-)/;
const QUOTED = /"[^"]*"|'[^']*'|\\./g;

export default defineDetector({
  name: "invalid-selector",
  summary: "reports selectors for which the browser drops the whole rule",
  tier: "T1",
  inputs: ["styles", "markup"],
  isLocal: true,
  *judge(file: SourceFile, analysis: Analysis): Generator<Observation> {
    // A nested rule repeats the fault of the one around it.
    let reported: string | undefined;
    for (const block of file.facts.blocks) {
      yield* afterSemicolon(file, block);
      const isWritten = block.kind === "style" && block.element === undefined && block.declarations.length > 0;
      for (const selector of isWritten && block.written !== "system" ? block.selectors : []) {
        if (
          selector.length > LONGEST_SELECTOR ||
          REWRITTEN.test(selector) ||
          (reported && selector.startsWith(reported))
        )
          continue;
        const slip = pseudoSlipIn(selector);
        if (!slip && parseSelector(analysis, selector).length > 0) continue;
        reported = selector;
        const site = siteOfSelector(file, block);
        yield {
          ...site,
          subject: "selector",
          verdict: "VIOLATION",
          violation: `${slip ? `${code(slip.typed)} does not exist` : `${code(block.label)} is no selector`}, so the browser drops the whole rule`,
          ...correction(site, slip?.typed ?? "", slip?.near, "mend the selector"),
        };
        break;
      }
    }
  },
});

/** Between rules a semicolon ends nothing, and becomes the start of the next selector. Sass and Less take it away. */
function* afterSemicolon(file: SourceFile, { anchor, label, kind, start, selectors }: Block): Generator<Observation> {
  if (file.format.reader !== "styles" || file.format.dialect !== "css" || kind !== "style") return;
  const from = Math.max(0, start - 80);
  const stray = /(?<=\}\s*);(?=\s*$)/.exec(file.text.slice(from, start));
  if (!stray) return;
  // Inside a rule it is an empty declaration, and there the selectors are more than was written.
  const written = file.text.slice(start, file.text.indexOf("{", start));
  if (written.replace(/[\s"']/g, "") !== selectors.join().replace(/[\s"']/g, "")) return;
  const span = { start: from + stray.index, end: from + stray.index + 1 };
  yield {
    ...{ file, anchor, ...span },
    subject: "semicolon",
    verdict: "VIOLATION",
    violation: `a semicolon stands before ${code(label)}, so the browser drops the whole rule`,
    remedy: "delete the semicolon",
    edit: { ...span, text: "" },
  };
}

/** One that is near no other may be newer than the list. */
function pseudoSlipIn(selector: string): { typed: string; near: Suggestion } | undefined {
  for (const [typed] of selector.includes(":") ? selector.replace(QUOTED, "").matchAll(/::?[a-z][a-z-]*/gi) : []) {
    const near = PSEUDOS.has(typed.toLowerCase()) ? undefined : nearestName(typed, PSEUDOS, 1);
    if (near) return { typed, near };
  }
  return undefined;
}

function siteOfSelector(file: SourceFile, { anchor, start }: Block): Site {
  const length = file.text.slice(start, start + LONGEST_SELECTOR).search(/\s*\{/);
  return { file, anchor, start, end: start + Math.max(0, length) };
}
