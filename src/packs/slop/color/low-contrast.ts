import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { LARGE_TEXT_FLOOR } from "../../../semantic/elements/readings.ts";
import { textOf } from "../../../semantic/elements/text.ts";
import { formatRatio, toHex } from "../../../syntax/values/color.ts";
import { circumstancesOf, readingsBelow } from "../../a11y/contrast-failures.ts";
import { contrastRemedy, type Floors } from "../../a11y/pairings.ts";
import renderedContrast from "../../a11y/rendered-contrast.ts";
import { defineDetector } from "../../detector.ts";
import { type Occurrence, placeOf, tagOf, tell } from "../tell.ts";

const FLOOR = 4.5;
/** With one floor for all, no miss is too slight to be named. */
const FLOORS: Floors = { text: FLOOR, "large-text": FLOOR, "non-text": FLOOR };

export default defineDetector({
  measures: ["contrast"],
  look: (capture, _options, analysis) => renderedContrast.configure({}).look(capture, analysis),
  ...tell({
    name: "low-contrast",
    summary: "computes the contrast of text against what the cascade puts behind it, or what the browser does",
    *find(analysis: Analysis): Generator<Occurrence> {
      // What the browser has measured needs no second opinion from source.
      const rendered = new Set(
        analysis.rendering?.pages.flatMap(({ file, captures }) => (captures.length > 0 ? file : [])),
      );
      // A declaration is reported once, for the ground on which it does worst.
      for (const failure of readingsBelow(analysis, FLOORS).failures.toSorted((a, b) => a.ratio - b.ratio)) {
        const { box, ratio, culprit, certain, size } = failure;
        const floor = size === "small" ? FLOOR : LARGE_TEXT_FLOOR;
        if (!certain || ratio >= floor || (box.is.element && rendered.has(box.scope.file))) continue;
        const [text, behind] = [toHex(failure.text), toHex(failure.behind)];
        yield {
          at: placeOf(culprit) ?? tagOf(box),
          subject: "contrast",
          cause: `${text} ${behind}`,
          violation: `${code(textOf(box) || box.is.element?.attributes.placeholder || box.is.label, 32)} is ${code(text)} on ${code(behind)}${circumstancesOf(failure)}, which is ${formatRatio(ratio)} and below ${floor}:1`,
          remedy: contrastRemedy(failure.text, failure.behind, floor),
        };
      }
    },
  }),
});
