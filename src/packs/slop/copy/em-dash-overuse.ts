import { plural } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { defineDetector } from "../../detector.ts";
import { type Occurrence, tell } from "../tell.ts";
import { passagesOf, phrasesIn, siteOfPhrase } from "./passages.ts";

/** A dash that stands alone marks an empty cell, and two hyphens before a word are a flag. */
const DASH = /(?<=\S {0,3})—|—(?= {0,3}\S)|(?<=\w)--(?=\w)|(?<=\S) -- /g;
const [FEWEST, CHARACTERS_EACH] = [8, 500];

export default defineDetector(
  tell({
    name: "em-dash-overuse",
    summary: "reports files whose copy is dense with em dashes",
    review: true,
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const passages of passagesOf(analysis)) {
        const dashes = phrasesIn(passages, DASH);
        const length = passages.reduce((total, { text }) => total + text.length, 0);
        if (!dashes[0] || dashes.length < FEWEST || dashes.length * CHARACTERS_EACH < length) continue;
        yield {
          at: siteOfPhrase(dashes[0]),
          violation: `the copy has ${dashes.length} em dashes in ${plural(length, "character")}, starting here`,
          remedy: "use full stops, commas and colons",
        };
      }
    },
  }),
);
