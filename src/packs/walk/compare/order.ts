import type { Rect } from "../../../model/capture.ts";
import { append, groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import { boundsOf, type Group, groupOf, groupsIn } from "./arrangement.ts";
import type { Match } from "./matching.ts";
import { namesOf } from "./presence.ts";
import { type Axis, commonAncestor, endOf, isBox, middleOf, overlapOf, type Row, sizeOf } from "./rows.ts";
import type { Sheet } from "./sheet.ts";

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

/** For each row, those that it has changed places with. */
function crossingsIn(sheet: Sheet, whole: Group): Map<Match, Match[]> {
  const crossings = new Map<Match, Match[]>();
  for (const { parts, axis } of groupsIn(whole)) {
    const earlier: Match[] = [];
    for (const part of axis ? parts : []) {
      const matches = placed(sheet, part);
      for (const match of matches) {
        for (const other of earlier.filter(({ built }) => isAhead(match.built.box, built.box, axis ?? "y"))) {
          append(crossings, match, other);
          append(crossings, other, match);
        }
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
    for (const other of others) {
      append(crossings, first, other);
      append(crossings, other, first);
    }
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
  for (const matches of groupBy(
    sheet.matches.filter((match) => moved.has(match)),
    (match) => moves.get(match),
  ).values()) {
    const first = matches.find(({ design }) => design.kind !== "divider") ?? matches[0];
    const others = ((first && crossings.get(first)) ?? []).toSorted(
      (a, b) => Number(moved.has(a)) - Number(moved.has(b)),
    );
    const other = others.find(({ design }) => design.kind !== "divider") ?? others[0];
    if (!first || !other) continue;
    const isEarly = whole.rows.indexOf(first.design) > whole.rows.indexOf(other.design);
    const axis = overlapOf(first.built.box, other.built.box, "y") > 0 ? "x" : "y";
    const [is, wanted] = first.built.box[axis] < other.built.box[axis] ? ["before", "after"] : ["after", "before"];
    const node = commonAncestor(
      sheet.built.nodes,
      matches.map(({ built }) => built.node),
    );
    const holder = commonAncestor(sheet.built.nodes, [first.built.node, other.built.node]);
    const isReversed = sheet.built.nodes[holder]?.style["flex-direction"]?.endsWith("reverse");
    const rows = matches.map(({ design }) => design);
    for (const row of rows) sheet.displaced.add(row);
    sheet.differences.push({
      kind: "reordered",
      check: "order",
      design: rows,
      built: matches.map(({ built }) => built),
      node: node === holder ? first.built.node : node,
      suspects: [
        ...(isReversed ? [{ node: holder, property: "flex-direction" }] : []),
        ...(isEarly === first.built.node > other.built.node ? [node, other.built.node] : []).map((at) => ({
          node: at,
          property: "order",
        })),
      ],
      amount: rows.length,
      violation: `${namesOf(sheet.design, rows)} ${rows.length > 1 ? "come" : "comes"} ${is} ${sheet.design.name(other.design)}, and in the design ${wanted} it`,
      remedy: `move ${rows.length > 1 ? "them" : "it"} ${wanted} ${sheet.design.name(other.design)}`,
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
    const holder = commonAncestor(sheet.built.nodes, [first.built.node, previous.built.node]);
    const [is, wanted] = axis === "x" ? ["below", "beside"] : ["beside", "below"];
    sheet.report(first, {
      check: "direction",
      suspects: ["flex-direction", "grid-template-columns", "flex-wrap", "display"].map((property) => ({
        node: holder,
        property,
      })),
      violation: `${sheet.design.name(first.design)} stands ${is} ${sheet.design.name(previous.design)}, and in the design ${wanted} it`,
      remedy: `lay them out as a ${axis === "x" ? "row" : "column"}, as with ${code(`flex-direction: ${axis === "x" ? "row" : "column"}`)}`,
    });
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
