import { code } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { appendedIn, inSlice } from "../model/ledger.ts";
import type { Ledger } from "../model/records.ts";
import type { LedgerRecord, ScopeOverride } from "../model/types.ts";
import { changedNonGoals } from "./non-goals.ts";
import { at, atRecord, over } from "./records-check.ts";

const SOURCE_TYPES: Readonly<Record<string, string>> = {
  intake: "intake-decision",
  consultation: "consultation-response",
};

export default defineDetector({
  name: "scope-lock",
  summary: "reports Non-Goals rows that change without the owner's decision in the ledger",
  ...over(
    ({ ledger }) => ledger,
    function* (ledger, records): Generator<Observation> {
      const entries = ledger.records.filter(({ type }) => type === "prd-entry");
      const firstIntake = ledger.records.find(({ type, author }) => type === "intake-decision" && author === "human");
      const faultIn = (override: ScopeOverride, entry: LedgerRecord): string | undefined =>
        ungrounded(override, entry, ledger, (firstIntake?.line ?? Infinity) < entry.line);
      // A later entry of the slice corrects an earlier one, whose unfounded overrides then count for nothing.
      const isLast = (entry: LedgerRecord): boolean => entry === inSlice(ledger, "prd-entry", entry.requirement).at(-1);
      for (const entry of entries.filter(isLast)) {
        for (const override of entry.overrides) {
          const violation = faultIn(override, entry);
          const remedy = `append a ${code("prd-entry")} that quotes the owner, with the source ${code("intake:LINE")} or ${code("consultation:LINE")}`;
          if (violation) yield { ...atRecord(ledger, entry, override.id), verdict: "VIOLATION", violation, remedy };
        }
      }
      if (!records.change?.base.briefs.prd) return;
      const appended = appendedIn(records).filter(({ type }) => type === "prd-entry");
      const changed = changedNonGoals(records).filter(({ id }) => id.startsWith("NG-"));
      const overridden = new Set(
        appended.flatMap((entry) =>
          entry.overrides.filter((each) => isLast(entry) || !faultIn(each, entry)).map(({ id }) => id),
        ),
      );
      for (const { id, done, file, start, end } of changed.filter((row) => !overridden.has(row.id))) {
        yield {
          ...at(file, { start, end }),
          verdict: "VIOLATION",
          subject: id,
          violation: `this change ${done} ${code(id)}, and the ledger has no owner's decision for that`,
          remedy: `restore the row, or append a ${code("prd-entry")} that names it in ${code("scope_overrides")}`,
        };
      }
      const changedIds = new Set(changed.map(({ id }) => id));
      for (const entry of appended.filter(isLast)) {
        for (const { id } of entry.overrides.filter((override) => !changedIds.has(override.id))) {
          yield {
            ...atRecord(ledger, entry, `unchanged ${id}`),
            // A supplied ledger may reach back to changes that are already merged.
            verdict: records.entries.has(ledger.file.path) ? "VIOLATION" : "NEEDS_REVIEW",
            violation: `it overrides ${code(id)}, a row that this change leaves as it was`,
            remedy: `edit the row, or append a ${code("prd-entry")} without that override`,
          };
        }
      }
    },
  ),
});

/** Why the override does not rest on what a person said, if it does not. */
function ungrounded(
  { id, decision, source }: ScopeOverride,
  entry: LedgerRecord,
  { records }: Ledger,
  hasIntake: boolean,
): string | undefined {
  const it = `the override of ${code(id)}`;
  if (decision.trim() === "") return `${it} has no ${code("owner_decision")}`;
  if (source === "dispatch")
    return hasIntake ? `${it} cites ${code(source)}, although the ledger has an intake` : undefined;
  const [, kind = "", line = ""] = /^(intake|consultation):(\d+)$/.exec(source) ?? [];
  const cited = records[Number(line) - 1];
  const isOwners = cited?.author === "human" && cited.type === SOURCE_TYPES[kind];
  if (!isOwners || cited.requirement !== entry.requirement)
    return `${it} cites ${code(source)}, which is no decision by ${code("human")} in this slice`;
  const flat = (text: string): string => text.replace(/\s+/g, " ").trim();
  return cited.decisions.some((said) => flat(said).includes(flat(decision)))
    ? undefined
    : `${it} quotes words that line ${line} does not hold`;
}
