import { type PageSite, siteOfNode } from "../../browser/page-sites.ts";
import { type Blame, type Mark, originKey } from "../../model/capture.ts";
import { groupBy, unique } from "../../model/collections.ts";
import { code, listOf, plural } from "../../model/message.ts";
import { nameOfPair, type Pair } from "../../model/walk.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { environmentFor } from "../../semantic/themes/environments.ts";
import { paletteOf } from "../../semantic/tokens/palette.ts";
import { parseColor } from "../../syntax/values/color.ts";
import { parsePixels } from "../../syntax/values/length.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { spellingOf } from "../tokens/replacement.ts";
import type { WalkRemark } from "./change.ts";
import { lookOf } from "./compare/likeness.ts";
import type { Difference, Suspect } from "./compare/sheet.ts";
import type { Pass } from "./measure/passes.ts";

interface Traced extends Difference {
  readonly site: PageSite;
  /** The first suspect that a declaration answers for. */
  readonly suspect: Suspect | undefined;
  /** Equal for what one declaration sets. */
  readonly declaration: string | undefined;
  /** Another element needs another value from that declaration, so that no edit to it mends both. */
  readonly isShared: boolean;
}

const MOST_MARKS = 20;
const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

/** What the design's value is called: the project's tokens that have it, and the variable that the design binds. */
function namesFor({ property, wanted = "" }: Suspect, analysis: Analysis, file: SourceFile, pass: Pass): string {
  const kind = (["radius", "font-size"] as const).find((each) => property.includes(each));
  const role = /gap|padding|margin/.test(property) ? "space" : kind;
  const [color, length] = [parseColor(wanted), parsePixels(wanted)];
  const { entry, theme } = environmentFor(analysis, file, pass.view.scheme === "dark" ? ["dark"] : []);
  const palette = paletteOf(analysis, theme);
  const alike = color?.alpha ? palette.equalTo("color", color) : role && length ? palette.equalTo(role, length) : [];
  const tokens = alike.filter(({ token }) => entry.load(token.file)).map(({ token }) => code(spellingOf(token)));
  const bound = unique(pass.frame?.bound?.get(wanted) ?? []).map((name) => `${code(name)} in Figma`);
  const clause = (verb: string, names: string[]): string => (names[0] ? `, ${verb} ${listOf(names, "or", 3)}` : "");
  return clause("which is", tokens) + clause("bound to", bound);
}

function remedyOf(group: readonly Traced[], first: Traced, analysis: Analysis, pass: Pass): string {
  const { suspect, isShared, site, remedy } = first;
  const origin = suspect && pass.origins.get(originKey(suspect));
  const source = origin && code(`${origin.property}: ${origin.value}`);
  const edits = group.flatMap(({ suspect: each }) =>
    each?.wanted ? `${each.written ?? each.property}: ${each.wanted}` : [],
  );
  const edit = suspect?.wanted && code(unique(edits).join("; "));
  const own = edit && edit + namesFor(suspect, analysis, site.file, pass);
  if (isShared)
    return `${suspect?.node === first.node ? `give it ${own}` : remedy}; it now takes ${source} from a rule that it shares with others`;
  if (source) return own ? `write ${own}` : `${remedy}; it comes from ${source}`;
  const selector = group.every(({ canIgnore }) => canIgnore) && pass.built.selectorFor(group.map(({ node }) => node));
  return selector ? `${remedy}; to leave it out, list ${code(selector)} under the pair's ${code("ignore")}` : remedy;
}

function marksOf(name: string, { pictures, view, label }: Pass, group: readonly Traced[]): Mark[] {
  if (!pictures) return [];
  const [drawn, built] = [unique(group.flatMap((each) => each.design)), unique(group.flatMap((each) => each.built))];
  return Array.from({ length: Math.min(MOST_MARKS, Math.max(1, drawn.length, built.length)) }, (_, at) => ({
    page: `${name} ${label}`.trim(),
    view,
    picture: pictures.built,
    box: built[at]?.box ?? (drawn.length > 0 || at > 0 ? NOWHERE : pictures.built),
    design: { picture: pictures.design, box: drawn[at]?.box ?? NOWHERE },
  }));
}

/** Differences have one cause when one edit mends them: to one declaration, or to one place of a repeated element. */
function byCause(traced: readonly Traced[], { built }: Pass): Traced[][] {
  const counts = new Map<string, number>();
  const causeOf = (difference: Traced): string => {
    const { kind, check, suspect, declaration, node, design, built: rows, remedy, standIn } = difference;
    if (standIn) return `${node} ${standIn}`;
    if (suspect) {
      // One shorthand sets several properties of an element, but two values for one property are two faults.
      const first = traced.find((other) => other.declaration === declaration && other.suspect?.node === suspect.node);
      return `${kind} ${declaration} ${(first?.suspect?.property === suspect.property ? suspect : first?.suspect)?.wanted}`;
    }
    const isPresence = /^(presence|container|order)$/.test(check);
    const shapes = [...design, ...rows].map((row) => `${row.kind} ${lookOf(row)} ${design[0] ? "" : row.names}`);
    const place = `${kind} ${check} ${built.pathOf(node)} ${isPresence ? unique(shapes) : remedy}`;
    // Two plain siblings, such as paragraphs, were written one by one.
    const { tag = "", attributes = {}, parent } = built.nodes[node] ?? {};
    const isPlain = !attributes.class && !/^(li|tr)$/.test(tag) && rows[0]?.kind !== "marker";
    const isWritten = isPresence && (kind.startsWith("missing") ? design.length === 1 && design[0]?.words : isPlain);
    const nth = isWritten ? (counts.get(`${place} ${parent}`) ?? 0) : 0;
    counts.set(`${place} ${parent}`, nth + 1);
    return `${place} ${nth}`;
  };
  return [...groupBy(traced, causeOf).values()];
}

/** What a pass found, as one remark for each cause, at its source. Without `isSure` none of it is certain. */
export function remarksOf(pass: Pass, pair: Pair, analysis: Analysis, file: SourceFile, isSure: boolean): WalkRemark[] {
  const { built, design, origins, label, located } = pass;
  const name = nameOfPair(pair);
  const page = { name: located.page.name, file, captures: [], lacking: [], refused: [] };
  const declarationOf = (blame: Blame | undefined): string | undefined => {
    const { selector, property, value, places, inline } = (blame && origins.get(originKey(blame))) ?? {};
    return property && JSON.stringify([selector, property, value, places, inline && built.pathOf(inline)]);
  };
  const chosen = pass.differences.map(({ suspects }) => suspects.find(declarationOf));
  const keyOf = (blame: Blame): string => `${blame.property} ${declarationOf(blame)}`;
  const asked = groupBy([...pass.sound, ...chosen.flatMap((each) => (each?.wanted ? each : []))], keyOf);
  const traced = pass.differences.map((difference, at): Traced => {
    const [suspect, declaration] = [chosen[at], declarationOf(chosen[at])];
    const isOwn = !suspect?.wanted || origins.get(originKey(suspect))?.inline === suspect.node;
    const isShared = !isOwn && (asked.get(keyOf(suspect)) ?? []).some(({ wanted }) => wanted !== suspect.wanted);
    const blamed = suspect && !isShared ? [suspect] : [];
    const site = siteOfNode(analysis, page, { nodes: built.nodes, origins }, difference.node, blamed);
    return { ...difference, site, suspect, declaration, isShared };
  });
  const remarkOf = (first: Traced, group: readonly Traced[]): WalkRemark => {
    const { kind, check, site, suspect, isShared } = first;
    const others = unique(group.map((each) => each.check)).slice(1);
    const more = suspect ? unique(group.flatMap((each) => each.built)).length - first.built.length : group.length - 1;
    const also = [others[0] && `its ${listOf(others)}`, more && plural(more, "more element")].flatMap(
      (each) => each || [],
    );
    const partsOf = (each: Traced): string[] =>
      design && each.design[0]
        ? each.design.map((row) => design.keyOf(row))
        : each.built.map((row) => built.signatureOf(row));
    const [parts, remedy] = [unique(group.flatMap(partsOf)), remedyOf(group, first, analysis, pass)];
    const isAtDeclaration = suspect !== undefined && !isShared;
    const roaming = !isAtDeclaration || site.standsFor !== undefined;
    return {
      ...{ kind, file: site.file, start: site.start, end: site.end, remedy, parts, standIn: first.standIn },
      anchor: isAtDeclaration ? site.anchor : (parts[0] ?? "screen"),
      verdict: isSure && group.some(({ isUnsure }) => !isUnsure) ? "VIOLATION" : "NEEDS_REVIEW",
      subject: `${name} ${label} ${(suspect && origins.get(originKey(suspect))?.property) ?? check}`.slice(-1000),
      cause: `${pair.frame}: ${check}`,
      violation: `${label ? `${label}, ` : ""}${first.violation}${also.length > 0 ? `; the same cause affects ${listOf(also)}` : ""} (${code(pair.frame)})`,
      measure: Math.round(group.reduce((total, { amount = 1 }) => total + amount, 0)),
      seen: { elements: Math.max(1, first.built.length) + more, pages: [name], roaming },
      marks: marksOf(name, pass, group),
    };
  };
  return byCause(traced, pass).flatMap((group) => (group[0] ? remarkOf(group[0], group) : []));
}
