import { code } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { inSlice, standingBlocks } from "../model/ledger.ts";
import { atRecord, over } from "./records-check.ts";

export default defineDetector({
  name: "verdict-demands",
  summary: "calls out design verdicts that lack the consultation, the design update or the resolution that they demand",
  ...over(
    ({ ledger }) => ledger,
    function* (ledger, { paths }): Generator<Observation> {
      const slices = (test: (record: (typeof ledger.records)[number]) => boolean): Set<string> =>
        new Set(ledger.records.filter(test).map(({ requirement }) => requirement));
      const asked = slices(({ type, target }) => type === "consultation-request" && target === "human");
      const answered = slices(({ type, author }) => type === "consultation-response" && author === "human");
      const recorded = slices((record) => record.paths.includes(paths.design));
      for (const block of standingBlocks(ledger)) {
        const { verdict, requirement } = block;
        const remark = (demand: string, violation: string, remedy: string): Observation => ({
          ...atRecord(ledger, block, demand),
          verdict: "NEEDS_REVIEW",
          cause: demand,
          violation: `the verdict is ${code(verdict)}, and ${violation}`,
          remedy,
        });
        if (verdict === "foundational" && !(asked.has(requirement) && answered.has(requirement))) {
          yield asked.has(requirement)
            ? remark(
                "answer",
                "its question is unanswered",
                `append the ${code("consultation-response")} by ${code("human")}`,
              )
            : remark("question", "no person was asked", `append a ${code("consultation-request")} to ${code("human")}`);
        }
        if ((verdict === "new" || verdict === "foundational") && !recorded.has(requirement)) {
          const remedy = `record the new ground there, and list it in ${code("supporting_paths")}`;
          yield remark("record", `no record of the slice lists ${code(paths.design)}`, remedy);
        }
        if (verdict === "conflicting" && inSlice(ledger, "design-block", requirement).at(-1) === block) {
          const remedy = `settle it with a non-goal record or a revised PRD, then append a block with ${code(`"supersedes_record_at": ${block.line}`)}`;
          yield remark("resolution", "no later block resolves it", remedy);
        }
      }
    },
  ),
});
