import type { Mark, Picture, Rect } from "../model/capture.ts";
import { groupBy } from "../model/collections.ts";
import type { Finding } from "../model/finding.ts";
import { areaOf, grown, intersection } from "../model/geometry.ts";
import { text } from "./html/escaping.ts";

export interface WalkPicture {
  readonly title: string;
  /** A document of its own, with the screenshots inside it. */
  readonly svg: string;
}

type Numbered = Mark & { readonly number: number };

const [MARGIN, HEADER, LABEL] = [16, 40, 14];
const INK = "#d4006a";

function panel(title: string, picture: Picture, left: number, marks: readonly { box: Rect; number: number }[]): string {
  const { width, height, jpeg } = picture;
  const frames = [...groupBy(marks, ({ box }) => JSON.stringify(box)).values()].flatMap(([mark, ...others]) => {
    const box = mark && areaOf(mark.box) > 0 ? intersection(grown(mark.box, 2), grown(picture, 2)) : undefined;
    if (!mark || !box || areaOf(box) === 0) return [];
    const [x, y] = [Math.round(box.x - picture.x) + 0.5, Math.round(box.y - picture.y) + 0.5];
    const label = [...new Set([mark, ...others].map(({ number }) => number))].join(", ");
    return [
      `<rect x="${x}" y="${y}" width="${Math.round(box.width)}" height="${Math.round(box.height)}" fill="none" stroke="${INK}"/>`,
      `<rect x="${x - 0.5}" y="${y - LABEL}" width="${label.length * 7 + 6}" height="${LABEL}" fill="${INK}"/>`,
      `<text x="${x + 2.5}" y="${y - 3}" fill="#fff" font-size="11">${label}</text>`,
    ];
  });
  return `<g transform="translate(${left} ${HEADER})"><text y="-20" font-size="14" fill="#1c2430">${title}</text><image width="${width}" height="${height}" href="data:image/jpeg;base64,${jpeg}"/>${frames.join("")}</g>`;
}

function sideBySide(marks: readonly Numbered[]): WalkPicture[] {
  const [first] = marks;
  if (!first) return [];
  const [drawn, built] = [first.design?.picture, first.picture];
  const left = drawn ? drawn.width + MARGIN * 2 : MARGIN;
  const [width, height] = [left + built.width + MARGIN, HEADER + Math.max(built.height, drawn?.height ?? 0) + MARGIN];
  const onDesign = marks.flatMap(({ design, number }) => (design ? [{ box: design.box, number }] : []));
  const title = first.page.replaceAll("`", "");
  const panels = `${drawn ? panel("Design", drawn, MARGIN, onDesign) : ""}${panel("Built", built, left, marks)}`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif"><title>${text(title)}</title><rect width="100%" height="100%" fill="#e4e7eb"/>${panels}</svg>\n`;
  return [{ title, svg }];
}

/** The frame beside the page, for each capture that has findings. Only those are marked, each with its number. */
export function walkPictures(numbers: Iterable<readonly [Finding, number]>): WalkPicture[] {
  const marks = [...numbers].flatMap(([finding, number]) =>
    (finding.marks ?? []).filter(({ design }) => design).map((mark) => ({ ...mark, number })),
  );
  return [...groupBy(marks, ({ page }) => page).values()].flatMap(sideBySide);
}
