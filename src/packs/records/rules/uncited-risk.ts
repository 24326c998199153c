import { code, plural } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { standingBlocks } from "../model/ledger.ts";
import { atRecord, over } from "./records-check.ts";

const CITES = /§|\.md\b|-principles\b|system-design|\bADR\b|Scale and Load|Threat Model|\b(row|section)\b/i;

export default defineDetector({
  name: "uncited-risk",
  summary: "reports design blocks with a risk that cites no section of a brief and no row of the design document",
  ...over(
    ({ ledger }) => ledger,
    function* (ledger): Generator<Observation> {
      for (const block of standingBlocks(ledger)) {
        const uncited = block.risks.filter(({ risk, mitigation }) => !CITES.test(`${risk} ${mitigation}`));
        const [first] = uncited;
        if (!first) continue;
        const others =
          uncited.length > 1
            ? `, and neither ${uncited.length > 2 ? "do" : "does"} ${plural(uncited.length - 1, "other")}`
            : "";
        yield {
          ...atRecord(ledger, block, "risks"),
          verdict: "NEEDS_REVIEW",
          cause: "uncited",
          violation: `the risk ${code(first.risk, 60)} cites no principle${others}`,
          remedy: `cite the section that it rests on, as in ${code("security-principles.md § Trust Boundaries")}, or write that principle`,
        };
      }
    },
  ),
});
