import { type PageSite, siteOfNode } from "../../../browser/page-sites.ts";
import { type Mark, originKey } from "../../../model/capture.ts";
import { groupBy, unique } from "../../../model/collections.ts";
import { code, listOf, plural } from "../../../model/message.ts";
import { selectorOf } from "../../../model/rendered-nodes.ts";
import { nameOfPair, type Pair } from "../../../model/walk.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { WalkRemark } from "../../../semantic/rendering.ts";
import { environmentFor } from "../../../semantic/themes/environments.ts";
import { paletteOf } from "../../../semantic/tokens/palette.ts";
import { parseColor } from "../../../syntax/values/color.ts";
import { parsePixels } from "../../../syntax/values/length.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { spellingOf } from "../../tokens/replacement.ts";
import type { Row } from "../compare/rows.ts";
import type { Difference, Side, Suspect } from "../compare/sheet.ts";
import type { Pass } from "./passes.ts";

interface Traced {
  readonly difference: Difference;
  readonly site: PageSite;
  readonly suspect: Suspect | undefined;
  /** Equal for differences that one declaration causes. */
  readonly cause: string;
}

const MOST_MARKS = 20;

/** The project's token that has the design's value. */
function tokenFor(
  { property, wanted = "" }: Suspect,
  analysis: Analysis,
  file: SourceFile,
  { view }: Pass,
): string | undefined {
  const kind = property.includes("radius")
    ? "radius"
    : property === "font-size"
      ? property
      : /gap|padding|margin/.test(property)
        ? "space"
        : undefined;
  const [color, length] = [parseColor(wanted), parsePixels(wanted)];
  const { entry, theme } = environmentFor(analysis, file, view.scheme === "dark" ? ["dark"] : []);
  const palette = paletteOf(analysis, theme);
  const alike = color?.alpha ? palette.equalTo("color", color) : kind && length ? palette.equalTo(kind, length) : [];
  const equal = alike.filter(({ token }) => entry.load(token.file));
  return equal.length > 0
    ? listOf(
        equal.map(({ token }) => code(spellingOf(token))),
        "or",
        3,
      )
    : undefined;
}

/** Names a component in a way that an edit to the page does not change. */
function anchorOf(side: Side | undefined, row: Row | undefined): string | undefined {
  return (
    side &&
    row &&
    `${row.kind} ${side.attribute(row, "data-design-id") ?? row.words?.key.slice(0, 60) ?? selectorOf(side.nodes, row.node)}`
  );
}

function marksOf(name: string, { pictures, view, label }: Pass, group: readonly Traced[]): Mark[] {
  if (!pictures) return [];
  const [drawn = [], built = []] = (["design", "built"] as const).map((side) =>
    unique(group.flatMap(({ difference }) => difference[side])),
  );
  const count = Math.min(MOST_MARKS, Math.max(1, drawn.length, built.length));
  const nothing = { x: 0, y: 0, width: 0, height: 0 };
  return Array.from({ length: count }, (_, at) => ({
    page: `${name} ${label}`.trim(),
    view,
    picture: pictures.built,
    box: built[at]?.box ?? (drawn.length > 0 || at > 0 ? nothing : pictures.built),
    design: { picture: pictures.design, box: drawn[at]?.box ?? nothing },
  }));
}

/** What a pass found, at its sources. All that one declaration causes is one remark. */
export function remarksOf(
  pass: Pass,
  pair: Pair,
  analysis: Analysis,
  file: SourceFile,
  isFlawed: boolean,
): WalkRemark[] {
  const { built, design, origins, label, located } = pass;
  const name = nameOfPair(pair);
  const page = { name: located.page.name, file, captures: [], lacking: [], refused: [] };
  const capture = { nodes: built.nodes, origins };
  const traced = pass.differences.map((difference, at): Traced => {
    const suspect = difference.suspects.find((each) => origins.has(originKey(each)));
    const site = siteOfNode(analysis, page, capture, difference.node, suspect ? [suspect] : []);
    const place = site.foreign ? `${site.anchor} ${site.foreign.property}` : `${site.file.path} ${site.start}`;
    // What one kind of element gets from the browser, or does not get at all, has one remedy too.
    const element =
      (difference.kind === "deviation" || difference.built[0]?.kind === "marker") && difference.suspects.length > 0
        ? `${selectorOf(built.nodes, difference.node)} ${difference.check} ${difference.remedy}`
        : at;
    return { difference, site, suspect, cause: `${difference.kind} ${suspect ? place : element}` };
  });
  return [...groupBy(traced, ({ cause }) => cause).values()].flatMap((group): WalkRemark[] => {
    const [first] = group;
    if (!first) return [];
    const { difference, site, suspect } = first;
    const { kind, check } = difference;
    const elements = unique(
      group.flatMap(({ difference: each }) => (each.built.length > 0 ? each.built : each.design)),
    ).length;
    const others = unique(group.map(({ difference: each }) => each.check)).slice(1);
    const more = unique(group.flatMap(({ difference: each }) => each.built)).length - difference.built.length;
    const also = [
      ...(others.length > 0 ? [`its ${listOf(others)}`] : []),
      ...(more > 0 ? [plural(more, "more element")] : []),
    ];
    const token = suspect && tokenFor(suspect, analysis, site.file, pass);
    const origin = suspect && origins.get(originKey(suspect));
    const remedy = suspect?.wanted
      ? `write ${code(`${suspect.written ?? suspect.property}: ${suspect.wanted}`)}${token ? `, which is ${token}` : ""}`
      : `${difference.remedy}${origin ? `; it comes from ${code(`${origin.property}: ${origin.value}`)}` : ""}`;
    const component = anchorOf(design, difference.design[0]) ?? anchorOf(built, difference.built[0]) ?? "screen";
    return [
      {
        kind,
        file: site.file,
        start: site.start,
        end: site.end,
        anchor: suspect ? site.anchor : component,
        verdict: isFlawed || group.every(({ difference: each }) => each.isUnsure) ? "NEEDS_REVIEW" : "VIOLATION",
        subject: `${name} ${label} ${origin?.property ?? check}`.slice(-1000),
        cause: `${pair.frame}: ${check}`,
        violation: `${label ? `${label}, ` : ""}${difference.violation}${also.length > 0 ? `; the same cause affects ${listOf(also)}` : ""} (${code(pair.frame)})`,
        remedy,
        measure: Math.round(group.reduce((total, { difference: each }) => total + (each.amount ?? 1), 0)),
        seen: { elements: Math.max(1, elements), pages: [name], roaming: !suspect || site.standsFor !== undefined },
        marks: marksOf(name, pass, group),
      },
    ];
  });
}
