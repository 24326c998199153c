import * as z from "zod";
import { defineDetector, type Observation } from "../../detector.ts";
import { at, gist, over } from "./records-check.ts";
import { sentencesOf } from "./sentences.ts";

export default defineDetector({
  name: "long-sentence",
  summary: "reports sentences of the design document that have more words than the limit",
  options: () => ({ words: z.int().min(1).default(30) }),
  ...over(
    ({ briefs }) => briefs.design,
    ({ file, paragraphs }, _, { words: limit }: { words: number }) =>
      paragraphs
        .filter(({ within }) => within !== "quote")
        .flatMap(sentencesOf)
        .filter(({ words }) => words > limit)
        .map(
          (sentence): Observation => ({
            ...at(file, sentence),
            verdict: "NEEDS_REVIEW",
            subject: gist(sentence.prose),
            cause: "length",
            violation: `this sentence has ${sentence.words} words`,
            remedy: `split it into sentences of at most ${limit}`,
          }),
        ),
  ),
});
