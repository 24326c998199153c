import { code, plural } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { lineOf } from "../model/ledger.ts";
import { at, over } from "./records-check.ts";

export default defineDetector({
  name: "append-only",
  summary: "reports the first line of the base's ledger that a change edits, moves or deletes",
  ...over(
    ({ change }) => change?.base.ledger,
    function* (before, { ledger, paths, entries, fileAt }): Generator<Observation> {
      // An unreadable ledger fails the gate as such.
      if (!ledger && fileAt(paths.ledger).facts.problems.length > 0) return;
      const old = before.records.map((record) => lineOf(before, record).trimEnd());
      const now = ledger?.records.map((record) => lineOf(ledger, record).trimEnd()) ?? [];
      const index = old.findIndex((line, each) => line !== now[each]);
      if (index === -1) return;
      const line = index + 1;
      const violation = (): string => {
        if (!ledger) return `this change ${entries.has(paths.ledger) ? "replaces" : "deletes"} the ledger`;
        if (index >= now.length)
          return `this change deletes the last ${plural(old.length - index, "line")} of the ledger`;
        if (now.includes(old[index] ?? "", index)) return `this change moves line ${line} of the base's ledger down`;
        return `this change ${old[index + 1] === now[index] ? "deletes" : "rewrites"} line ${line} of the base's ledger`;
      };
      yield {
        ...at(fileAt(paths.ledger), ledger?.records[index] ?? ledger?.records.at(-1)),
        verdict: "VIOLATION",
        subject: "history",
        violation: violation(),
        remedy: `restore the base's ${plural(old.length, "line")} and append after them; ${code("supersedes_record_at")} corrects a design block`,
      };
    },
  ),
});
