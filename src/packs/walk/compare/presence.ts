import { groupBy, memoize } from "../../../model/collections.ts";
import { lineage } from "../../../model/geometry.ts";
import { code, listOf, plural } from "../../../model/message.ts";
import { selectorOf } from "../../../model/rendered-nodes.ts";
import { type Group, groupOf, groupsIn } from "./arrangement.ts";
import { lookOf } from "./likeness.ts";
import type { Match } from "./matching.ts";
import { commonAncestor, holds, isBox, lineageBelow, overlapOf, type Row } from "./rows.ts";
import type { Sheet, Side } from "./sheet.ts";
import { isSymbol } from "./texts.ts";

const NAME_IT = `if the page has another look for that, mark it with the node's id in ${code("data-design-id")}`;

/** "the text `a`", or "the text `a`, the icon `b` and 3 more". */
export function namesOf(side: Side, rows: readonly Row[]): string {
  const ordered = [...rows.filter(({ kind }) => kind !== "divider"), ...rows.filter(({ kind }) => kind === "divider")];
  return listOf(
    ordered.map((row, at) => (at < 3 ? side.name(row) : "")),
    "and",
    3,
  );
}

/** Whether a neighbour that looks the same could as well be the one without a counterpart. */
function isAmbiguous(sheet: Sheet, key: "design" | "built", lost: readonly Row[]): boolean {
  const { nodes } = sheet[key];
  const texts = lost.filter(({ words }) => words);
  const hasTwin = (text: Row): boolean =>
    sheet.matches.some((match) => {
      const twin = match[key];
      if (match.isCertain || !twin.words || lookOf(twin) !== lookOf(text) || isSymbol(twin) !== isSymbol(text))
        return false;
      if (twin.words.key !== text.words?.key && match.design.words?.key === match.built.words?.key) return false;
      const common = commonAncestor(nodes, [twin.node, text.node]);
      const [own, other] = [text, twin].map(({ node }) => lineageBelow(nodes, node, common).at(-1) ?? common);
      const isUnder = (row: Row, top: number | undefined): boolean => lineage(nodes, row.node).includes(top ?? -1);
      const [from = 0, to = 0] = [own ?? 0, other ?? 0].sort((a, b) => a - b);
      // Something that is certain, in either of them or between them, tells them apart.
      return !sheet.matches.some(
        ({ isCertain, [key]: row }) => isCertain && ((row.node >= from && row.node <= to) || isUnder(row, to)),
      );
    });
  return texts.length > 0 && texts.every(hasTwin);
}

function reportMissing(sheet: Sheet, box: Row | undefined, run: readonly Group[], before?: Group, after?: Group): void {
  const { design } = sheet;
  const tops = run.flatMap(({ rows }) => rows);
  const lost = tops.flatMap((row) => design.within(row));
  const found = (group: Group | undefined): Match[] =>
    (group?.rows ?? []).flatMap((row) =>
      design
        .within(row)
        .flatMap((each) => sheet.matchOf(each) ?? [])
        .slice(0, 1),
    );
  const telling = (matches: Match[]): Match | undefined => matches.find(({ design: row }) => row.words) ?? matches[0];
  const [previous, next] = [telling(found(before)), telling(found(after))];
  const where =
    previous && next
      ? `between ${design.name(previous.design)} and ${design.name(next.design)}`
      : previous || next
        ? `${previous ? "after" : "before"} ${design.name((previous ?? next)?.design)}`
        : `${box ? "in" : "on"} ${design.name(box)}`;
  const isUnsure = isAmbiguous(sheet, "design", lost);
  const inner = lost.length > tops.length ? `, with ${plural(lost.length - tops.length, "part")} inside,` : "";
  const neighbour = (previous ?? next ?? sheet.matchOf(box))?.built;
  sheet.differences.push({
    kind: previous && next ? "missing-between" : "missing",
    check: "presence",
    design: tops,
    built: [],
    node:
      neighbour?.node ??
      Math.max(
        0,
        sheet.built.nodes.findIndex(({ tag }) => tag === "body"),
      ),
    suspects: [],
    amount: lost.length,
    isUnsure,
    violation: `the design has ${namesOf(design, tops)}${inner} ${where}, and the page does not${isUnsure ? "; one that looks the same may be the one that is missing" : ""}`,
    remedy: `add ${tops.length > 1 ? "them" : "it"} there; ${NAME_IT}`,
  });
}

function findMissing(sheet: Sheet): void {
  const { design } = sheet;
  const isLost = memoize((row: Row): boolean =>
    design.within(row).every((each) => !sheet.matchOf(each) && !sheet.drawnByBrowser.has(each)),
  );
  const isGone = ({ rows }: Group): boolean => rows.every(isLost);
  for (const box of [undefined, ...design.rows.filter((row) => isBox(row) && !isLost(row))]) {
    const whole = groupOf(design.nodes, design.childrenOf(box));
    if (whole && isGone(whole)) reportMissing(sheet, box, [whole]);
    for (const { parts } of groupsIn(whole).filter((group) => !isGone(group))) {
      for (let from = 0; from < parts.length; from += 1) {
        const length = parts.slice(from).findIndex((part) => !isGone(part));
        const to = length === -1 ? parts.length : from + length;
        if (to > from) reportMissing(sheet, box, parts.slice(from, to), parts[from - 1], parts[to]);
        from = to;
      }
    }
  }
}

function findExtra(sheet: Sheet): void {
  const { built } = sheet;
  const { nodes } = built;
  const isAdded = memoize((row: Row): boolean => built.within(row).every((each) => !sheet.matchOf(each)));
  const tops = built.rows.filter(
    (row) =>
      isAdded(row) &&
      built
        .around(row)
        .slice(0, 1)
        .every((box) => !isAdded(box)),
  );
  const settled = new Set(sheet.matches.flatMap(({ built: row }) => row.nodes.flatMap((node) => lineage(nodes, node))));
  // The outermost element that holds nothing of the design.
  const branches = groupBy(tops, ({ node }) => lineage(nodes, node).findLast((at) => !settled.has(at)) ?? node);
  for (const [node, rows] of branches) {
    const [first] = rows;
    if (!first) continue;
    const all = rows.flatMap((row) => built.within(row));
    const isPseudo = nodes[first.node]?.tag.startsWith("::") && rows.length === 1;
    const isMarker = rows.length === 1 && first.kind === "marker";
    const property = isMarker
      ? "list-style-type"
      : isPseudo
        ? "content"
        : first.stroke && settled.has(node)
          ? strokeProperty(first)
          : undefined;
    const isUnsure = isAmbiguous(sheet, "built", all);
    const place = built.parentOf(first) ? ` in ${sheet.design.name(sheet.matchOf(built.parentOf(first))?.design)}` : "";
    sheet.differences.push({
      kind: "extra",
      check: "presence",
      design: [],
      built: rows,
      node,
      suspects: property ? [{ node: first.node, property }] : [],
      amount: all.length,
      isUnsure,
      violation: `the page has ${namesOf(built, rows)}${isPseudo && first.words ? `, from ${code(selectorOf(nodes, first.node))},` : ""}${place}, and the design does not${isUnsure ? "; one that looks the same may be the one that is extra" : ""}`,
      remedy: isMarker
        ? `give the list ${code("list-style: none")}`
        : `remove ${rows.length > 1 ? "them" : "it"}, add ${rows.length > 1 ? "them" : "it"} to the design, or list ${code(selectorOf(nodes, isPseudo ? (nodes[node]?.parent ?? node) : node))} under the pair's ${code("ignore")}`,
    });
  }
}

export function strokeProperty({ stroke }: Row, part = "width"): string {
  return !stroke || stroke.source === "box-shadow" ? "box-shadow" : `${stroke.source}-${part}`;
}

/** Rows that are there, in another box than the design has them in. */
function findWrongContainers(sheet: Sheet): void {
  const { design, built } = sheet;
  const strays = sheet.matches.filter((match) => {
    const [wanted, actual] = [design.parentOf(match.design), built.parentOf(match.built)];
    if (wanted ? sheet.matchOf(wanted)?.built === actual && actual : !actual) return false;
    // A rule along an edge, or a badge over one, belongs to either side of it.
    if (match.design.kind === "divider" && (!wanted || sheet.matchOf(wanted)) && (!actual || sheet.matchOf(actual)))
      return false;
    const liesIn = (row: Row, box: Row | undefined): boolean =>
      !box || (overlapOf(row.box, box.box, "x") > 0 && overlapOf(row.box, box.box, "y") > 0);
    const [there, here] = [sheet.matchOf(wanted)?.built, sheet.matchOf(actual)?.design];
    const straddles =
      (wanted && !holds(wanted.box, match.design.box)) || (actual && !holds(actual.box, match.built.box));
    return !(
      straddles &&
      (!wanted || there) &&
      (!actual || here) &&
      liesIn(match.built, there) &&
      liesIn(match.design, here)
    );
  });
  const causeOf = ({ design: row, built: other }: Match): Row | string => {
    const [wanted, actual] = [design.parentOf(row), built.parentOf(other)];
    if (wanted && !sheet.matchOf(wanted)) return wanted;
    return actual && !sheet.matchOf(actual) ? actual : `${wanted?.node} ${actual?.node}`;
  };
  for (const matches of groupBy(strays, causeOf).values()) {
    const [first] = matches;
    if (!first) continue;
    const [wanted, actual] = [design.parentOf(first.design), built.parentOf(first.built)];
    const isAdded = actual !== undefined && !sheet.matchOf(actual);
    const isBare = wanted !== undefined && !sheet.matchOf(wanted);
    const rows = matches.map((match) => match.design);
    const now = !actual
      ? "bare on the screen"
      : `in ${isAdded ? built.name(actual) : design.name(sheet.matchOf(actual)?.design)}`;
    const them = rows.length > 1 ? "them" : "it";
    const wrapper = commonAncestor(
      built.nodes,
      matches.map((match) => match.built.node),
    );
    const isOwn = !/^(html|body)$/.test(built.nodes[wrapper]?.tag ?? "");
    for (const row of rows) sheet.displaced.add(row);
    sheet.differences.push({
      kind: "wrong-container",
      check: "container",
      design: isBare ? [wanted, ...rows] : rows,
      built: [...(isAdded ? [actual] : []), ...matches.map((match) => match.built)],
      node: isAdded ? actual.node : isOwn ? wrapper : first.built.node,
      suspects: [],
      amount: rows.length,
      violation: `${namesOf(design, rows)} ${rows.length > 1 ? "lie" : "lies"} ${now}, and the design has ${them} ${wanted ? `in ${design.name(wanted)}` : "bare on the screen"}`,
      remedy: isBare
        ? `put ${them} in a box with the fill, border and padding of ${design.name(wanted)}`
        : isAdded
          ? `take the fill, border and shadow off ${code(selectorOf(built.nodes, actual.node))}`
          : `move ${them} ${wanted ? `into ${design.name(wanted)}` : "out of that box"}`,
    });
  }
}

/** A box without a counterpart, whose only matched content is in boxes that have none either. */
function findEmptyShells(sheet: Sheet): void {
  const told = new Set(sheet.differences.flatMap(({ design, built }) => [...design, ...built]));
  for (const key of ["design", "built"] as const) {
    const side = sheet[key];
    for (const row of side.rows.filter((each) => !sheet.matchOf(each) && !told.has(each))) {
      const inside = side.within(row);
      const at = sheet.differences.findIndex(
        (each) => each.kind === "wrong-container" && each[key].some((other) => inside.includes(other)),
      );
      const difference = sheet.differences[at];
      if (difference) sheet.differences[at] = { ...difference, [key]: [...difference[key], row] };
    }
  }
}

/** The hard gate, in both directions and at every depth. */
export function checkPresence(sheet: Sheet): void {
  for (const row of sheet.design.rows) {
    const built = sheet.matchOf(row)?.built;
    const measured = built
      ? selectorOf(sheet.built.nodes, built.node)
      : sheet.drawnByBrowser.has(row)
        ? undefined
        : "missing";
    sheet.fill(row, { check: "presence", design: row.kind, measured, agrees: built !== undefined });
  }
  findMissing(sheet);
  findExtra(sheet);
  findWrongContainers(sheet);
  findEmptyShells(sheet);
}
