import { groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { isCapitals, trackingOf, weightOf, within } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { type Occurrence, tagOf, tell } from "../tell.ts";
import { isAccented, type Label, labelsOf } from "./labels.ts";

const NUMBERED = /^(?:(\d\d)(?![\d%+:,])(?:\s*[^\w\s]|$|(?<=0\d))|(\d)\s*[./·|–—-](?!\d))/;

export default defineDetector(
  tell({
    name: "numbered-section-labels",
    summary: "reports small styled numbers before two or more headings",
    *find(analysis: Analysis): Generator<Occurrence> {
      const numbered = labelsOf(analysis).filter(
        (label) =>
          numberOf(label) <= 40 &&
          label.size <= 13 &&
          /^h[2-4]$/.test(label.heading.is.tag) &&
          isStyled(label) &&
          !isInOrderedList(label.box),
      );
      for (const labels of groupBy(numbered, ({ box }) => box.scope).values()) {
        for (const { box, text } of new Set(labels.map(numberOf)).size > 1 ? labels : []) {
          yield {
            at: tagOf(box),
            violation: `${code(text, 40)} is one of ${labels.length} small numbers that stand before headings`,
            remedy: "remove the numbers, unless the reader must take the sections in order",
          };
        }
      }
    },
  }),
);

const isInOrderedList = within(({ is }) => is.tag === "ol");

function numberOf({ text }: Label): number {
  const [, long, short] = NUMBERED.exec(text) ?? [];
  return Number(long ?? short);
}

function isStyled(label: Label): boolean {
  const { words } = label;
  return (
    /mono/i.test(words.inherited("font-family")?.value ?? "") ||
    weightOf(words) >= 600 ||
    trackingOf(words) > 0 ||
    isCapitals(words) ||
    isAccented(label)
  );
}
