import * as z from "zod";
import { code, listOf } from "../../../model/message.ts";
import { nearestName } from "../../../syntax/values/spelling.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { type Status, statusOf } from "../model/decisions.ts";
import { lookUp, targetOf } from "../model/paths.ts";
import type { Document, Records } from "../model/records.ts";
import { isCustomary } from "./custom.ts";
import { at, over } from "./records-check.ts";

export default defineDetector({
  name: "decision-status",
  summary: "reports decision records with no status, an unknown one, or a successor that does not exist",
  options: () => ({
    statuses: z
      .array(z.string().min(1))
      .min(1)
      .default(["Proposed", "Accepted", "Rejected", "Deprecated", "Superseded"]),
  }),
  ...over(
    ({ decisions }) => decisions.length > 0 && decisions,
    function* (decisions, records, { statuses }: { statuses: string[] }): Generator<Observation> {
      const known = new Set(statuses.map((status) => /\p{L}+/u.exec(status)?.[0].toLowerCase()));
      const faulty = decisions.filter((each) => !known.has(statusOf(each)?.word ?? ""));
      const isOwnWay = isCustomary(records, faulty);
      for (const decision of faulty) {
        const status = statusOf(decision);
        const site = { ...at(decision.file, status ?? decision.headings[0]), subject: status?.word ?? "no status" };
        const near = status && nearestName(status.word, statuses)?.name;
        const choices = listOf(
          (near ? [near] : statuses).map((each) => code(each)),
          "or",
          9,
        );
        // Several templates make the status optional.
        if (!status && isOwnWay) yield { ...site, verdict: "DORMANT" };
        else {
          yield {
            ...site,
            verdict: isOwnWay ? "NEEDS_REVIEW" : "VIOLATION",
            steady: true,
            violation: status ? `${code(status.text, 40)} is not a status` : "this decision has no status",
            remedy: status ? `write ${choices}` : `add ${code("**Status:**")} under the title, with ${choices}`,
          };
        }
      }
      for (const decision of decisions) {
        const status = statusOf(decision);
        if (status?.word === "superseded") yield* withoutSuccessor(decision, status, records);
      }
    },
  ),
});

function* withoutSuccessor({ file }: Document, status: Status, records: Records): Generator<Observation> {
  const targets = status.links.flatMap(({ url }) => targetOf(url, file.path) ?? []);
  const dead = targets.find((path) => lookUp(records, path) === "absent");
  const namesOne = status.links.length > 0 || /\bby\b\W*\w|\d/i.test(status.text);
  if (!dead && namesOne) return;
  yield {
    ...at(file, status),
    // The successor may be named further down, in words.
    verdict: dead ? "VIOLATION" : "NEEDS_REVIEW",
    subject: dead ?? "no successor",
    violation: dead ? `it is superseded by ${code(dead)}, which does not exist` : "the status names no successor",
    remedy: `write ${code("Superseded by [title](NAME.md)")}, linking to the record in force`,
  };
}
