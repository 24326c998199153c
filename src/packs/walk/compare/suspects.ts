import type { Blame, RenderedNode } from "../../../model/capture.ts";
import { lineage } from "../../../model/geometry.ts";
import { changeOf, type Length } from "./causes.ts";
import { edgeOf, type Placed } from "./placement.ts";
import { type Axis, commonAncestor, lineageBelow, numberIn, px, type Row, sizeOf } from "./rows.ts";
import { blames, type Sheet, type Suspect } from "./sheet.ts";
import type { Side } from "./side.ts";

type Scored = Suspect & { readonly score: number };

export function sideOf(axis: Axis, isEnd: boolean): string {
  return axis === "x" ? (isEnd ? "right" : "left") : isEnd ? "bottom" : "top";
}

/** A container's gap along an axis. A flex line has none across itself. */
function gapTerms(nodes: readonly RenderedNode[], node: number, axis: Axis): Blame[] {
  const { display = "", "flex-direction": direction = "", "flex-wrap": wrap } = nodes[node]?.style ?? {};
  const isAcross =
    display.includes("flex") && wrap === "nowrap" && direction.startsWith(axis === "x" ? "column" : "row");
  return isAcross ? [] : [{ node, property: axis === "x" ? "column-gap" : "row-gap" }];
}

/** The margins and paddings on one side of a row, from its own up to those just inside `top`. */
function termsAround(nodes: readonly RenderedNode[], row: Row | undefined, top: number, side: string): Blame[] {
  return lineageBelow(nodes, row?.node ?? -1, top).flatMap((node) => [
    { node, property: `margin-${side}` },
    // A box's own padding lies inside what was measured.
    ...(row?.nodes.includes(node) && !row.words && !row.stroke ? [] : [{ node, property: `padding-${side}` }]),
  ]);
}

/** How much of the space beside or between rows the design sets, as padding, margin and gap. The rest is slack. */
export function setSpace(sheet: Sheet, [previous, next, owner]: readonly (Placed | undefined)[], axis: Axis): number {
  const { nodes, inventory } = sheet.design;
  const rows = [previous, next].map((each, at) => each && edgeOf(each, axis, at === 0)?.match?.design);
  const ends = rows.map((row) => row?.node ?? owner?.group.node ?? inventory.screen.root);
  const top = commonAncestor(nodes, ends);
  const own =
    previous && next ? gapTerms(nodes, top, axis) : [{ node: top, property: `padding-${sideOf(axis, !next)}` }];
  const terms = rows.flatMap((row, at) => termsAround(nodes, row, top, sideOf(axis, at === 0)));
  return [...terms, ...own].reduce((total, { node, property }) => total + numberIn(nodes[node]?.style, property), 0);
}

/** Best first: a value that the design does not have, and that would be the design's without the change. */
function ranked(sheet: Sheet, terms: readonly Blame[], length: Length, near: readonly (Row | undefined)[]): Scored[] {
  const change = changeOf(length);
  const sides = [false, true].map((isEnd) => sideOf(length.axis, isEnd));
  const properties = [
    length.axis === "x" ? "column-gap" : "row-gap",
    ...sides.flatMap((side) => [`padding-${side}`, `margin-${side}`]),
  ];
  const above = near.flatMap((row) => lineage(sheet.design.nodes, row?.node ?? -1));
  const drawn = blames(above, properties).map(({ node, property }) =>
    numberIn(sheet.design.nodes[node]?.style, property),
  );
  const stroke = length.owner?.match?.built.surface?.strokes[0]?.width ?? 0;
  const known = length.isElastic ? drawn : [length.design, ...drawn];
  const scored = terms.flatMap((term) => {
    const value = numberIn(sheet.built.nodes[term.node]?.style, term.property);
    const wanted = value - change;
    const slack = 0.6 + Math.max(numberIn(sheet.built.nodes[term.node]?.style, "border-top-width"), stroke);
    const isDrawn = (figure: number): boolean => known.some((each) => Math.abs(each - figure) <= slack);
    if (value === 0 ? change > 0 : wanted < -1 && value > 0) return [];
    const score = (value === 0 ? -2 : 0) + (isDrawn(wanted) ? 2 : 0) + (isDrawn(value) ? 0 : 1);
    const exact = known.find((each) => Math.abs(each - wanted) <= slack) ?? Math.round(wanted);
    // What the design has too, and that no value of the design's would mend, is not at fault.
    return isDrawn(value) && !isDrawn(wanted) ? [] : [{ ...term, wanted: exact === 0 ? "0" : px(exact), score }];
  });
  return scored.sort((a, b) => b.score - a.score);
}

/** Wrappers that cannot be seen, whose set size would be that of one of the design's without the change. */
function wrappers(sheet: Sheet, leaf: Placed | undefined, top: number, length: Length): Suspect[] {
  const [{ axis }, change] = [length, changeOf(length)];
  const sizesAbove = (side: Side, row: Row | undefined, limit: number): [number, number][] =>
    lineageBelow(side.nodes, row?.node ?? -1, limit).flatMap((node): [number, number][] => {
      const box = side.nodes[node]?.box;
      return box && (row?.words || !row?.nodes.includes(node)) ? [[node, sizeOf(box, axis)]] : [];
    });
  const drawn = sizesAbove(sheet.design, leaf?.match?.design, -1).map(([, size]) => size);
  return sizesAbove(sheet.built, leaf?.match?.built, top).flatMap(([node, size]) => {
    const wanted = drawn.find((each) => [1, 2].some((shares) => Math.abs(size - shares * change - each) <= 1.5));
    const properties = axis === "x" ? ["width", "min-width"] : ["height", "min-height"];
    return wanted === undefined ? [] : properties.map((property) => ({ node, property, wanted: px(wanted) }));
  });
}

const isExact = ({ score }: Scored): boolean => score >= 2;

function moves(nodes: readonly number[], axis: Axis): Suspect[] {
  return blames(nodes, [sideOf(axis, false), sideOf(axis, true), "transform", "translate"]);
}

/** The alignments that the page has and the design does not, on the way up from a row. */
function alignments(sheet: Sheet, leaf: Placed | undefined, top: number, axis: Axis): Suspect[] {
  const plain = (value: string | undefined): string =>
    (value ?? "").replace(/^(normal|auto|left|stretch)$|^flex-start$/, "start").replace(/^(flex-end|right)$/, "end");
  const above = lineage(sheet.design.nodes, leaf?.match?.design.node ?? -1);
  const drawn = above.slice(0, 3).map((node) => sheet.design.nodes[node]?.style);
  const properties = [...(axis === "x" ? ["text-align"] : []), "align-self", "justify-content", "align-items"];
  const all = blames(lineageBelow(sheet.built.nodes, leaf?.match?.built.node ?? -1, top - 1), properties);
  return all.filter(({ node, property }) => {
    const value = plain(sheet.built.nodes[node]?.style[property]);
    if (value === "start") return drawn.some((style) => plain(style?.[property]) !== value);
    return !drawn.some((style) => properties.some((each) => plain(style?.[each]) === value));
  });
}

export function suspectsOfGap(sheet: Sheet, length: Length): Suspect[] {
  const { axis, item, previous = item } = length;
  const { nodes } = sheet.built;
  const [before, after] = [edgeOf(previous, axis, true), edgeOf(item, axis, false)];
  const [a, b] = [before?.match?.built, after?.match?.built];
  const top = commonAncestor(nodes, [a?.node ?? -1, b?.node ?? -1]);
  const terms = [
    ...termsAround(nodes, b, top, sideOf(axis, false)).reverse(),
    ...termsAround(nodes, a, top, sideOf(axis, true)).reverse(),
    ...gapTerms(nodes, top, axis),
    ...[a, b].flatMap((row) =>
      row?.node === top ? [{ node: top, property: `padding-${sideOf(axis, row === b)}` }] : [],
    ),
  ];
  const spaces = ranked(sheet, terms, length, [before?.match?.design, after?.match?.design]);
  return [
    ...spaces.filter(isExact),
    ...[after, before].flatMap((leaf) => wrappers(sheet, leaf, top - 1, length)),
    ...spaces.filter((each) => !isExact(each)),
    ...moves(lineageBelow(nodes, b?.node ?? -1, top), axis),
    ...alignments(sheet, after, top, axis),
  ];
}

/** `lengths` are the same inset of several rows, which then share their cause. */
export function suspectsOfInset(sheet: Sheet, lengths: readonly Length[]): Suspect[] {
  const [length] = lengths;
  if (!length) return [];
  const { axis, role, owner } = length;
  const { nodes } = sheet.built;
  const isEnd = role === "trail";
  const side = sideOf(axis, isEnd);
  const leaves = lengths.map(({ item }) => edgeOf(item, axis, isEnd));
  const [leaf] = leaves;
  const row = leaf?.match?.built;
  const { root } = sheet.built.inventory.screen;
  const top = owner?.match ? commonAncestor(nodes, [...owner.match.built.nodes, row?.node ?? -1]) : root;
  const own = leaves.map((each) => each?.match);
  const terms = [...termsAround(nodes, row, top, side), { node: top, property: `padding-${side}` }];
  const isShared = ({ node }: Blame): boolean => node <= sheet.holderOf(own);
  // A wrapper's padding would have moved all that is in it.
  const unmoved = (lengths.length > 1 || axis === "y" ? [] : sheet.matches)
    .filter((match) => !own.includes(match) && match !== owner?.match)
    .filter(({ built }) => Math.abs(built.box.x - (row?.box.x ?? 0) + changeOf(length)) <= 1)
    .flatMap(({ built }) => lineage(nodes, built.node));
  const all = ranked(sheet, terms, length, [leaf?.match?.design]);
  const first = all.filter((term) => isShared(term) && !unmoved.includes(term.node));
  const rest = all.filter((term) => !first.includes(term));
  const room = (nodes[row?.node ?? -1]?.box.width ?? 0) - (row?.box.width ?? 0);
  const isAligned = axis === "x" && row?.words && room >= Math.abs(changeOf(length)) - 1;
  return [
    ...first.filter(isExact),
    ...rest.filter(isExact).filter((term) => !isShared(term)),
    ...wrappers(sheet, leaf, top, length),
    ...moves(lineageBelow(nodes, row?.node ?? -1, top), axis),
    ...alignments(sheet, leaf, top, axis),
    ...(isAligned ? [{ node: row.node, property: "text-align" }] : []),
    ...first,
    ...rest,
  ];
}

export function suspectsOfSize(sheet: Sheet, length: Length): Suspect[] {
  const { axis, item, design } = length;
  const row = item.match?.built;
  const size = axis === "x" ? "width" : "height";
  const change = changeOf(length);
  return (row?.nodes ?? []).flatMap((node) => {
    const style = sheet.built.nodes[node]?.style;
    const sides = [false, true].map((isEnd) => `padding-${sideOf(axis, isEnd)}`);
    const [start = 0, end = 0] = sides.map((property) => numberIn(style, property));
    const extra = style?.["box-sizing"] === "content-box" ? start + end + 2 * numberIn(style, "border-top-width") : 0;
    const bounds = [`min-${size}`, `max-${size}`].filter(
      (property) => Math.abs(numberIn(style, property) + extra - length.built) <= 1,
    );
    const isEven = start === end && start > 0 && start * 2 >= change;
    const scalings = ["transform", "scale"].filter(
      (each) => !/^(none|matrix\(1, 0, 0, 1,)/.test(style?.[each] ?? "none"),
    );
    const written = axis === "x" ? "padding-inline" : "padding-block";
    return [
      ...blames([node], scalings),
      ...[...bounds, size].map((property) => ({ node, property, wanted: px(design - extra) })),
      { node, property: axis === "x" ? "flex-basis" : "aspect-ratio" },
      ...(isEven ? [{ node, property: sides[0] ?? "", wanted: px(start - change / 2), written }] : []),
      ...blames([node], start === end ? [] : sides.toReversed()),
      ...(row?.kind === "icon" && !row.drawn ? [{ node, property: "font-size", wanted: px(design) }] : []),
    ];
  });
}
