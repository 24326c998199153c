import pixelmatch from "pixelmatch";
import { PNG } from "pngjs";
import type { Rect } from "../model/capture.ts";
import { areaOf, around, grown, intersection } from "../model/geometry.ts";
import type { PageDifference } from "../model/page-difference.ts";

/** A page as a PNG, in base 64. */
export type Shot = string;

/** Pixels are compared one by one, and reported by squares of this side. */
const CELL = 8;
/** Changes this near each other are one region. */
const REACH = 24;
const MOST_REGIONS = 40;
/**
 * Some 5 of a channel's 255 steps. Two loads of one page were seen to differ by 4, and the library's default misses the
 * step from white to a pale grey.
 */
const THRESHOLD = 0.02;
const TALLEST_PICTURE = 2000;

const decoded = (shot: Shot): PNG => PNG.sync.read(Buffer.from(shot, "base64"), { checkCRC: false });

/** Where the picture does not reach, the part is clear. */
function cropped(image: PNG, part: Rect): PNG {
  const copy = new PNG({ width: part.width, height: part.height, fill: true });
  const { width, height } = intersection(part, { x: 0, y: 0, width: image.width, height: image.height });
  if (width * height > 0) PNG.bitblt(image, copy, part.x, part.y, width, height, 0, 0);
  return copy;
}

/** The squares in which two shots differ, from the top. */
export function changedCells(before: Shot, after: Shot): Rect[] {
  if (before === after) return [];
  const [a, b] = [decoded(before), decoded(after)];
  const [width, height] = [Math.max(a.width, b.width), Math.max(a.height, b.height)];
  const whole = { x: 0, y: 0, width, height };
  const mask = new Uint8Array(width * height * 4);
  pixelmatch(cropped(a, whole).data, cropped(b, whole).data, mask, width, height, {
    threshold: THRESHOLD,
    diffMask: true,
  });
  const columns = Math.ceil(width / CELL);
  const cells = new Set<number>();
  for (let pixel = 0; pixel < width * height; pixel += 1)
    if (mask[pixel * 4 + 3]) cells.add(Math.floor(pixel / width / CELL) * columns + Math.floor((pixel % width) / CELL));
  return [...cells]
    .sort((m, n) => m - n)
    .map((cell) => ({ x: (cell % columns) * CELL, y: Math.floor(cell / columns) * CELL, width: CELL, height: CELL }));
}

function touches(a: Rect, b: Rect): boolean {
  return areaOf(intersection(grown(a, REACH), b)) > 0;
}

function joined(cells: readonly Rect[]): Rect[] {
  let regions: Rect[] = [];
  for (const cell of cells) {
    let region = cell;
    for (let near = regions.filter((each) => touches(each, region)); near.length > 0; ) {
      region = around(region, near);
      regions = regions.filter((each) => !near.includes(each));
      near = regions.filter((each) => touches(each, region));
    }
    regions.push(region);
  }
  return regions.sort((a, b) => a.y - b.y || a.x - b.x);
}

/** The changed cells as regions, without those near `restless` ones, which differ between two loads of one side. */
export function regionsOf(changed: readonly Rect[], restless: readonly Rect[]): Rect[] {
  const unsteady = joined(restless);
  const regions = joined(changed.filter((cell) => !unsteady.some((region) => touches(region, cell))));
  const [next, ...rest] = regions.splice(MOST_REGIONS - 1);
  return next ? [...regions, around(next, rest)] : regions;
}

/** The page's whole width around the regions, on both sides. */
export function picturesOf(before: Shot, after: Shot, regions: readonly Rect[]): PageDifference["pictures"] {
  const [a, b, [first]] = [decoded(before), decoded(after), regions];
  if (!first) return undefined;
  const whole = { x: 0, y: 0, width: Math.max(a.width, b.width), height: Math.max(a.height, b.height) };
  const near = intersection({ ...grown(around(first, regions), 160), x: 0, width: whole.width }, whole);
  const part = { ...near, height: Math.min(near.height, TALLEST_PICTURE) };
  const encoded = (image: PNG): string =>
    PNG.sync
      .write(cropped(image, part), { colorType: 2, filterType: 2, deflateLevel: 6, deflateStrategy: 0 })
      .toString("base64");
  return { part, before: encoded(a), after: encoded(b) };
}
