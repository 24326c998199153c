import { type Color, deltaE, labOf } from "./color.ts";

export interface Neighbour<T> {
  readonly item: T;
  readonly distance: number;
}

interface Point<T> {
  readonly item: T;
  readonly order: number;
  readonly l: number;
  readonly a: number;
  readonly b: number;
  readonly chroma: number;
}

/** ΔE2000 divides a difference in lightness by at most this. */
const LIGHTNESS_SCALE = 1.75;
/** The share of the squared differences in chroma and hue that its rotation term always leaves: 1 - sin 60°. */
const LEAST_SHARE = 0.13;

/** Colours in order of lightness, so that a search for the nearest measures few of them. */
export class ColorIndex<T extends { readonly color: Color }> {
  readonly #points: readonly Point<T>[];

  constructor(items: readonly T[]) {
    this.#points = items.map((item, order) => pointOf(item.color, item, order)).sort((p, q) => p.l - q.l);
  }

  /** The item closer than `limit` by ΔE2000 plus its `penalty`, which is never negative. Of equals, the first. */
  nearest(color: Color, limit: number, penalty: (item: T) => number): Neighbour<T> | undefined {
    const from = pointOf(color, undefined, 0);
    const points = this.#points;
    let up = this.#firstAtLeast(from.l);
    let down = up - 1;
    let best: Point<T> | undefined;
    let distance = limit;
    for (;;) {
      const [above, below] = [points[up], down < 0 ? undefined : points[down]];
      const point = above && (!below || above.l - from.l < from.l - below.l) ? above : below;
      if (!point || Math.abs(point.l - from.l) / LIGHTNESS_SCALE > distance) break;
      if (point === above) up += 1;
      else down -= 1;
      const floor = leastDeltaE(from, point);
      const extra = floor > distance ? Infinity : penalty(point.item);
      if (floor + extra > distance) continue;
      const own = deltaE(color, point.item.color) + extra;
      if (own < distance || (own === distance && best && point.order < best.order)) [best, distance] = [point, own];
    }
    return best && { item: best.item, distance };
  }

  #firstAtLeast(lightness: number): number {
    let [low, high] = [0, this.#points.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#points[middle]?.l ?? 0) < lightness) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function pointOf<T>(color: Color, item: T, order: number): Point<T> {
  const { l, a, b } = labOf(color);
  return { item, order, l, a, b, chroma: Math.hypot(1.5 * a, b) };
}

/** A floor under ΔE2000. It stretches `a` by at most a half, and scales chroma and hue down by at most `scale`. */
function leastDeltaE(p: Point<unknown>, q: Point<unknown>): number {
  const scale = 1 + (0.045 * (p.chroma + q.chroma)) / 2;
  const across = ((p.a - q.a) ** 2 + (p.b - q.b) ** 2) / scale ** 2;
  return Math.sqrt(((p.l - q.l) / LIGHTNESS_SCALE) ** 2 + LEAST_SHARE * across);
}
