import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { defineDetector } from "../../detector.ts";
import { type Occurrence, tagOf, tell } from "../tell.ts";
import { isEyebrow, labelsOf } from "./labels.ts";

export default defineDetector(
  tell({
    name: "hero-eyebrow-chip",
    summary: "reports a small styled line or a pill just above a large h1",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const { box, text } of labelsOf(analysis).filter(isEyebrow)) {
        yield {
          at: tagOf(box),
          violation: `${code(text || box.is.label, 60)} is an eyebrow above the headline`,
          remedy: "fold the words into the headline, or move them below it",
        };
      }
    },
  }),
);
