import type { RenderedNode } from "../../../model/capture.ts";
import { lineage } from "../../../model/geometry.ts";
import { changeOf, type Length } from "./causes.ts";
import { edgeOf, type Placed } from "./placement.ts";
import { type Axis, commonAncestor, lineageBelow, numberIn, px, type Row, sizeOf } from "./rows.ts";
import type { Sheet, Side, Suspect } from "./sheet.ts";

/** A length of the page's CSS that adds to a distance. */
interface Term {
  readonly node: number;
  readonly property: string;
}

export function sideOf(axis: Axis, isEnd: boolean): string {
  return axis === "x" ? (isEnd ? "right" : "left") : isEnd ? "bottom" : "top";
}

/** A container's gap along an axis. A flex line has none across itself. */
function gapTerms(nodes: readonly RenderedNode[], node: number, axis: Axis): Term[] {
  const { display = "", "flex-direction": direction = "", "flex-wrap": wrap } = nodes[node]?.style ?? {};
  const isAcross =
    display.includes("flex") && wrap === "nowrap" && direction.startsWith(axis === "x" ? "column" : "row");
  return isAcross ? [] : [{ node, property: axis === "x" ? "column-gap" : "row-gap" }];
}

/** The margins and paddings on one side of a row, from its own up to those just inside `top`. */
function termsAround(nodes: readonly RenderedNode[], row: Row | undefined, top: number, side: string): Term[] {
  return lineageBelow(nodes, row?.node ?? -1, top).flatMap((node) => [
    { node, property: `margin-${side}` },
    // A box's own padding lies inside what was measured.
    ...(row?.nodes.includes(node) && !row.words && !row.stroke ? [] : [{ node, property: `padding-${side}` }]),
  ]);
}

/** How much of the space beside or between rows the design sets, as padding, margin and gap. The rest is slack. */
export function setSpace(
  sheet: Sheet,
  previous: Placed | undefined,
  next: Placed | undefined,
  owner: Placed | undefined,
  axis: Axis,
): number {
  const { nodes, inventory } = sheet.design;
  const rows = [previous && edgeOf(previous, axis, true), next && edgeOf(next, axis, false)].map(
    (leaf) => leaf?.match?.design,
  );
  const ends = rows.map((row) => row?.node ?? owner?.group.node ?? inventory.screen.root);
  const top = commonAncestor(nodes, ends);
  const own =
    previous && next ? gapTerms(nodes, top, axis) : [{ node: top, property: `padding-${sideOf(axis, !next)}` }];
  const terms = rows.flatMap((row, at) => termsAround(nodes, row, top, sideOf(axis, at === 0)));
  return [...terms, ...own].reduce((total, { node, property }) => total + numberIn(nodes[node]?.style, property), 0);
}

/** Best first: a value that the design does not have, and that would be the design's without the change. */
function ranked(
  sheet: Sheet,
  terms: readonly Term[],
  length: Length,
  near: readonly (Row | undefined)[],
): (Suspect & { score: number })[] {
  const change = changeOf(length);
  const drawn = near
    .flatMap((row) => lineage(sheet.design.nodes, row?.node ?? -1))
    .flatMap((node) => {
      const style = sheet.design.nodes[node]?.style;
      const sides = [sideOf(length.axis, false), sideOf(length.axis, true)];
      return [
        length.axis === "x" ? "column-gap" : "row-gap",
        ...sides.flatMap((side) => [`padding-${side}`, `margin-${side}`]),
      ].map((property) => numberIn(style, property));
    });
  const known = length.isElastic ? drawn : [length.design, ...drawn];
  const scored = terms.flatMap((term) => {
    const value = numberIn(sheet.built.nodes[term.node]?.style, term.property);
    const wanted = value - change;
    const slack =
      0.6 +
      Math.max(
        numberIn(sheet.built.nodes[term.node]?.style, "border-top-width"),
        length.owner?.match?.built.surface?.strokes[0]?.width ?? 0,
      );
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
  const { axis } = length;
  const sizesAbove = (side: Side, row: Row | undefined, limit: number): [number, number][] =>
    lineageBelow(side.nodes, row?.node ?? -1, limit).flatMap((node): [number, number][] => {
      const box = side.nodes[node]?.box;
      return box && (row?.words || !row?.nodes.includes(node)) ? [[node, sizeOf(box, axis)]] : [];
    });
  const drawn = sizesAbove(sheet.design, leaf?.match?.design, -1).map(([, size]) => size);
  return sizesAbove(sheet.built, leaf?.match?.built, top).flatMap(([node, size]) => {
    const wanted = drawn.find((each) =>
      [1, 2].some((shares) => Math.abs(size - shares * changeOf(length) - each) <= 1.5),
    );
    const property = axis === "x" ? "width" : "height";
    return wanted === undefined
      ? []
      : [property, `min-${property}`].map((each) => ({ node, property: each, wanted: px(wanted) }));
  });
}

function isExact({ score }: { score: number }): boolean {
  return score >= 2;
}

function moves(nodes: readonly number[], axis: Axis): Suspect[] {
  const properties = [sideOf(axis, false), sideOf(axis, true), "transform", "translate"];
  return nodes.flatMap((node) => properties.map((property) => ({ node, property })));
}

/** The alignments that the page has and the design does not, on the way up from a row. */
function alignments(sheet: Sheet, leaf: Placed | undefined, top: number, axis: Axis): Suspect[] {
  const plain = (value: string | undefined): string =>
    (value ?? "").replace(/^(normal|auto|left|stretch)$|^flex-start$/, "start").replace(/^(flex-end|right)$/, "end");
  const drawn = lineage(sheet.design.nodes, leaf?.match?.design.node ?? -1)
    .slice(0, 3)
    .map((node) => sheet.design.nodes[node]?.style);
  const properties = [...(axis === "x" ? ["text-align"] : []), "align-self", "justify-content", "align-items"];
  const all = lineageBelow(sheet.built.nodes, leaf?.match?.built.node ?? -1, top - 1).flatMap((node) =>
    properties.map((property) => ({ node, property, value: plain(sheet.built.nodes[node]?.style[property]) })),
  );
  const isForeign = ({ property, value }: (typeof all)[number]): boolean =>
    value === "start"
      ? drawn.some((style) => plain(style?.[property]) !== value)
      : !drawn.some((style) => properties.some((each) => plain(style?.[each]) === value));
  return all.filter(isForeign).map(({ node, property }) => ({ node, property }));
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
  const top = owner?.match
    ? commonAncestor(nodes, [...owner.match.built.nodes, row?.node ?? -1])
    : sheet.built.inventory.screen.root;
  const shared = commonAncestor(
    nodes,
    leaves.map((each) => each?.match?.built.node ?? -1),
  );
  const terms = [...termsAround(nodes, row, top, side), { node: top, property: `padding-${side}` }];
  const isShared = ({ node }: Term): boolean => node <= shared;
  const others = sheet.matches.filter((match) => !leaves.some((each) => each?.match === match));
  // A wrapper's padding would have moved all that is in it.
  const isOwn = ({ node }: Term): boolean =>
    lengths.length > 1 ||
    axis === "y" ||
    !others.some(
      ({ built }) =>
        Math.abs(built.box.x - (row?.box.x ?? 0) + changeOf(length)) <= 1 &&
        lineage(nodes, built.node).includes(node) &&
        built !== owner?.match?.built,
    );
  const likely = (term: Term): boolean => isShared(term) && isOwn(term);
  const near = [leaf?.match?.design];
  const [first, rest] = [
    ranked(sheet, terms.filter(likely), length, near),
    ranked(
      sheet,
      terms.filter((term) => !likely(term)),
      length,
      near,
    ),
  ];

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
    return [
      ...["transform", "scale"]
        .filter((property) => !/^(none|matrix\(1, 0, 0, 1,)/.test(style?.[property] ?? "none"))
        .map((property) => ({ node, property })),
      ...[...bounds, size].map((property) => ({ node, property, wanted: px(design - extra) })),
      ...(axis === "x" ? [{ node, property: "flex-basis" }] : [{ node, property: "aspect-ratio" }]),
      ...(isEven
        ? [
            {
              node,
              property: sides[0] ?? "",
              wanted: px(start - change / 2),
              written: axis === "x" ? "padding-inline" : "padding-block",
            },
          ]
        : []),
      ...(start === end ? [] : sides.toReversed().map((property) => ({ node, property }))),
      ...(row?.kind === "icon" && !row.drawn ? [{ node, property: "font-size", wanted: px(design) }] : []),
    ];
  });
}
