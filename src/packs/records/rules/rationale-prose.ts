import { code } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { at, gist, over } from "./records-check.ts";
import { sentencesOf } from "./sentences.ts";

const ARGUES =
  /\b(because|the reason (?:is|was|for|why)|(?:this|that|which) is why|rationale(?=\s*:|\s+(?:is|was)\b)|we (?:chose|decided|opted|considered|rejected)|(?:was|were) (?:chosen|rejected|preferred) (?:over|for|since|as|in)|trade-?offs?|trade offs?|pros and cons|at the (?:cost|expense) of|on the other hand|the (?:downside|drawback)s?)\b/i;

export default defineDetector({
  name: "rationale-prose",
  summary: "reports sentences of the design document that argue for a decision or weigh a trade-off",
  ...over(
    ({ briefs }) => briefs.design,
    function* ({ file, paragraphs }, { paths }): Generator<Observation> {
      for (const paragraph of paragraphs.filter(({ within }) => within !== "quote")) {
        for (const { prose, start, end } of sentencesOf(paragraph)) {
          const { 0: words, index = 0 } = ARGUES.exec(prose) ?? { 0: undefined };
          // "For the trade-offs, see the record" is the back-link that the rule asks for.
          const pointsOn = /\bsee\b|\b(lives?|are|is) in\b/i.test(prose) && /^trade/i.test(words ?? "");
          if (!words || (pointsOn && paragraph.links.some((link) => link.start < end && link.end > start))) continue;
          yield {
            ...at(file, { start: start + index, end: start + index + words.length }),
            verdict: "NEEDS_REVIEW",
            subject: gist(prose),
            cause: "rationale",
            violation: `${code(words)} argues for a decision, in a document of current state`,
            remedy: `state the rule, and move the reasoning to a record in ${code(paths.decisions)} that it links to`,
          };
        }
      }
    },
  ),
});
