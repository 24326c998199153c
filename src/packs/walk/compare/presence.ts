import { groupBy, memoize } from "../../../model/collections.ts";
import { lineage } from "../../../model/geometry.ts";
import { code, plural } from "../../../model/message.ts";
import { selectorOf } from "../../../model/rendered-nodes.ts";
import { type Group, groupOf, groupsIn } from "./arrangement.ts";
import { lookOf } from "./likeness.ts";
import type { Match } from "./matching.ts";
import { commonAncestor, holds, isBox, lineageBelow, overlapOf, type Row } from "./rows.ts";
import { about, blames, type Difference, type Sheet, sidesOf } from "./sheet.ts";
import type { Side } from "./side.ts";
import { strokeProperty } from "./surfaces.ts";
import { isSymbol } from "./texts.ts";

const BARE = "bare on the screen";
const NAME_IT = `if the page has another look for that, mark it with the node's id in ${code("data-design-id")}`;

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
  const [previous, next] = [before, after].map((group) => {
    const found = group?.rows.flatMap(
      (row) => design.within(row).flatMap((each) => sheet.matchOf(each) ?? [])[0] ?? [],
    );
    return found?.find((match) => match.design.words) ?? found?.[0];
  });
  const [from, to] = [previous, next].map((match) => match && design.name(match.design));
  const where =
    from && to
      ? `between ${from} and ${to}`
      : from
        ? `after ${from}`
        : to
          ? `before ${to}`
          : `${box ? "in" : "on"} ${design.name(box)}`;
  const isUnsure = isAmbiguous(sheet, "design", lost);
  const inner = lost.length > tops.length ? `, with ${plural(lost.length - tops.length, "part")} inside,` : "";
  const node =
    (previous ?? next ?? sheet.matchOf(box))?.built.node ?? sheet.built.nodes.findIndex(({ tag }) => tag === "body");
  const violation = `the design has ${design.names(tops)}${inner} ${where}, and the page does not${isUnsure ? "; one that looks the same may be the one that is missing" : ""}`;
  const more = { design: lost, node: Math.max(0, node), amount: lost.length, isUnsure };
  const remedy = `add ${tops.length > 1 ? "them" : "it"} there; ${NAME_IT}`;
  sheet.report({}, "presence", violation, remedy, { kind: from && to ? "missing-between" : "missing", ...more });
}

/** A border of a box that one side lacks, around content that both have, is told with that box. */
function isEdgeOfShell(sheet: Sheet, side: Side, row: Row): boolean {
  const box = side.parentOf(row);
  if (!row.stroke || box?.node !== row.node || sheet.matchOf(box)) return false;
  return side.within(box).some((each) => sheet.matchOf(each));
}

function findMissing(sheet: Sheet): void {
  const { design } = sheet;
  const isLost = memoize(
    (row: Row): boolean =>
      design.within(row).every((each) => !sheet.matchOf(each) && !sheet.drawnByBrowser.has(each)) &&
      !isEdgeOfShell(sheet, design, row),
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
  const isAdded = memoize(
    (row: Row): boolean => built.within(row).every((each) => !sheet.matchOf(each)) && !isEdgeOfShell(sheet, built, row),
  );
  const tops = built.rows.filter((row) => isAdded(row) && !built.around(row).slice(0, 1).some(isAdded));
  const settled = new Set(sheet.matches.flatMap(({ built: row }) => row.nodes.flatMap((node) => lineage(nodes, node))));
  // The outermost element that holds nothing of the design.
  const branches = groupBy(tops, ({ node }) => lineage(nodes, node).findLast((at) => !settled.has(at)) ?? node);
  for (const [node, rows] of branches) {
    const [first] = rows;
    if (!first) continue;
    const all = rows.flatMap((row) => built.within(row));
    const isPseudo = nodes[first.node]?.tag.startsWith("::") && rows.length === 1;
    const isMarker = rows.length === 1 && first.kind === "marker";
    const isEdge = first.stroke && settled.has(node);
    const properties = isMarker
      ? ["list-style-type"]
      : isPseudo
        ? ["content"]
        : isEdge
          ? [strokeProperty(first.stroke)]
          : [];
    const isUnsure = isAmbiguous(sheet, "built", all);
    const place = built.parentOf(first) ? ` in ${sheet.design.name(sheet.matchOf(built.parentOf(first))?.design)}` : "";
    const violation = `the page has ${built.names(rows)}${isPseudo && first.words ? `, from ${code(selectorOf(nodes, first.node))},` : ""}${place}, and the design does not${isUnsure ? "; one that looks the same may be the one that is extra" : ""}`;
    const them = rows.length > 1 ? "them" : "it";
    const remedy = isMarker
      ? `give the list ${code("list-style: none")}`
      : `remove ${them}, or add ${them} to the design`;
    // To leave out an element that has a designed part would hide that too.
    const canIgnore = !settled.has(node) && !nodes[node]?.tag.startsWith("::");
    const more = {
      built: rows,
      node,
      suspects: blames([first.node], properties),
      amount: all.length,
      isUnsure,
      canIgnore,
    };
    sheet.report({}, "presence", violation, remedy, { kind: "extra", ...more });
  }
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
    const isPaired = (!wanted || there) && (!actual || here);
    return !(straddles && isPaired && liesIn(match.built, there) && liesIn(match.design, here));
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
    const [rows, counterparts] = sidesOf(matches);
    const now = actual ? `in ${isAdded ? built.name(actual) : design.name(sheet.matchOf(actual)?.design)}` : BARE;
    const [them, wrapper] = [rows.length > 1 ? "them" : "it", sheet.holderOf(matches)];
    const isOwn = !/^(html|body)$/.test(built.nodes[wrapper]?.tag ?? "");
    for (const row of rows) sheet.displaced.add(row);
    const violation = `${design.names(rows)} ${rows.length > 1 ? "lie" : "lies"} ${now}, and the design has ${them} ${wanted ? `in ${design.name(wanted)}` : BARE}`;
    const remedy = isBare
      ? `put ${them} in a box with the fill, border and padding of ${design.name(wanted)}`
      : isAdded
        ? `take the fill, border and shadow off that ${code(selectorOf(built.nodes, actual.node))}`
        : `move ${them} ${wanted ? `into ${design.name(wanted)}` : "out of that box"}`;
    const unpaired = (side: Side, row: Row): Row[] => side.around(row).filter((box) => !sheet.matchOf(box));
    sheet.report({}, "container", violation, remedy, {
      kind: "wrong-container",
      design: [...unpaired(design, first.design), ...rows],
      built: [...unpaired(built, first.built), ...counterparts],
      node: isAdded ? actual.node : isOwn ? wrapper : first.built.node,
      amount: rows.length,
    });
  }
}

export function fillPresence(sheet: Sheet): void {
  for (const row of sheet.design.rows) {
    const built = sheet.matchOf(row)?.built;
    const measured = built ? selectorOf(sheet.built.nodes, built.node) : "missing";
    sheet.fill(row, "presence", [row.kind, sheet.drawnByBrowser.has(row) ? undefined : measured], built !== undefined);
  }
}

/** The hard gate, in both directions and at every depth. */
export function checkPresence(sheet: Sheet): void {
  findMissing(sheet);
  findExtra(sheet);
  findWrongContainers(sheet);
}

/** Each text or icon whose counterpart is only a guess, as it would be reported if the base shows it to be lost. */
export function standInsOf({ matches, design: drawn, built: shown }: Sheet): Difference[] {
  const guesses = matches.filter(
    ({ isCertain, design, built }) => !isCertain && (design.kind === "icon" || design.words?.key !== built.words?.key),
  );
  return guesses.map((match) => {
    const violation = `the design has ${drawn.name(match.design)}, and this change takes it off the page; ${shown.name(match.built)}, which the design does not have, now stands in its place`;
    return about(match, "presence", violation, "put it back", {
      kind: "missing",
      standIn: shown.signatureOf(match.built),
    });
  });
}
