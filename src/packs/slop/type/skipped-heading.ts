import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { Box } from "../../../semantic/elements/box.ts";
import { markupOf } from "../../../semantic/elements/boxes.ts";
import { hasText, isComponent, isHeading } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { isIcon } from "../icons.ts";
import { type Occurrence, tagOf, tell } from "../tell.ts";

const INCLUDES = /^(slot|router-view|ng-content|\w+-.*)$/;

export default defineDetector(
  tell({
    name: "skipped-heading",
    summary: "reports a heading that is more than one level below the one before it",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const { boxes, scope } of markupOf(analysis)) {
        let last: Box | undefined;
        for (const box of boxes) {
          const { element } = box.is;
          const isNewTree = element?.parent === -1 && !box.previous;
          if (isNewTree || mayHoldHeading(box)) last = undefined;
          if (!isHeading(box)) continue;
          const [level, before] = [levelOf(box), last ? levelOf(last) : 6];
          const between = level > before + 1 ? scope.file.text.slice(last?.is.element?.end, element?.start) : undefined;
          last = box;
          if (
            between === undefined ||
            /\b(include|render|partial|yield)\b[^<>]{0,200}(%\}|%>|\}\}|\?>)|@include|\{\{>/.test(between)
          )
            continue;
          yield {
            at: tagOf(box),
            violation: `${code(`<h${level}>`)} follows ${code(`<h${before}>`)}, with no ${code(`<h${before + 1}>`)} between`,
            remedy: `make it an ${code(`<h${before + 1}>`)}, and set its size with a class`,
          };
        }
      }
    },
  }),
);

function levelOf({ is }: Box): number {
  return Number(is.element?.attributes["aria-level"]) || Number(is.tag.slice(1));
}

/** A component that wraps nothing, or is named for a heading, may bring one of its own. An icon does not. */
function mayHoldHeading(box: Box): boolean {
  if (INCLUDES.test(box.is.tag)) return true;
  return (
    isComponent(box) &&
    (/head|title/i.test(box.is.label) || (box.children.length === 0 && !hasText(box) && !isIcon(box)))
  );
}
