import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { fontSizeOf } from "../../../semantic/elements/lengths.ts";
import { isCapitals, textOf, trackingOf, within } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { isInCard } from "../cards.ts";
import { type Occurrence, tagOf, tell } from "../tell.ts";
import { isEyebrow, isRow, labelsOf } from "./labels.ts";

const CARRIES_FACTS = /\b(19|20)\d\d\b|^(step|part|chapter|phase)\b|^\d|[/›>»]/i;

export default defineDetector(
  tell({
    name: "kicker-above-heading",
    summary: "reports a short label in tracked capitals just above a heading",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const label of labelsOf(analysis)) {
        const { heading, box, words, text } = label;
        if (text.length > 34 || text.length === 1 || CARRIES_FACTS.test(text) || !/^h[1-4]$/.test(heading.is.tag))
          continue;
        if (!isCapitals(words) || trackingOf(words) < 0.06 || (fontSizeOf(heading).pixels ?? 0) < 20) continue;
        if (isEyebrow(label) || isRow(heading.parent) || isInStructure(heading) || isInCard(heading)) continue;
        yield {
          at: tagOf(box),
          violation: `${code(text || box.is.label)} is a kicker above ${code(textOf(heading) || heading.is.label, 40)}`,
          remedy: "delete the label, or work its word into the heading",
        };
      }
    },
  }),
);

const isInStructure = within(({ is }) => /^(nav|li|form|table|a|button|dialog)$/.test(is.tag));
