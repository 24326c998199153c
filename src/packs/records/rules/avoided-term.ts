import { code, listOf } from "../../../model/message.ts";
import { defineDetector, type Observation, type Remark } from "../../detector.ts";
import { passagesOf } from "../model/records.ts";
import { avoidedIn, type Use, vocabularyOf } from "../model/vocabulary.ts";
import { anyOf, at, atRecord, over } from "./records-check.ts";

export default defineDetector({
  name: "avoided-term",
  summary: "reports terms that the vocabulary says to avoid, in the PRD, the design document and design blocks",
  ...over(
    ({ briefs }) => briefs.vocabulary,
    function* (glossary, { briefs, ledger }): Generator<Observation> {
      const vocabulary = vocabularyOf(glossary);
      if (vocabulary.avoided.size === 0) return;
      for (const document of anyOf(briefs.prd, briefs.design) || []) {
        for (const { prose, start } of passagesOf(document)) {
          for (const use of firstOfEach(avoidedIn(prose, vocabulary)))
            yield {
              ...at(document.file, { start: start + use.start, end: start + use.end }),
              subject: use.word,
              ...said(use),
            };
        }
      }
      if (!ledger) return;
      for (const block of ledger.records.filter(({ type }) => type === "design-block")) {
        for (const use of firstOfEach(avoidedIn(block.prose.join(". "), vocabulary)))
          yield { ...atRecord(ledger, block, use.word), ...said(use) };
      }
    },
  ),
});

function firstOfEach(uses: Iterable<Use>): Iterable<Use> {
  return new Map([...uses].reverse().map((use) => [use.word, use])).values();
}

function said({ word, instead }: Use): Pick<Remark, "verdict" | "cause" | "violation" | "remedy"> {
  const terms = listOf(
    instead.map((term) => code(term)),
    "or",
  );
  return {
    verdict: "NEEDS_REVIEW",
    cause: word,
    violation: `the vocabulary says to avoid ${code(word)}`,
    remedy: `write ${terms}, if that is what it means here`,
  };
}
