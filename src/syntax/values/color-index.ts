import type { Lab65 } from "culori";
import { type Color, deltaE, labOf } from "./color.ts";

export interface Neighbour<T> {
  readonly item: T;
  readonly distance: number;
}

interface Point<T> extends Lab65 {
  readonly item: T;
  readonly order: number;
  readonly chroma: number;
}

type Axis = "l" | "a" | "b";

/** ΔE2000 divides a difference in lightness by at most this. */
const LIGHTNESS_SCALE = 1.75;
/** The share of the squared differences in chroma and hue that its rotation term always leaves: 1 - sin 60°. */
const LEAST_SHARE = 0.13;
/** Lightness is cut twice as often, since it rules out the most. */
const AXES: readonly Axis[] = ["l", "a", "l", "b"];
const FEW = 8;

/** Colours in a k-d tree over CIELAB, so that a search for the nearest measures few of them. */
export class ColorIndex<T extends { readonly color: Color }> {
  /** Each range has its median in the middle, by the axis of its depth. */
  readonly #points: readonly Point<T>[];

  constructor(items: readonly T[]) {
    this.#points = arranged(
      items.map((item, order) => pointOf(item.color, item, order)),
      0,
    );
  }

  /** The item closer than `limit` by ΔE2000 plus its `penalty`, which is never negative. Of equals, the first. */
  nearest(color: Color, limit: number, penalty: (item: T) => number): Neighbour<T> | undefined {
    const from = pointOf(color, undefined, 0);
    let best: Point<T> | undefined;
    let distance = limit;
    const measure = (point: Point<T>): void => {
      const floor = leastDeltaE(from, point);
      const extra = floor > distance ? Infinity : penalty(point.item);
      if (floor + extra > distance) return;
      const own = deltaE(from, point) + extra;
      if (own < distance || (own === distance && best && point.order < best.order)) [best, distance] = [point, own];
    };
    const search = (start: number, end: number, depth: number): void => {
      if (end - start <= FEW) {
        for (let at = start; at < end; at += 1) measure(this.#points[at] as Point<T>);
        return;
      }
      const middle = (start + end) >> 1;
      const median = this.#points[middle] as Point<T>;
      const axis = AXES[depth % AXES.length] as Axis;
      const gap = from[axis] - median[axis];
      search(gap < 0 ? start : middle + 1, gap < 0 ? middle : end, depth + 1);
      if (leastAcross(from, axis, Math.abs(gap)) > distance) return;
      measure(median);
      search(gap < 0 ? middle + 1 : start, gap < 0 ? end : middle, depth + 1);
    };
    search(0, this.#points.length, 0);
    return best && { item: best.item, distance };
  }
}

function arranged<T>(points: Point<T>[], depth: number): Point<T>[] {
  if (points.length <= FEW) return points;
  const axis = AXES[depth % AXES.length] as Axis;
  const middle = points.sort((p, q) => p[axis] - q[axis]).length >> 1;
  const [low, high] = [points.slice(0, middle), points.slice(middle + 1)];
  return arranged(low, depth + 1).concat(points[middle] as Point<T>, arranged(high, depth + 1));
}

function pointOf<T>(color: Color, item: T, order: number): Point<T> {
  const { l, a, b } = labOf(color);
  return { mode: "lab65", item, order, l, a, b, chroma: Math.hypot(1.5 * a, b) };
}

/** A floor under ΔE2000. It stretches `a` by at most a half, and scales chroma and hue down by at most `scale`. */
function leastDeltaE(p: Point<unknown>, q: Point<unknown>): number {
  const scale = 1 + (0.045 * (p.chroma + q.chroma)) / 2;
  const across = ((p.a - q.a) ** 2 + (p.b - q.b) ** 2) / scale ** 2;
  return Math.sqrt(((p.l - q.l) / LIGHTNESS_SCALE) ** 2 + LEAST_SHARE * across);
}

/** The least of `leastDeltaE` for any colour that lies `gap` or more away along an axis. */
function leastAcross({ chroma }: Point<unknown>, axis: Axis, gap: number): number {
  return axis === "l" ? gap / LIGHTNESS_SCALE : (Math.sqrt(LEAST_SHARE) * gap) / (1 + 0.045 * (chroma + 0.75 * gap));
}
