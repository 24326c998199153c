import * as z from "zod";
import { plural } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { anyOf, at, byConvention, over } from "./records-check.ts";

const DEFAULTS = { prd: 18_000, design: 12_000 } as const;
type Limits = Record<keyof typeof DEFAULTS, number | null>;

export default defineDetector({
  name: "word-limit",
  summary: "reports a PRD or a design document that has more words than its limit",
  options: () => ({ prd: z.int().min(1).nullable().default(null), design: z.int().min(1).nullable().default(null) }),
  ...over(
    ({ briefs }) => anyOf(briefs.prd, briefs.design),
    function* (_, records, options: Limits): Generator<Observation> {
      for (const brief of ["prd", "design"] as const) {
        const document = records.briefs[brief];
        const limit = options[brief] ?? records.layout?.harness?.[brief] ?? DEFAULTS[brief];
        if (!document || document.words <= limit) continue;
        yield {
          ...at(document.file, document.headings[0]),
          verdict: options[brief] === null ? byConvention(records) : "VIOLATION",
          subject: "words",
          measure: document.words,
          violation: `it has ${plural(document.words, "word")}, and the limit is ${limit.toLocaleString("en-US")}`,
          remedy: `cut ${plural(document.words - limit, "word")}, moving history and rationale to decision records`,
        };
      }
    },
  ),
});
