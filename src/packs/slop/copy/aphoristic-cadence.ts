import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { defineDetector } from "../../detector.ts";
import { type Occurrence, tell } from "../tell.ts";
import { passagesOf, phrasesIn, siteOfPhrase } from "./passages.ts";

const DENIAL = /\bNot an? [^.!?]{1,60}[.!] (?=\p{Lu})|(?<=\w[.!] )(No|Just) [^.!?]{1,60}[.!]/gu;
const FEWEST = 3;

export default defineDetector(
  tell({
    name: "aphoristic-cadence",
    summary: "reports files whose copy keeps defining things by what they are not",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const passages of passagesOf(analysis)) {
        const denials = phrasesIn(passages, DENIAL);
        if (!denials[0] || denials.length < FEWEST) continue;
        yield {
          at: siteOfPhrase(denials[0]),
          violation: `${code(denials[0].written)} is the first of ${denials.length} slogans by denial`,
          remedy: "state the claim directly, once",
        };
      }
    },
  }),
);
