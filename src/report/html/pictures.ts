import type { Mark } from "../../model/capture.ts";
import { groupBy } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import { areaOf, grown, intersection } from "../../model/geometry.ts";
import { text } from "./escaping.ts";

/** The number that each marked finding has on the pictures. */
export function markNumbers(findings: readonly Finding[]): Map<Finding, number> {
  return new Map(findings.filter(({ marks }) => marks?.length).map((finding, index) => [finding, index + 1]));
}

/** Each screenshot once, with a thin numbered frame around each problem and nothing else marked. */
export function pictures(numbers: ReadonlyMap<Finding, number>): string {
  const marks = [...numbers].flatMap(([finding, number]) => (finding.marks ?? []).map((mark) => ({ ...mark, number })));
  const figures = [
    ...groupBy(
      marks.filter(({ design }) => !design),
      ({ picture }) => picture.jpeg,
    ).values(),
  ].map(figure);
  return figures.length > 0 ? `<h2>On the screen</h2>\n${figures.join("\n")}` : "";
}

function figure(marks: readonly (Mark & { number: number })[]): string {
  const [first] = marks;
  if (!first) return "";
  const { picture, page, view } = first;
  const share = (part: number, whole: number): string => `${((part / whole) * 100).toFixed(3)}%`;
  const frames = [...groupBy(marks, ({ box }) => JSON.stringify(box)).values()].flatMap(([mark, ...others]) => {
    const box = mark && intersection(grown(mark.box, 2), picture);
    if (!mark || !box || areaOf(box) === 0) return [];
    const place = `left:${share(box.x - picture.x, picture.width)};top:${share(box.y - picture.y, picture.height)};width:${share(box.width, picture.width)};height:${share(box.height, picture.height)}`;
    const numbers = [...new Set([mark, ...others].map(({ number }) => number))].join(", ");
    return [`<a class="frame" href="#mark-${mark.number}" style="${place}"><span>${numbers}</span></a>`];
  });
  const caption = `${text(page)} at ${view.width} px, ${view.scheme}${view.reducedMotion ? ", reduced motion" : ""}`;
  return `<figure><figcaption>${caption}</figcaption><div style="max-width:${picture.width}px"><img alt="Screenshot of ${caption}" src="data:image/jpeg;base64,${picture.jpeg}">${frames.join("")}</div></figure>`;
}
