import { code } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { isImplementing, standingBlocks } from "../model/ledger.ts";
import { idsIn, isWellFormed, retiredIn } from "../model/requirements.ts";
import { anyOf, atRecord, over } from "./records-check.ts";

export default defineDetector({
  name: "contracts-sync",
  summary: "reports implementing verdicts whose requirement id the design document or the PRD lacks",
  ...over(
    ({ ledger, briefs }) => briefs.design && ledger,
    function* (ledger, { briefs: { design, prd } }): Generator<Observation> {
      const blocks = standingBlocks(ledger).filter(
        // The ledger cannot forget a requirement that has since been retired.
        (block) =>
          isImplementing(block) && isWellFormed(block.requirement) && !(prd && retiredIn(prd).has(block.requirement)),
      );
      for (const document of anyOf(design, prd) || []) {
        // Anywhere in the file, as the check that the ledger's own tools run has it.
        const ids = new Set(idsIn(document.file.text).map(({ id }) => id));
        for (const block of blocks.filter(({ requirement }) => !ids.has(requirement))) {
          const id = code(block.requirement);
          yield {
            ...atRecord(ledger, block, document === design ? "design" : "prd"),
            verdict: "VIOLATION",
            cause: block.requirement,
            violation: `the verdict is ${code(block.verdict)}, and ${code(document.file.path)} does not name ${id}`,
            remedy: document === design ? `add ${id} to the Contracts rows that implement it` : `state ${id} there`,
          };
        }
      }
    },
  ),
});
