import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { isInHeading } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { type Occurrence, tell } from "../tell.ts";
import { passagesOf, phrasesIn, siteOfPhrase } from "./passages.ts";

const THEATER = /\b\p{L}{2,30} theater\b/giu;
const REAL =
  /^(the|an?|our|your|this|that|of|in|at|to|and|or|for|home|movie|musical|live|local|community|outdoor|dinner|operating|puppet|street|dance|youth|art) /i;

export default defineDetector(
  tell({
    name: "theater-slop-phrase",
    summary: "reports copy that dismisses something as theater",
    review: true,
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const phrase of phrasesIn(passagesOf(analysis).flat(), THEATER)) {
        // With a capital it is the name of a place.
        if (REAL.test(phrase.written) || (phrase.written.endsWith("Theater") && !isInHeading(phrase.box))) continue;
        yield {
          at: siteOfPhrase(phrase),
          subject: phrase.written.toLowerCase(),
          violation: `${code(phrase.written)} is a stock sneer`,
          remedy: "say what the practice fails to do",
        };
      }
    },
  }),
);
