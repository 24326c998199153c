import type { Rect } from "../../../model/capture.ts";
import { append, groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import { boundsOf, type Group, groupOf, groupsIn } from "./arrangement.ts";
import type { Match } from "./matching.ts";
import { type Axis, endOf, isBox, middleOf, overlapOf, type Row, sizeOf } from "./rows.ts";
import { blames, type Sheet, sidesOf } from "./sheet.ts";

/** Whether `later` has come to stand before `earlier`. What wraps onto the next line is still after it. */
function isAhead(later: Rect, earlier: Rect, axis: Axis): boolean {
  return (
    endOf(later, axis) <= earlier[axis] + 1 &&
    middleOf(later, axis) < middleOf(earlier, axis) - 1 &&
    (axis === "y" || overlapOf(later, earlier, "y") > 0)
  );
}

function placed(sheet: Sheet, { rows }: Group): Match[] {
  return rows.flatMap((row) => (sheet.displaced.has(row) ? [] : (sheet.matchOf(row) ?? [])));
}

function link(links: Map<Match, Match[]>, a: Match, b: Match): void {
  append(links, a, b);
  append(links, b, a);
}

/** For each row, those that it has changed places with. */
function crossingsIn(sheet: Sheet, whole: Group): Map<Match, Match[]> {
  const crossings = new Map<Match, Match[]>();
  for (const { parts, axis } of groupsIn(whole)) {
    const earlier: Match[] = [];
    for (const part of axis ? parts : []) {
      const matches = placed(sheet, part);
      for (const match of matches) {
        for (const other of earlier)
          if (isAhead(match.built.box, other.built.box, axis ?? "y")) link(crossings, match, other);
      }
      earlier.push(...matches);
    }
  }
  return crossings;
}

function findReordered(sheet: Sheet, whole: Group): void {
  const crossings = crossingsIn(sheet, whole);
  const counts = new Map([...crossings].map(([match, others]) => [match, others.length]));
  const travel = ({ design, built }: Match): number =>
    Math.hypot(built.box.x - design.box.x, built.box.y - design.box.y);
  const moved = new Set<Match>();
  // The fewest rows whose moving explains it all: each time, the one that crossed the most.
  while (counts.size > 0) {
    const [match, count] = [...counts].reduce((a, b) => ((b[1] - a[1] || travel(b[0]) - travel(a[0])) > 0 ? b : a));
    if (count === 0) break;
    moved.add(match);
    counts.delete(match);
    for (const other of crossings.get(match) ?? [])
      if (counts.has(other)) counts.set(other, (counts.get(other) ?? 0) - 1);
  }
  // Rows that move with their group are one move, and so are those that crossed the same rows or each other.
  for (const group of moved.size > 0 ? groupsIn(whole) : []) {
    const [first, ...others] = placed(sheet, group);
    if (!first || ![first, ...others].every((match) => moved.has(match))) continue;
    for (const other of others) link(crossings, first, other);
  }
  const moves = new Map<Match, Match>();
  for (const match of crossings.keys()) {
    const reached = moves.has(match) ? [] : [match];
    for (const each of reached) {
      if (moves.has(each)) continue;
      moves.set(each, match);
      reached.push(...(crossings.get(each) ?? []).filter((other) => !moves.has(other)));
    }
  }
  const movers = sheet.matches.filter((match) => moved.has(match));
  for (const matches of groupBy(movers, (match) => moves.get(match)).values()) {
    const first = matches.find(({ design }) => design.kind !== "divider") ?? matches[0];
    const others =
      (first && crossings.get(first)?.toSorted((a, b) => Number(moved.has(a)) - Number(moved.has(b)))) ?? [];
    const other = others.find(({ design }) => design.kind !== "divider") ?? others[0];
    if (!first || !other) continue;
    const isEarly = whole.rows.indexOf(first.design) > whole.rows.indexOf(other.design);
    const axis = overlapOf(first.built.box, other.built.box, "y") > 0 ? "x" : "y";
    const [is, wanted] = first.built.box[axis] < other.built.box[axis] ? ["before", "after"] : ["after", "before"];
    const [node, holder] = [sheet.holderOf(matches), sheet.holderOf([first, other])];
    const isReversed = sheet.built.nodes[holder]?.style["flex-direction"]?.endsWith("reverse");
    const [design, built] = sidesOf(matches);
    for (const row of design) sheet.displaced.add(row);
    const suspects = [
      ...blames(isReversed ? [holder] : [], ["flex-direction"]),
      ...blames(isEarly === first.built.node > other.built.node ? [node, other.built.node] : [], ["order"]),
    ];
    const [neighbour, isOne] = [sheet.design.name(other.design), design.length === 1];
    const violation = `${sheet.design.names(design)} ${isOne ? "comes" : "come"} ${is} ${neighbour}, and in the design ${wanted} it`;
    const more = { design, built, suspects, node: node === holder ? first.built.node : node, amount: design.length };
    sheet.report({}, "order", violation, `move ${isOne ? "it" : "them"} ${wanted} ${neighbour}`, {
      kind: "reordered",
      ...more,
    });
  }
}

/** A row that has become a column, or the reverse, is one deviation. */
function findTurned(sheet: Sheet, whole: Group, isDisturbed: boolean): void {
  for (const { parts, axis } of groupsIn(whole).reverse()) {
    const across = axis === "x" ? "y" : "x";
    const present = (axis ? parts : []).map((part) => placed(sheet, part)).filter((matches) => matches.length > 0);
    const boxes = (side: "design" | "built") =>
      present.map((matches) => boundsOf(matches.map((match) => match[side].box)));
    const [drawn, built] = [boxes("design"), boxes("built")];
    const at = built.findIndex((box, index) => {
      const [before, was, wasBefore] = [built[index - 1], drawn[index], drawn[index - 1]];
      if (!before || !was || !wasBefore || !axis || overlapOf(was, wasBefore, across) <= 0) return false;
      const isBeside = overlapOf(box, before, across) <= 0.5;
      return isBeside && box[axis] < endOf(before, axis) - 0.5 * Math.min(sizeOf(box, axis), sizeOf(before, axis));
    });
    const [first, previous] = [present[at]?.[0], present[at - 1]?.[0]];
    if (!first || !previous) continue;
    for (const { design } of present.flat()) sheet.displaced.add(design);
    // In a grid, the rest close up on one that is missing.
    if (isDisturbed) continue;
    const [is, wanted, direction] = axis === "x" ? ["below", "beside", "row"] : ["beside", "below", "column"];
    const suspects = blames(
      [sheet.holderOf([first, previous])],
      ["flex-direction", "grid-template-columns", "flex-wrap", "display"],
    );
    const violation = `${sheet.design.name(first.design)} stands ${is} ${sheet.design.name(previous.design)}, and in the design ${wanted} it`;
    const remedy = `lay them out as a ${direction}, as with ${code(`flex-direction: ${direction}`)}`;
    sheet.report(first, "direction", violation, remedy, { suspects });
  }
}

export function checkOrder(sheet: Sheet): void {
  const { design, built } = sheet;
  for (const box of [undefined, ...design.rows.filter(isBox)]) {
    const children = design.childrenOf(box);
    const whole = groupOf(design.nodes, children);
    if (!whole) continue;
    findReordered(sheet, whole);
    const isOut = (row: Row): boolean => !sheet.matchOf(row) || sheet.displaced.has(row);
    findTurned(sheet, whole, [...children, ...built.childrenOf(sheet.matchOf(box)?.built)].some(isOut));
  }
}
