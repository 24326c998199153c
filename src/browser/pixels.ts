import { PNG } from "pngjs";
import type { Capture, Rect, View } from "../model/capture.ts";
import { areaOf, around, intersection } from "../model/geometry.ts";
import { type Color, toHex } from "../syntax/values/color.ts";
import type { Tab } from "./tab.ts";

/** A screenshot, addressed in the page's own coordinates. */
export class Raster {
  readonly part: Rect;
  readonly #image: PNG;

  constructor(part: Rect, png: string) {
    this.part = part;
    this.#image = PNG.sync.read(Buffer.from(png, "base64"), { checkCRC: false });
  }

  /** As 0xRRGGBB. */
  at(x: number, y: number): number {
    const { data, width, height } = this.#image;
    return data.readUIntBE(
      (Math.min(y - this.part.y, height - 1) * width + Math.min(x - this.part.x, width - 1)) * 4,
      3,
    );
  }

  /** Calls `visit` for each whole pixel that lies in both the rectangle and the picture. */
  each(rect: Rect, visit: (x: number, y: number) => void): void {
    const { x, y, width, height } = intersection(rect, this.part);
    for (let row = Math.ceil(y); row < Math.floor(y + height); row += 1)
      for (let column = Math.ceil(x); column < Math.floor(x + width); column += 1) visit(column, row);
  }
}

export function toColor(pixel: number): Color {
  return { mode: "rgb", r: (pixel >> 16) / 255, g: ((pixel >> 8) & 255) / 255, b: (pixel & 255) / 255, alpha: 1 };
}

/** The largest difference in one channel. */
export function distance(a: number, b: number): number {
  return Math.max(...[16, 8, 0].map((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255))));
}

/** The whole pixels around a rectangle, as far as they lie within the bounds. */
export function wholePixels(rect: Rect, bounds: Rect): Rect {
  const { x, y, width, height } = intersection(rect, bounds);
  return {
    x: Math.floor(x),
    y: Math.floor(y),
    width: Math.ceil(x + width) - Math.floor(x),
    height: Math.ceil(y + height) - Math.floor(y),
  };
}

export function isBeyond({ x, y, width, height }: Rect, view: View): boolean {
  return x + width > view.width || y + height > view.height;
}

export async function photograph(tab: Tab, part: Rect, view: View): Promise<Raster> {
  return new Raster(part, await tab.screenshot(part, "png", isBeyond(part, view)));
}

const TALLEST_TILE = 4000;

/** Groups things by the tile of the page that holds them, so that no one screenshot is large. */
export function tiles<T>(items: readonly T[], boxOf: (item: T) => Rect, page: Rect): { part: Rect; items: T[] }[] {
  const groups: { part: Rect; items: T[] }[] = [];
  const placed = items.map((item) => ({ item, box: wholePixels(boxOf(item), page) }));
  for (const { item, box } of placed.sort((a, b) => a.box.y - b.box.y)) {
    if (areaOf(box) === 0) continue;
    const last = groups.at(-1);
    if (last && box.y + box.height - last.part.y <= TALLEST_TILE) {
      last.part = around(last.part, [box]);
      last.items.push(item);
    } else groups.push({ part: { ...box, height: Math.min(box.height, TALLEST_TILE) }, items: [item] });
  }
  return groups;
}

const COMMONEST = 48;

export async function paletteOf(tab: Tab, view: View): Promise<Capture["palette"]> {
  const screen = tab.held ?? { x: 0, y: 0, width: view.width, height: view.height };
  const raster = await photograph(tab, screen, view);
  const counts = new Map<number, number>();
  raster.each(screen, (x, y) => {
    // Every fourth pixel gives the same shares.
    if ((x | y) & 1) return;
    const pixel = raster.at(x, y);
    counts.set(pixel, (counts.get(pixel) ?? 0) + 4);
  });
  const commonest = [...counts].sort(([a, m], [b, n]) => n - m || a - b).slice(0, COMMONEST);
  return commonest.map(([pixel, count]) => ({ color: toHex(toColor(pixel)), share: count / areaOf(screen) }));
}
