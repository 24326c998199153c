import { code } from "../../../model/message.ts";
import { defineDetector, type Observation, type Site } from "../../detector.ts";
import { appendedIn, isImplementing, standingBlocks } from "../model/ledger.ts";
import type { Records } from "../model/records.ts";
import { column, idsAt, idsIn, retiredIn } from "../model/requirements.ts";
import { at, over } from "./records-check.ts";

export default defineDetector({
  name: "retired-requirement",
  summary: "calls out work on a requirement that the PRD has declined or superseded",
  ...over(
    ({ briefs }) => briefs.prd,
    function* (prd, records): Generator<Observation> {
      const retired = retiredIn(prd);
      for (const [id, site] of retired.size > 0 ? work(records) : []) {
        const { kind, line, successor } = retired.get(id) ?? {};
        if (!kind) continue;
        yield {
          ...site,
          verdict: "NEEDS_REVIEW",
          subject: id,
          violation: `this is work on ${code(id)}, which ${code(`${prd.file.path}:${line}`)} has ${kind}`,
          remedy: successor
            ? `work on its successor, ${code(successor)}`
            : "drop it, or have the owner reopen the requirement",
        };
      }
    },
  ),
});

/** Contracts rows, design blocks and the source lines that the change adds, each with the id that it cites. */
function* work(records: Records): Generator<[id: string, site: Site]> {
  const { briefs, ledger, change } = records;
  const { design } = briefs;
  if (design) {
    for (const cell of design.tables.flatMap((table) => column(table, /^implements$/)))
      for (const mention of idsAt(design, cell)) yield [mention.id, at(design.file, mention)];
  }
  // Older blocks are history, from before the requirement was retired.
  if (ledger && !records.isBase) {
    const appended = new Set(appendedIn(records));
    for (const block of standingBlocks(ledger))
      if (appended.has(block) && isImplementing(block)) yield [block.requirement, at(ledger.file, block)];
  }
  for (const { file, addedLines } of change?.sources ?? []) {
    for (const line of file.text.includes("REQ-") ? addedLines() : []) {
      const mentions = idsIn(file.lines.text(line), file.lines.offset({ line, column: 1 }));
      for (const mention of mentions) yield [mention.id, at(file, mention)];
    }
  }
}
