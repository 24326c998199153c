import type { Rect } from "../../../model/capture.ts";
import { boundsOf, type Group, groupOf } from "./arrangement.ts";
import type { Match } from "./matching.ts";
import { type Axis, endOf, holds, isBox, middleOf, numberIn, type Row } from "./rows.ts";
import type { Sheet } from "./sheet.ts";

/** A row or a group of the design, with where its counterparts are. */
export interface Placed {
  readonly group: Group;
  readonly design: Rect;
  readonly built: Rect;
  /** With what has no counterpart in its place. */
  readonly whole: Rect;
  /** The rows that it is made of, without what they hold. */
  readonly leaves: readonly Placed[];
  readonly parts: readonly Placed[];
  /** Parts of the design that are missing, or somewhere else. */
  readonly holes: readonly Rect[];
  readonly match?: Match | undefined;
  /** What a box holds. */
  readonly content?: Placed | undefined;
  /** What the page has in a box that the design does not have there. */
  readonly intruders: readonly Rect[];
}

export function lineHeightOf({ style }: Row): number | undefined {
  return numberIn(style, "line-height") || undefined;
}

/** From one line of a text to the next. */
export function pitchOf(row: Row): number {
  return lineHeightOf(row) ?? row.box.height / (row.words?.lines ?? 1);
}

/** A text's glyphs with the leading that a line height gives them. */
function lineBox(row: Row, lineHeight: number | undefined): Rect {
  const glyphs = row.box.height - pitchOf(row) * ((row.words?.lines ?? 1) - 1);
  const leading = (lineHeight ?? glyphs) - glyphs;
  // The browser gives an odd pixel to the bottom.
  return { ...row.box, y: row.box.y - Math.floor(leading / 2), height: row.box.height + leading };
}

/**
 * Texts are compared where their glyphs are, so that a line height which only centres a label is no difference. One
 * whose type is known to differ takes the room of its own lines.
 */
function boxesOf(sheet: Sheet, match: Match, ownLines: ReadonlySet<Match>): [Rect, Rect] {
  const { design, built } = match;
  if (design.words && built.words) {
    const isOwn =
      ownLines.has(match) || built.words.lines > 1 || design.style["font-size"] !== built.style["font-size"];
    return [lineBox(design, lineHeightOf(design)), lineBox(built, lineHeightOf(isOwn ? built : design))];
  }
  const centred = (box: Rect, { width, height }: Rect): Rect => ({
    x: middleOf(box, "x") - width / 2,
    y: middleOf(box, "y") - height / 2,
    width,
    height,
  });
  // A sign in place of an icon has no size of its own to compare.
  if (built.words) return [design.box, centred(built.box, design.box)];
  if (design.words) return [centred(design.box, built.box), built.box];
  // A design may draw an icon's shapes alone, where the page has them in a box with a margin.
  const isBare = sheet.design.attribute(design, "data-sizing") !== undefined && !design.names?.[0];
  // What the edge of a frame cuts off may scroll on the page.
  const uncut = design.surface ? sheet.design.nodes[design.node]?.box : undefined;
  const apart = (a: Rect, b: Rect): number => Math.abs(a.width - b.width) + Math.abs(a.height - b.height);
  const closer = (own: Rect, other: Rect | undefined, to: Rect): Rect =>
    other && apart(other, to) < apart(own, to) ? other : own;
  return [closer(design.box, uncut, built.box), closer(built.box, isBare ? built.drawn : undefined, design.box)];
}

export function isInPlace(sheet: Sheet, row: Row): boolean {
  const match = sheet.matchOf(row);
  return (
    match !== undefined && !sheet.displaced.has(match.design) && !(match.built.isNative && match.built.kind !== "field")
  );
}

export function intrudersIn(sheet: Sheet, box: Row | undefined): Rect[] {
  const { ignored } = sheet.built.inventory;
  const strangers = sheet.built.childrenOf(box).filter((row) => !isInPlace(sheet, row));
  return [...strangers, ...ignored.filter((row) => !box || holds(box.box, row.box))].map((row) => row.box);
}

export function placeRow(sheet: Sheet, match: Match, ownLines: ReadonlySet<Match>): Placed {
  const [design, built] = boxesOf(sheet, match, ownLines);
  const { design: row } = match;
  const leaves: Placed[] = [];
  const group = { node: row.node, rows: [row], box: row.box, parts: [], axis: undefined };
  const content = isBox(row) ? placeContent(sheet, row, ownLines) : undefined;
  const intruders = isBox(match.built) ? intrudersIn(sheet, match.built) : [];
  const leaf: Placed = { group, design, built, whole: design, leaves, parts: [], holes: [], match, content, intruders };
  leaves.push(leaf);
  return leaf;
}

/** What lies in a box, or on the screen. */
export function placeContent(sheet: Sheet, box: Row | undefined, ownLines: ReadonlySet<Match>): Placed | undefined {
  const { design } = sheet;
  const ignored = design.inventory.ignored.filter((row) => !box || holds(box.box, row.box));
  const place = (group: Group): Placed | undefined => {
    const [row] = group.rows;
    const match = group.parts.length === 0 && row && isInPlace(sheet, row) ? sheet.matchOf(row) : undefined;
    if (match) return placeRow(sheet, match, ownLines);
    const all = group.parts.map(place);
    const parts = all.filter((part) => part !== undefined);
    const holes = group.parts
      .filter((_, at) => !all[at])
      .map(({ rows }) => boundsOf(rows.map((each) => (each.words ? lineBox(each, lineHeightOf(each)) : each.box))));
    if (parts.length === 0) return undefined;
    const [drawn, built] = [boundsOf(parts.map((part) => part.design)), boundsOf(parts.map((part) => part.built))];
    const [whole, leaves] = [
      boundsOf([...parts.map((part) => part.whole), ...holes]),
      parts.flatMap((part) => part.leaves),
    ];
    return { group, design: drawn, built, whole, leaves, parts, holes, intruders: [] };
  };
  const whole = groupOf(design.nodes, [...design.childrenOf(box), ...ignored]);
  return whole && place(whole);
}

/** The row of a group that reaches furthest towards one side in the design. */
export function edgeOf({ leaves }: Placed, axis: Axis, isEnd: boolean): Placed | undefined {
  const reach = ({ design }: Placed): number => (isEnd ? endOf(design, axis) : -design[axis]);
  return leaves.toSorted((a, b) => Math.round(reach(b) - reach(a)))[0];
}
