import type { Rect, RenderedNode, Style } from "../../../model/capture.ts";
import { intersection, lineage } from "../../../model/geometry.ts";
import type { Color } from "../../../syntax/values/color.ts";

/** What a snapshot does not hold of a field or a picture. */
export interface Detail {
  /** The text that a field shows, and its size. */
  readonly shown?: { readonly text: string; readonly color: string; readonly width: number; readonly height: number };
  /** The bounds of an `<svg>`'s shapes without their strokes, from its own corner. */
  readonly shapes?: Rect;
  /** A control's name from something that is not displayed. */
  readonly label?: string;
  /** A picture's own size. It is 0 by 0 when the picture did not load. */
  readonly natural?: { readonly width: number; readonly height: number };
}

/** One side as the browser measured it. */
export interface Screen {
  readonly nodes: readonly RenderedNode[];
  readonly details: ReadonlyMap<number, Detail>;
  /** The element that is walked, or -1 for the whole page. */
  readonly root: number;
  readonly ignored: ReadonlySet<number>;
  /** The root's box, or the viewport. */
  readonly box: Rect;
  /** As CSS. */
  readonly canvas: string;
}

export interface Stroke {
  readonly width: number;
  readonly color: Color;
  readonly style: string;
  /** What it was written as: `border-top`, `outline` or `box-shadow`. */
  readonly source: string;
}

export interface Shadow {
  readonly color: Color;
  /** Across, down, blur and spread. */
  readonly lengths: readonly number[];
  readonly inset: boolean;
}

/** What a box paints. Sides go clockwise from the top, and corners from the top left. */
export interface Surface {
  readonly fill: Color;
  readonly gradient: string | undefined;
  readonly strokes: readonly (Stroke | undefined)[];
  readonly radii: readonly number[];
  readonly shadows: readonly Shadow[];
}

export interface Words {
  readonly text: string;
  /** Equal for texts that differ only in case, spaces or the style of their quotes. */
  readonly key: string;
  readonly lines: number;
  /** The length of all its lines together. */
  readonly length: number;
  /** The block whose lines it runs in. */
  readonly flow: number;
  /** Its place among the runs of that block. */
  readonly run: number;
  readonly isCut: boolean;
}

type RowKind = "text" | "icon" | "image" | "field" | "button" | "container" | "shape" | "divider" | "marker";

/** One line of the inventory: something that can be seen. */
export interface Row {
  readonly kind: RowKind;
  readonly node: number;
  /** With the nodes that paint the same box, or that hold the rest of its text. */
  readonly nodes: readonly number[];
  /** Its painted bounds. */
  readonly box: Rect;
  readonly style: Style;
  /** The opaque colour behind it. */
  readonly ground: Color;
  readonly opacity: number;
  readonly surface?: Surface | undefined;
  readonly words?: Words | undefined;
  /** The colour of a text, a divider, or an icon that has just one. */
  readonly ink?: Color | undefined;
  /** The runs that a text was joined from. */
  readonly runs?: readonly Row[] | undefined;
  readonly isMulticoloured?: boolean | undefined;
  /** What an icon's library calls it. A renamed icon often carries both names. */
  readonly names?: readonly string[] | undefined;
  /** The bounds of an icon's shapes. */
  readonly drawn?: Rect | undefined;
  /** The stroke that a divider is drawn as. */
  readonly stroke?: Stroke | undefined;
  /** It cannot be told from its ground, and counts only as the counterpart of something that can. */
  readonly isFaint?: boolean | undefined;
  /** The other side need not have it: a frame's own outline, or the arrow of a native select. */
  readonly isOptional?: boolean | undefined;
  /** The browser draws it, so its styles say nothing of its look. */
  readonly isNative?: boolean | undefined;
}

export interface Inventory {
  readonly screen: Screen;
  readonly rows: readonly Row[];
  /** The colour of the screen itself, and the nodes that may paint it, innermost first. */
  readonly backdrop: Readonly<{ color: Color; gradient: string | undefined; nodes: readonly number[] }>;
  /** The boxes of what was left out on request. */
  readonly ignored: readonly Row[];
  readonly isTruncated: boolean;
}

/** What all the rows of one node have in common. */
export function baseRow(node: number, { box, clip, style, opacity }: RenderedNode, ground: Color): Omit<Row, "kind"> {
  return { node, nodes: [node], box: intersection(box, clip), style, ground, opacity };
}

export type Axis = "x" | "y";

export function sizeOf(box: Rect, axis: Axis): number {
  return axis === "x" ? box.width : box.height;
}

export function endOf(box: Rect, axis: Axis): number {
  return box[axis] + sizeOf(box, axis);
}

export function middleOf(box: Rect, axis: Axis): number {
  return box[axis] + sizeOf(box, axis) / 2;
}

/** Negative when they are apart. */
export function overlapOf(a: Rect, b: Rect, axis: Axis): number {
  return Math.min(endOf(a, axis), endOf(b, axis)) - Math.max(a[axis], b[axis]);
}

export function holds(outer: Rect, inner: Rect, slack = 1): boolean {
  return (["x", "y"] as const).every(
    (axis) => inner[axis] >= outer[axis] - slack && endOf(inner, axis) <= endOf(outer, axis) + slack,
  );
}

export function holdsMiddle(outer: Rect, inner: Rect): boolean {
  const [x, y] = [middleOf(inner, "x"), middleOf(inner, "y")];
  return x >= outer.x && x <= outer.x + outer.width && y >= outer.y && y <= outer.y + outer.height;
}

/** Something that other rows can lie in. A blurred glow has no edges to hold them. */
export function isBox({ kind, surface, style }: Row): boolean {
  return surface !== undefined && kind !== "icon" && kind !== "divider" && !/blur\(\d\d/.test(style.filter ?? "");
}

export function numberIn(style: Style | undefined, property: string): number {
  return Number.parseFloat(style?.[property] ?? "") || 0;
}

/** The nearest node that is, or holds, each of these. */
export function commonAncestor(nodes: readonly RenderedNode[], members: readonly number[]): number {
  let common = members[0] ?? -1;
  for (let other of members) {
    // A parent comes before its children.
    while (other !== common) {
      if (other > common) other = nodes[other]?.parent ?? -1;
      else common = nodes[common]?.parent ?? -1;
    }
  }
  return common;
}

/** A node and its ancestors, as far as they lie below `top`. */
export function lineageBelow(nodes: readonly RenderedNode[], index: number, top: number): number[] {
  return lineage(nodes, index).filter((at) => at > top);
}

export function px(length: number): string {
  return `${Number(length.toFixed(Math.abs(length) < 4 ? 2 : 1))}px`;
}
