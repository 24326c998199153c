import { code } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { changedNonGoals } from "./non-goals.ts";
import { over } from "./records-check.ts";

export default defineDetector({
  name: "non-goal-changed",
  summary: "calls out each Non-Goals row that a change rewords or removes",
  ...over(
    ({ change }) => change?.base.briefs.prd,
    (_, records) =>
      changedNonGoals(records).map(
        ({ id, done, before, ...site }): Observation => ({
          ...site,
          verdict: "NEEDS_REVIEW",
          subject: id,
          violation: `this change ${done} the non-goal ${code(id)}${before === id ? "" : `, which declined ${code(before, 80)}`}`,
          remedy: "have the product's owner confirm the new scope, and record the decision",
        }),
      ),
  ),
});
