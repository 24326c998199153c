import type { Rect } from "../../../model/capture.ts";
import { groupBy, unique } from "../../../model/collections.ts";
import { code, listOf, plural } from "../../../model/message.ts";
import { sizingOf } from "./arrangement.ts";
import { changeOf, isOff, type Length } from "./causes.ts";
import { Layout } from "./layout.ts";
import type { Match } from "./matching.ts";
import { edgeOf, lineHeightOf, pitchOf } from "./placement.ts";
import { type Axis, endOf, numberIn, overlapOf, px, type Row, sizeOf } from "./rows.ts";
import { both, type Sheet, sidesOf } from "./sheet.ts";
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
  const texts = sheet.matches.filter(({ design, built }) => design.words && built.words);
  const describe = (row: Row): string => (lineHeightOf(row) ? px(pitchOf(row)) : "normal");
  const apart = (match: Match, read: (row: Row) => number): number => Math.abs(read(match.design) - read(match.built));
  const differs = (match: Match): boolean =>
    describe(match.design) !== describe(match.built) &&
    apart(match, pitchOf) > sheet.tolerances.fine * 2 &&
    apart(match, (row) => pitchOf(row) / numberIn(row.style, "font-size")) > 0.02;
  // A label's line height does not move it within a control of a set height.
  const isCentred = ({ design }: Match): boolean => {
    const holder = sheet.design.parentOf(design);
    const isLabel = holder && sheet.design.childrenOf(holder).every((row) => overlapOf(row.box, design.box, "y") > 0);
    return isLabel === true && sizingOf(sheet.design.nodes, holder.node, "y", design.box) === "fixed";
  };
  const odd = texts.filter(differs);
  const shown = new Set(odd.filter((match) => Math.min(...both(match, ({ words }) => words?.lines ?? 1)) > 1));
  let layout = new Layout(sheet, shown, axes);
  const open = odd.filter((match) => !shown.has(match) && !isCentred(match));
  const kinds = groupBy(open, (match) => both(match, describe).join());
  const trials = [[...kinds.values()].flat(), ...[...kinds.values()].slice(0, MOST_LINE_HEIGHTS)];
  for (const trial of kinds.size > 1 ? trials.toReversed() : trials.slice(1)) {
    if (!layout.causes.some(({ axis }) => axis === "y")) break;
    const other = new Layout(sheet, new Set([...shown, ...trial]), axes);
    if (other.causes.length >= layout.causes.length) continue;
    layout = other;
    for (const match of trial) shown.add(match);
  }
  // One inherited ratio gives texts of several sizes their line heights.
  const ratioOf = ({ design }: Match): string =>
    lineHeightOf(design)
      ? String(Number((pitchOf(design) / numberIn(design.style, "font-size")).toFixed(2)))
      : "normal";
  const lengthOf = ({ design }: Match): string => describe(design);
  const wantedOf =
    unique([...shown].map(ratioOf)).length < unique([...shown].map(lengthOf)).length ? ratioOf : lengthOf;
  for (const match of texts) {
    const how = { property: "line-height", wanted: wantedOf(match), amount: apart(match, pitchOf) };
    sheet.check(match, "line height", both(match, describe), { ...how, agrees: !shown.has(match) });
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
  const figure = (box: Rect): string =>
    isBoth ? `${px(box.width).slice(0, -2)} by ${px(box.height)}` : px(sizeOf(box, first.axis));
  const wanted = lengths.map((length) => `${checkOf(length)}: ${px(length.design)}`).join("; ");
  const asBoth = { written: "width", wanted: wanted.slice("width: ".length) };
  const own = lengths
    .flatMap((length) => suspectsOfSize(sheet, length))
    .map((each) => (lengths.length > 1 && /^(width|height)$/.test(each.property) ? { ...each, ...asBoth } : each));
  const amount = Math.max(...lengths.map((length) => Math.abs(changeOf(length))));
  const violation = `${sheet.design.name(match.design)} is ${figure(built)}${isBoth ? "" : first.axis === "x" ? " wide" : " high"}, and the design says ${figure(design)}`;
  const suspects = [...own, ...suspectsOfInset(sheet, insets)];
  sheet.report(match, isBoth ? "size" : checkOf(first), violation, `give it ${code(wanted)}`, { suspects, amount });
}

function reportGaps(sheet: Sheet, lengths: readonly Length[]): void {
  const [first] = lengths;
  const match = first && matchAt(first);
  const before = first?.previous && edgeOf(first.previous, first.axis, true)?.match;
  if (!first || !match || !before) return;
  const [design, built] = sidesOf(lengths.flatMap((length) => matchAt(length) ?? []));
  const more = lengths.length > 1 ? `, like ${plural(lengths.length - 1, "more gap")} there` : "";
  const [amount, node] = [Math.abs(changeOf(first)), sheet.holderOf(first.item.leaves.map((leaf) => leaf.match))];
  const violation = `the gap between ${sheet.design.name(before.design)} and ${sheet.design.name(match.design)} is ${px(first.built)}${more}, and the design says ${px(first.design)}`;
  const remedy = `make it ${px(amount)} ${changeOf(first) > 0 ? "smaller" : "larger"}`;
  sheet.report(match, checkOf(first), violation, remedy, {
    design: [...design, before.design],
    built,
    node,
    amount,
    suspects: suspectsOfGap(sheet, first),
  });
}

/** `lengths` are insets in one box that changed by the same amount. */
function reportInsets(sheet: Sheet, lengths: readonly Length[], layout: Layout): void {
  const [first] = lengths;
  const match = first && matchAt(first);
  if (!first || !match) return;
  const same = lengths.filter((length) => checkOf(length) === checkOf(first));
  const isAlone = lengths.every(({ item, axis }) => item === first.item && axis === first.axis);
  const { item, axis } = first;
  const size = layout.measured.find((each) => each.role === "size" && each.item === item && each.axis === axis);
  const total = lengths.reduce((sum, length) => sum + changeOf(length), 0);
  const isResized = isAlone && size && item.match && isOff(size) && Math.abs(total + changeOf(size)) <= 1;
  if (isResized && !layout.causes.includes(size)) {
    reportSizes(sheet, [size], same);
    return;
  }
  const [design, built] = sidesOf(unique(lengths.flatMap((length) => matchAt(length) ?? [])));
  const [wanted, measured] = figuresOf(sheet, first).map(px);
  const [side, ...sides] = unique(lengths.map((each) => sideOf(each.axis, each.role === "trail")));
  const holder = sheet.design.name(first.owner?.match?.design);
  const others = [
    sides.length > 0 && `the ${listOf(sides)} ${sides.length > 1 ? "insets are" : "inset is"} off by as much`,
    same.length > 1 && `${plural(same.length - 1, "more row is", "more rows are")} off with it`,
  ].filter(Boolean);
  const isOnRail = (other: Length): boolean =>
    checkOf(other) === "left inset" &&
    other.owner === first.owner &&
    !isOff(other) &&
    Math.abs(other.item.design.x - item.design.x) <= 0.5 &&
    !other.item.leaves.some((leaf) => item.leaves.includes(leaf));
  const rail = checkOf(first) === "left inset" ? layout.measured.find(isOnRail) : undefined;
  const violation = `${sheet.design.name(match.design)} is ${measured} from the ${side} of ${holder}, and the design says ${wanted}${rail ? `, on one leading rail with ${sheet.design.name(matchAt(rail)?.design)}` : ""}${others.length > 0 ? `; ${others.join(", and ")}` : ""}`;
  // Where the design has one figure on several sides, the remedy gives it to all of them.
  const isEven = sides.length > 0 && lengths.every((each) => px(figuresOf(sheet, each)[0]) === wanted);
  const reach = lengths.some((each) => each.axis !== axis) ? "" : axis === "x" ? "-inline" : "-block";
  const suspects = suspectsOfInset(sheet, same).map((each) =>
    isEven && each.property.startsWith("padding") ? { ...each, written: `padding${reach}` } : each,
  );
  const more = { design, built, suspects, amount: Math.abs(changeOf(first)) };
  sheet.report(match, checkOf(first), violation, `make the inset ${wanted}`, more);
}

/** Groups 1 to 3 and 18: insets, gaps, sizes and alignment. */
export function checkSpacing(sheet: Sheet, axes: readonly Axis[]): void {
  const layout = withLineHeights(sheet, axes);
  // Where something is missing or extra, the rest may have moved by its size, as the cells of a grid do.
  const isUpheaval = (length: Length): boolean => {
    const { owner: { match } = {}, axis } = length;
    const drawn = sheet.design
      .childrenOf(match?.design)
      .filter((row) => !sheet.matchOf(row) || sheet.displaced.has(row));
    const added = sheet.built.childrenOf(match?.built).filter((row) => !sheet.matchOf(row));
    const sizes = [...drawn, ...added].map(({ box }) => sizeOf(box, axis) * (axis === "x" ? 0.5 : 1));
    return Math.abs(changeOf(length)) >= Math.max(24, Math.min(...sizes));
  };
  const causes = layout.causes.filter((length) => !isUpheaval(length));
  const filled = layout.measured.filter((length) => !length.isFree && (length.role !== "size" || length.item.match));
  for (const [match, lengths] of groupBy(filled, matchAt)) {
    for (const [check, same] of groupBy(lengths, checkOf)) {
      const length = same.find((each) => causes.includes(each)) ?? same[0];
      if (match && length) sheet.fill(match.design, check, figuresOf(sheet, length).map(px), !isOff(length));
    }
  }
  const alike = (lengths: readonly Length[], keyOf: (length: Length) => string): Length[][] =>
    [...groupBy(lengths, ({ owner }) => owner).values()].flatMap((inBox) => [...groupBy(inBox, keyOf).values()]);
  const of = (...roles: Length["role"][]): Length[] => causes.filter(({ role }) => roles.includes(role));
  for (const sizes of groupBy(of("size"), ({ item }) => item.match).values()) reportSizes(sheet, sizes);
  const figures = ({ axis, design, built }: Length): string => `${axis} ${Math.round(design)} ${Math.round(built)}`;
  for (const gaps of alike(of("gap"), figures)) reportGaps(sheet, gaps);
  // Rows that moved by as much have one cause, and so have those that now line up in some other way.
  const moved = of("lead", "trail");
  const isLevel = (a: Rect, b: Rect, share: number): boolean =>
    Math.abs(a.x - b.x + (a.width - b.width) * share) <= 0.5;
  const isInLine = ({ item: a, ...rest }: Length, other: Length): boolean =>
    rest.axis === "x" &&
    other.axis === "x" &&
    rest.role === other.role &&
    [0, 0.5, 1].some(
      (share) => isLevel(a.built, other.item.built, share) && !isLevel(a.design, other.item.design, share),
    );
  const leaderOf = (length: Length): Length =>
    moved.find((other) => other.owner === length.owner && (other === length || isInLine(other, length))) ?? length;
  for (const insets of alike(moved, (length) => String(Math.round(changeOf(leaderOf(length))))))
    reportInsets(sheet, insets, layout);
}
