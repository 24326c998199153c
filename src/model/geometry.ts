import type { Rect, RenderedNode } from "./capture.ts";

export function intersection(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  return { x, y, width: Math.max(0, width), height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) };
}

/** The smallest rectangle around all of them. */
export function around(first: Rect, others: readonly Rect[]): Rect {
  return others.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const width = Math.max(a.x + a.width, b.x + b.width) - x;
    return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
  }, first);
}

export function areaOf({ width, height }: Rect): number {
  return width * height;
}

export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + by * 2, height: height + by * 2 };
}

/** The index itself, then that of each ancestor. */
export function lineage(nodes: readonly Pick<RenderedNode, "parent">[], index: number): number[] {
  const line: number[] = [];
  for (let at = index; at !== -1; at = nodes[at]?.parent ?? -1) line.push(at);
  return line;
}

/** The indexes below a node, which follow it in document order. */
export function descendants(nodes: readonly Pick<RenderedNode, "parent">[], index: number): number[] {
  const below: number[] = [];
  for (let at = index + 1; (nodes[at]?.parent ?? -1) >= index; at += 1) below.push(at);
  return below;
}
