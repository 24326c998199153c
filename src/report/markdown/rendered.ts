import { unique } from "../../model/collections.ts";
import { paragraphs, prose, sentence, span } from "../../model/markdown.ts";
import { listOf, plural } from "../../model/message.ts";
import type { Report } from "../../model/report.ts";
import { describeRendering } from "../tally.ts";

/** What the browser looked at, and what that was compared with. */
export function renderedPages({ rendered }: Report): string {
  if (!rendered) return "";
  const refused = unique(rendered.pages.flatMap((page) => page.refused));
  return paragraphs(
    "#### Rendered pages",
    [
      `${prose(describeRendering(rendered))}.`,
      ...(rendered.baseline?.notes ?? []).map(sentence),
      ...(refused.length > 0
        ? [`Requests to ${plural(refused.length, "other origin")} were refused: ${listOf(refused.map(span))}.`]
        : []),
    ].join(" "),
  );
}
