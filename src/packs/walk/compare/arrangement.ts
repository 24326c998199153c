import type { Rect, RenderedNode } from "../../../model/capture.ts";
import { groupBy } from "../../../model/collections.ts";
import { around } from "../../../model/geometry.ts";
import { type Axis, commonAncestor, endOf, lineageBelow, numberIn, type Row, sizeOf } from "./rows.ts";

/** A row, or rows that the design lays out together. A page need not have the same wrappers. */
export interface Group {
  readonly node: number;
  readonly rows: readonly Row[];
  readonly box: Rect;
  /** Empty for one row. */
  readonly parts: readonly Group[];
  /** Along which its parts follow each other. Undefined when they overlap. */
  readonly axis: Axis | undefined;
}

type Sizing = "hug" | "fill" | "fixed";

export function boundsOf(boxes: readonly Rect[]): Rect {
  return around(boxes[0] ?? { x: 0, y: 0, width: 0, height: 0 }, boxes);
}

/** Runs of parts that do not reach far into each other. Tight lines of text and stacked avatars overlap a little. */
function bandsOf(parts: readonly Group[], axis: Axis): Group[][] {
  const bands: Group[][] = [];
  let reach: Rect | undefined;
  for (const part of parts.toSorted((a, b) => a.box[axis] - b.box[axis])) {
    const { box } = part;
    const isApart = !reach || endOf(reach, axis) - box[axis] <= 0.4 * Math.min(sizeOf(reach, axis), sizeOf(box, axis));
    if (isApart) bands.push([part]);
    else bands.at(-1)?.push(part);
    reach = isApart || !reach ? box : around(reach, [box]);
  }
  return bands;
}

function arranged(node: number, parts: readonly Group[], axes: readonly Axis[]): Group {
  const [only] = parts;
  if (only && parts.length === 1) return only;
  const whole = { node, rows: parts.flatMap(({ rows }) => rows), box: boundsOf(parts.map(({ box }) => box)) };
  const cuts = axes.map((axis) => ({ axis, bands: bandsOf(parts, axis) }));
  const cut =
    cuts.find(({ bands }) => bands.length === parts.length) ??
    cuts.findLast(({ bands, axis }) => axis === "y" && bands.length > 1) ??
    cuts.find(({ bands }) => bands.length > 1);
  return cut
    ? { ...whole, axis: cut.axis, parts: cut.bands.map((band) => arranged(node, band, axes)) }
    : { ...whole, axis: undefined, parts };
}

/** Rows that lie in one box, grouped by their wrappers and then by where they stand. */
export function groupOf(nodes: readonly RenderedNode[], rows: readonly Row[]): Group | undefined {
  const [first] = rows;
  if (!first) return undefined;
  if (rows.length === 1) return { node: first.node, rows, box: first.box, parts: [], axis: undefined };
  const node = commonAncestor(
    nodes,
    rows.map((row) => row.node),
  );
  const branches = groupBy(rows, (row): Row | number => lineageBelow(nodes, row.node, node).at(-1) ?? row);
  const { display = "", "flex-direction": direction = "" } = nodes[node]?.style ?? {};
  const axes: Axis[] = display.includes("flex") && direction.startsWith("row") ? ["x", "y"] : ["y", "x"];
  return arranged(
    node,
    [...branches.values()].flatMap((branch) => groupOf(nodes, branch) ?? []),
    axes,
  );
}

export function groupsIn(group: Group | undefined): Group[] {
  const all = group ? [group] : [];
  for (const each of all) all.push(...each.parts);
  return all;
}

/** The room inside a node's padding. */
export function roomIn({ box, style }: RenderedNode, axis: Axis): number {
  const sides = axis === "x" ? ["left", "right"] : ["top", "bottom"];
  return sides.reduce(
    (room, side) => room - numberIn(style, `padding-${side}`) - numberIn(style, `border-${side}-width`),
    sizeOf(box, axis),
  );
}

/** What sets a node's size. A design tool may say so. Otherwise it is read off the boxes. */
export function sizingOf(nodes: readonly RenderedNode[], index: number, axis: Axis, content: Rect | undefined): Sizing {
  const [node, parent] = [nodes[index], nodes[nodes[index]?.parent ?? -1]];
  if (!node) return "fixed";
  const said = node.attributes["data-sizing"]?.split(" ")[axis === "x" ? 0 : 1];
  if (said === "hug" || said === "fill" || said === "fixed") return said;
  const isAlong = parent?.style["flex-direction"]?.startsWith(axis === "x" ? "row" : "column");
  if (isAlong && numberIn(node.style, "flex-grow") > 0) return "fill";
  if (axis === "x" && parent && (parent.style.display?.includes("grid") || node.box.width >= roomIn(parent, axis) - 1))
    return "fill";
  const leading =
    axis === "y" ? Math.max(0, numberIn(node.style, "line-height") - numberIn(node.style, "font-size")) : 0;
  return content && roomIn(node, axis) - sizeOf(content, axis) <= leading + 1 ? "hug" : "fixed";
}
