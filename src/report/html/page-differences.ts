import type { Rect } from "../../model/capture.ts";
import { unique } from "../../model/collections.ts";
import { areaOf, grown, intersection } from "../../model/geometry.ts";
import { plural } from "../../model/message.ts";
import type { PageDifference } from "../../model/page-difference.ts";
import { text } from "./escaping.ts";

/** Each page that looks different, before and after, with the changed regions framed. */
export function pageDifferences(differences: readonly PageDifference[] = []): string {
  if (differences.length === 0) return "";
  const count = unique(differences.map(({ page }) => page)).length;
  const unshown = differences.filter(({ pictures }) => !pictures).map((each) => `<li>${titleOf(each)}</li>`);
  return `<section id="before-and-after">
<h2>Before and after</h2>
<p>${plural(count, "page looks", "pages look")} different. A difference alone never blocks.</p>
${differences.map(pair).join("")}
${unshown.length > 0 ? `<p>These differ too. Their pictures are left out to keep the report small.</p><ul>${unshown.join("")}</ul>` : ""}
</section>`;
}

function titleOf({ page, theme }: PageDifference): string {
  return `<code>${text(page)}</code>${theme && ` in the theme <code>${text(theme)}</code>`}`;
}

function pair(difference: PageDifference): string {
  const { page, regions, pictures } = difference;
  if (!pictures) return "";
  const { part, before, after } = pictures;
  const frames = regions.map((region) => frame(region, part)).join("");
  const figure = (side: string, png: string): string =>
    `<figure style="margin:0"><figcaption>${side}</figcaption><div style="position:relative"><img style="display:block;width:100%" alt="${side}: ${text(page)}" src="data:image/png;base64,${png}">${frames}</div></figure>`;
  return `<h3>${titleOf(difference)} has ${plural(regions.length, "changed region")}</h3>
<div style="display:grid;grid-template-columns:1fr 1fr;gap:1rem">${figure("Before", before)}${figure("After", after)}</div>
`;
}

function frame(region: Rect, part: Rect): string {
  const box = intersection(grown(region, 4), part);
  if (areaOf(box) === 0) return "";
  const share = (length: number, whole: number): string => `${((length / whole) * 100).toFixed(3)}%`;
  const place = `left:${share(box.x - part.x, part.width)};top:${share(box.y - part.y, part.height)};width:${share(box.width, part.width)};height:${share(box.height, part.height)}`;
  return `<span style="position:absolute;outline:2px solid #d4006a;${place}"></span>`;
}
