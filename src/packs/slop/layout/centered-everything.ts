import { groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { markupOf } from "../../../semantic/elements/boxes.ts";
import { hasText, isHeading } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { type Occurrence, placeOf, tell } from "../tell.ts";

const [FEWEST, MOST_SHARE] = [8, 0.6];

export default defineDetector(
  tell({
    name: "centered-everything",
    summary: "reports pages on which most headings and paragraphs are centred",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const { scope, boxes } of markupOf(analysis).filter((markup) => markup.scope.isPage)) {
        const texts = boxes.filter((box) => (isHeading(box) || /^(p|li)$/.test(box.is.tag)) && hasText(box));
        const centring = texts
          .flatMap((box) => box.inherited("text-align") ?? [])
          .filter(({ value }) => value === "center");
        if (texts.length < FEWEST || centring.length <= texts.length * MOST_SHARE) continue;
        const [[widest] = []] = [...groupBy(centring, ({ declaration }) => declaration).values()].sort(
          (a, b) => b.length - a.length,
        );
        yield {
          at: placeOf(widest),
          violation: `${centring.length} of the ${texts.length} headings and paragraphs in ${code(scope.file.path)} are centred`,
          remedy: "align running text to the start, and centre only a short line or two",
        };
      }
    },
  }),
);
