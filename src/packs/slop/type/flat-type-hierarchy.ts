import { groupBy, unique } from "../../../model/collections.ts";
import { code, HOLE } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { Box } from "../../../semantic/elements/box.ts";
import { markupOf } from "../../../semantic/elements/boxes.ts";
import { fontSizeOf } from "../../../semantic/elements/lengths.ts";
import { hasText, isComponent, isHeading, isInHeading } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { type Occurrence, placeOf, px, tagOf, tell } from "../tell.ts";

export default defineDetector(
  tell({
    name: "flat-type-hierarchy",
    summary: "reports pages whose largest text is hardly larger than the rest",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const { scope, boxes } of markupOf(analysis)) {
        if (!scope.isPage || !scope.isComplete) continue;
        const texts = boxes.filter(hasText);
        const sizes = texts.map((box) => fontSizeOf(box).pixels ?? Number.NaN);
        // A layout's headings are in the pages that fill it.
        if (
          sizes.includes(Number.NaN) ||
          boxes.some(isComponent) ||
          texts.some(({ is }) => is.element?.text.includes(HOLE))
        )
          continue;
        const running = sizes.filter((_, at) => !isInHeading(texts[at] as Box));
        const byUse = [...groupBy(running, (size) => size)].sort(
          ([a, few], [b, many]) => many.length - few.length || b - a,
        );
        const distinct = unique(sizes).sort((a, b) => a - b);
        const [least = 0, most = 0, usual = least] = [distinct[0], distinct.at(-1), byUse[0]?.[0]];
        const roles = new Set(texts.map((box) => (isHeading(box) ? box.is.tag : ""))).size;
        const largest = texts[sizes.indexOf(most)];
        if (!largest || Math.max(distinct.length, roles) < 3 || most >= least * 2 || most >= usual * 1.4) continue;
        yield {
          at: placeOf(fontSizeOf(largest).declared) ?? tagOf(largest),
          violation: `all the text of ${code(scope.file.path)} is between ${px(least)} and ${px(most)}`,
          remedy: `use fewer sizes, further apart: at least ${px(usual * 1.5)} for the main heading`,
        };
      }
    },
  }),
);
