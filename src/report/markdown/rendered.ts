import { unique } from "../../model/collections.ts";
import { paragraphs, prose, sentence, span } from "../../model/markdown.ts";
import { listOf, plural } from "../../model/message.ts";
import type { Report } from "../../model/report.ts";
import { describeRendering } from "../tally.ts";

/** What the browser looked at, and what that was compared with. */
export function renderedPages({ rendered }: Report): string {
  if (!rendered) return "";
  const refused = unique(rendered.pages.flatMap((page) => page.refused));
  const different = rendered.pages.filter(({ differs }) => differs?.length).map(({ name }) => span(name));
  return paragraphs(
    "#### Rendered pages",
    [
      `${prose(describeRendering(rendered))}.`,
      ...(rendered.baseline?.notes ?? []).map(sentence),
      ...(refused.length > 0
        ? [`Requests to ${plural(refused.length, "other origin")} were refused: ${listOf(refused.map(span))}.`]
        : []),
    ].join(" "),
    different.length === 0
      ? ""
      : `${plural(different.length, "page looks", "pages look")} different: ${listOf(different, "and", 10)}. The HTML report shows ${different.length === 1 ? "it" : "them"} before and after.`,
  );
}
