import { code } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { standingBlocks } from "../model/ledger.ts";
import type { Ledger } from "../model/records.ts";
import type { Fault, LedgerRecord } from "../model/types.ts";
import { atRecord, over } from "./records-check.ts";

export default defineDetector({
  name: "invalid-record",
  summary: "reports ledger lines that are malformed, have the wrong shape, or point at the wrong record",
  ...over(
    ({ ledger }) => ledger,
    function* (ledger): Generator<Observation> {
      const unpaired = unpairedRefactors(ledger);
      for (const record of ledger.records) {
        const faults = [
          ...record.faults,
          ...pointerFaults(record, ledger),
          ...(unpaired.has(record) ? [UNPAIRED] : []),
        ];
        for (const { subject, ...said } of faults)
          yield { ...atRecord(ledger, record, subject), verdict: "VIOLATION", cause: said.violation, ...said };
      }
    },
  ),
});

const UNPAIRED: Fault = {
  subject: "refactor",
  violation: "a `refactor-first` verdict has no `prd-entry` for its refactor",
  remedy: "append one by `system-design-expert`, under a new `req_id`",
};

/** The refactor's entry may come just before its block or after it, but not before the slice began. */
function unpairedRefactors(ledger: Ledger): Set<LedgerRecord> {
  const began = new Map(ledger.records.toReversed().map(({ requirement, line }) => [requirement, line]));
  const entries = ledger.records.filter(
    ({ type, author }) => type === "prd-entry" && author === "system-design-expert",
  );
  const blocks = standingBlocks(ledger).filter(({ verdict }) => verdict === "refactor-first");
  const last = entries.at(-1);
  const lastOfAnother = entries.findLast(({ requirement }) => requirement !== last?.requirement);
  return new Set(
    blocks.filter(({ requirement }) => {
      const entry = last?.requirement === requirement ? lastOfAnother : last;
      return !entry || entry.line < (began.get(requirement) ?? 0) - 1;
    }),
  );
}

function* pointerFaults(record: LedgerRecord, { records }: Ledger): Generator<Fault> {
  const { type, line, requirement, author, target, supersedes, answers, respondingTo } = record;
  const follow = (field: string, to: number, wanted: string): Fault | undefined => {
    const pointed = to < line ? records[to - 1] : undefined;
    const fault = (what: string): Fault => ({
      subject: field,
      violation: `${code(field)} names line ${to}, which ${what}`,
      remedy: `name the line of an earlier ${code(wanted)} of ${code(requirement)}`,
    });
    if (!pointed) return fault("is not an earlier line");
    // A line that is no record is its own finding.
    if (pointed.type === "") return undefined;
    if (pointed.type !== wanted) return fault(`is a ${code(pointed.type)}`);
    return pointed.requirement === requirement ? undefined : fault(`belongs to ${code(pointed.requirement)}`);
  };
  if (type === "design-block" && supersedes > 0) {
    const fault = follow("supersedes_record_at", supersedes, "design-block");
    if (fault) yield fault;
  }
  if (type === "consultation-response" && answers > 0) {
    const fault = follow("in_response_to", answers, "consultation-request");
    const asked = records[answers - 1]?.target;
    if (fault) yield fault;
    else if (asked && author && asked !== author) {
      const violation = `${code(author)} answers a question that line ${answers} put to ${code(asked)}`;
      yield { subject: "answerer", violation, remedy: `have ${code(asked)} answer it` };
    }
  }
  if (type === "consultation-request" && target === "human" && author === "human") {
    const violation = `${code("human")} puts a question to ${code("human")}`;
    yield { subject: "asker", violation, remedy: `set ${code("author")} to the agent that asks` };
  }
  const ahead = respondingTo.find((to) => to >= line);
  if (ahead !== undefined) {
    const violation = `${code("responding_to")} names line ${ahead}, which is not an earlier line`;
    yield { subject: "responding_to", violation, remedy: "name only lines above this one, or 0 for none" };
  }
}
