import { groupBy, unique } from "../../../model/collections.ts";
import { code, listOf, plural } from "../../../model/message.ts";
import { sizingOf } from "./arrangement.ts";
import { changeOf, isOff, type Length } from "./causes.ts";
import { Layout } from "./layout.ts";
import type { Match } from "./matching.ts";
import { edgeOf, lineHeightOf, type Placed } from "./placement.ts";
import { type Axis, commonAncestor, endOf, middleOf, overlapOf, px, sizeOf, startOf } from "./rows.ts";
import type { Sheet } from "./sheet.ts";
import { sideOf, suspectsOfGap, suspectsOfInset, suspectsOfSize } from "./suspects.ts";

const MOST_LINE_HEIGHTS = 8;

function checkOf({ role, axis }: Length): string {
  if (role === "size") return axis === "x" ? "width" : "height";
  return role === "gap" ? `gap ${axis === "x" ? "before" : "above"}` : `${sideOf(axis, role === "trail")} inset`;
}

function matchAt({ item, axis, role }: Length): Match | undefined {
  return edgeOf(item, axis, role === "trail")?.match;
}

/** An inset as it reads from the box that can be seen, whichever wrapper it was measured in. */
function figuresOf(sheet: Sheet, length: Length): [number, number] {
  const { role, axis, item, owner } = length;
  if (role === "size" || role === "gap") return [length.design, length.built];
  const box = owner?.design ?? sheet.design.inventory.screen.box;
  const design = role === "lead" ? item.design[axis] - box[axis] : endOf(box, axis) - endOf(item.design, axis);
  return [design, design + changeOf(length)];
}

/** A line height is a deviation where it shows: over several lines, or by moving what is around it. */
function withLineHeights(sheet: Sheet, axes: readonly Axis[]): Layout {
  const describe = (match: Match, side: "design" | "built"): string => {
    const height = lineHeightOf(match[side]);
    return height ? px(height) : "normal";
  };
  const texts = sheet.matches.filter(({ design, built }) => design.words && built.words);
  const pitchOf = (match: Match, side: "design" | "built"): number =>
    lineHeightOf(match[side]) ?? match[side].box.height / (match[side].words?.lines ?? 1);
  const ratioOf = (match: Match, side: "design" | "built"): number =>
    pitchOf(match, side) / Number.parseFloat(match[side].style["font-size"] ?? "");
  const differs = (match: Match): boolean =>
    describe(match, "design") !== describe(match, "built") &&
    Math.abs(pitchOf(match, "design") - pitchOf(match, "built")) > sheet.tolerances.fine * 2 &&
    Math.abs(ratioOf(match, "design") - ratioOf(match, "built")) > 0.02;
  // A label's line height does not move it within a control of a set height.
  const isCentred = ({ design }: Match): boolean => {
    const holder = sheet.design.parentOf(design);
    const isLabel = holder && sheet.design.childrenOf(holder).every((row) => overlapOf(row.box, design.box, "y") > 0);
    return isLabel === true && sizingOf(sheet.design.nodes, holder.node, "y", design.box) === "fixed";
  };
  const odd = texts.filter(differs);
  const shown = new Set(
    odd.filter(({ design, built }) => Math.min(design.words?.lines ?? 1, built.words?.lines ?? 1) > 1),
  );
  let layout = new Layout(sheet, shown, axes);
  const kinds = groupBy(
    odd.filter((match) => !shown.has(match) && !isCentred(match)),
    (match) => `${describe(match, "design")} ${describe(match, "built")}`,
  );
  const trials = [[...kinds.values()].flat(), ...[...kinds.values()].slice(0, MOST_LINE_HEIGHTS)];
  for (const trial of kinds.size > 1 ? trials.toReversed() : trials.slice(1)) {
    if (!layout.causes.some(({ axis }) => axis === "y")) break;
    const other = new Layout(sheet, new Set([...shown, ...trial]), axes);
    if (other.causes.length >= layout.causes.length) continue;
    layout = other;
    for (const match of trial) shown.add(match);
  }
  for (const match of texts) {
    const [design, measured] = [describe(match, "design"), describe(match, "built")];
    const suspects = [{ node: match.built.node, property: "line-height", wanted: design }];
    sheet.check(
      match,
      { check: "line height", design, measured, agrees: !shown.has(match) },
      { suspects, amount: Math.abs(pitchOf(match, "design") - pitchOf(match, "built")) },
    );
  }
  return layout;
}

function reportSizes(sheet: Sheet, lengths: readonly Length[], insets: readonly Length[] = []): void {
  const [first] = lengths;
  const match = first?.item.match;
  if (!first || !match) return;
  const { design, built } = first.item;
  const isBoth =
    lengths.length > 1 ||
    (first.axis === "x" && match.built.kind === "image" && Math.abs(built.height - design.height) > 1);
  const figure = (box: Placed["design"]): string =>
    isBoth ? `${px(box.width).slice(0, -2)} by ${px(box.height)}` : px(sizeOf(box, first.axis));
  const wanted = lengths.map((length) => `${checkOf(length)}: ${px(length.design)}`).join("; ");
  const suspects = lengths.flatMap((length) => suspectsOfSize(sheet, length));
  sheet.report(match, {
    check: isBoth ? "size" : checkOf(first),
    suspects: [
      ...suspects.map((each) =>
        lengths.length > 1 && /^(width|height)$/.test(each.property)
          ? { ...each, written: "width", wanted: wanted.slice("width: ".length) }
          : each,
      ),
      ...suspectsOfInset(sheet, insets),
    ],
    amount: Math.max(...lengths.map((length) => Math.abs(changeOf(length)))),
    violation: `${sheet.design.name(match.design)} is ${figure(built)}${isBoth ? "" : first.axis === "x" ? " wide" : " high"}, and the design says ${figure(design)}`,
    remedy: `give it ${code(wanted)}`,
  });
}

function reportGaps(sheet: Sheet, lengths: readonly Length[]): void {
  const [first] = lengths;
  const match = first && matchAt(first);
  const before = first?.previous && edgeOf(first.previous, first.axis, true)?.match;
  if (!first || !match || !before) return;
  const all = lengths.flatMap((length) => matchAt(length) ?? []);
  const more = lengths.length > 1 ? `, like ${plural(lengths.length - 1, "more gap")} there` : "";
  sheet.report(match, {
    check: checkOf(first),
    design: all.map(({ design }) => design),
    built: all.map(({ built }) => built),
    node: commonAncestor(
      sheet.built.nodes,
      first.item.leaves.map((leaf) => leaf.match?.built.node ?? -1),
    ),
    suspects: suspectsOfGap(sheet, first),
    amount: Math.abs(changeOf(first)),
    violation: `the gap between ${sheet.design.name(before.design)} and ${sheet.design.name(match.design)} is ${px(first.built)}${more}, and the design says ${px(first.design)}`,
    remedy: `make it ${px(Math.abs(changeOf(first)))} ${changeOf(first) > 0 ? "smaller" : "larger"}`,
  });
}

/** `lengths` are insets in one box that changed by the same amount. */
function reportInsets(sheet: Sheet, lengths: readonly Length[], layout: Layout): void {
  const [first] = lengths;
  const match = first && matchAt(first);
  if (!first || !match) return;
  const same = lengths.filter((length) => checkOf(length) === checkOf(first));
  const isAlone = lengths.every(({ item, axis }) => item === first.item && axis === first.axis);
  const size = layout.measured.find(
    ({ role, item, axis }) => role === "size" && item === first.item && axis === first.axis,
  );
  const total = lengths.reduce((sum, length) => sum + changeOf(length), 0);
  if (
    isAlone &&
    size &&
    first.item.match &&
    isOff(size) &&
    !layout.causes.includes(size) &&
    Math.abs(total + changeOf(size)) <= 1
  ) {
    reportSizes(sheet, [size], same);
    return;
  }
  const all = unique(lengths.flatMap((length) => matchAt(length) ?? []));
  const [design, built] = figuresOf(sheet, first);
  const sides = unique(lengths.map(({ axis, role }) => sideOf(axis, role === "trail")));
  const holder = sheet.design.name(first.owner?.match?.design);
  const others = [
    ...(sides.length > 1
      ? [`the ${listOf(sides.slice(1))} ${sides.length > 2 ? "insets are" : "inset is"} off by as much`]
      : []),
    ...(same.length > 1 ? [`${plural(same.length - 1, "more row is", "more rows are")} off with it`] : []),
  ];
  const onRail = layout.measured.filter(
    (length) =>
      length.role === "lead" &&
      length.axis === "x" &&
      length.owner === first.owner &&
      !isOff(length) &&
      Math.abs(length.item.design.x - first.item.design.x) <= 0.5 &&
      !length.item.leaves.some((leaf) => first.item.leaves.includes(leaf)),
  );
  const rail = checkOf(first) === "left inset" && onRail[0] ? matchAt(onRail[0]) : undefined;
  sheet.report(match, {
    check: checkOf(first),
    design: all.map((each) => each.design),
    built: all.map((each) => each.built),
    suspects: suspectsOfInset(sheet, same),
    amount: Math.abs(changeOf(first)),
    violation: `${sheet.design.name(match.design)} is ${px(built)} from the ${sides[0]} of ${holder}, and the design says ${px(design)}${rail ? `, on one leading rail with ${sheet.design.name(rail.design)}` : ""}${others.length > 0 ? `; ${others.join(", and ")}` : ""}`,
    remedy: `make the inset ${px(design)}`,
  });
}

/** Groups 1 to 3 and 18: insets, gaps, sizes and alignment. */
export function checkSpacing(sheet: Sheet, axes: readonly Axis[]): void {
  const layout = withLineHeights(sheet, axes);
  // Where something is missing or extra, the rest may have moved by its size, as the cells of a grid do.
  const isUpheaval = (length: Length): boolean => {
    const { owner, axis } = length;
    const drawn = sheet.design
      .childrenOf(owner?.match?.design)
      .filter((row) => !sheet.matchOf(row) || sheet.displaced.has(row));
    const added = sheet.built.childrenOf(owner?.match?.built).filter((row) => !sheet.matchOf(row));
    return [...drawn, ...added].some(
      ({ box }) => Math.abs(changeOf(length)) >= Math.max(24, sizeOf(box, axis) * (axis === "x" ? 0.5 : 1)),
    );
  };
  const causes = layout.causes.filter((length) => !isUpheaval(length));
  const filled = groupBy(
    layout.measured.filter((length) => !length.isFree && (length.role !== "size" || length.item.match)),
    matchAt,
  );
  for (const [match, lengths] of filled) {
    for (const [check, same] of match ? groupBy(lengths, checkOf) : []) {
      const length = same.find((each) => causes.includes(each)) ?? same[0];
      const [design, measured] = length ? figuresOf(sheet, length).map(px) : [];
      if (match && length) sheet.fill(match.design, { check, design, measured, agrees: !isOff(length) });
    }
  }
  const alike = (lengths: readonly Length[], keyOf: (length: Length) => string): Length[][] =>
    [...groupBy(lengths, ({ owner }) => owner).values()].flatMap((inBox) => [...groupBy(inBox, keyOf).values()]);
  const of = (...roles: Length["role"][]): Length[] => causes.filter(({ role }) => roles.includes(role));
  for (const sizes of groupBy(of("size"), ({ item }) => item.match).values()) reportSizes(sheet, sizes);
  for (const gaps of alike(
    of("gap"),
    (length) => `${length.axis} ${Math.round(length.design)} ${Math.round(length.built)}`,
  ))
    reportGaps(sheet, gaps);
  // Rows that moved by as much have one cause, and so have those that now line up in some other way.
  const moved = of("lead", "trail");
  const isInLine = (a: Length, b: Length): boolean =>
    a.axis === "x" &&
    checkOf(a) === checkOf(b) &&
    [startOf, middleOf, endOf].some(
      (edge) =>
        Math.abs(edge(a.item.built, "x") - edge(b.item.built, "x")) <= 0.5 &&
        Math.abs(edge(a.item.design, "x") - edge(b.item.design, "x")) > 0.5,
    );
  const leaderOf = (length: Length): Length =>
    moved.find((other) => other.owner === length.owner && (other === length || isInLine(other, length))) ?? length;
  for (const insets of alike(moved, (length) => String(Math.round(changeOf(leaderOf(length))))))
    reportInsets(sheet, insets, layout);
}
