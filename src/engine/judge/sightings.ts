import { causesOfNode, type PageSite, siteOfNode } from "../../browser/page-sites.ts";
import type { KeptCapture, Mark } from "../../model/capture.ts";
import { groupBy, unique } from "../../model/collections.ts";
import type { Seen } from "../../model/finding.ts";
import { lineage } from "../../model/geometry.ts";
import { code, plural } from "../../model/message.ts";
import { selectorOf } from "../../model/rendered-nodes.ts";
import type { Remark, Sighting } from "../../packs/detector.ts";
import { locate } from "../../packs/draft.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { isFaithful, type RenderedPage } from "../../semantic/rendering.ts";
import { isProduct } from "../../workspace/workspace.ts";
import { reachIn } from "./ignore-reach.ts";

export interface SeenRemark extends Remark {
  readonly seen: Seen;
  readonly marks: readonly Mark[];
  /** The worst first. */
  readonly sightings: readonly PlacedSighting[];
}

export interface PlacedSighting extends Remark, Pick<PageSite, "standsFor" | "foreign">, Pick<Sighting, "isOfMarkup"> {
  readonly page: RenderedPage;
  readonly capture: KeptCapture;
  readonly node: number;
  /** Every place of the source that has a say in it. */
  causes(): PageSite[];
}

const MOST_MARKS = 20;
const HARDNESS: readonly Sighting["verdict"][] = ["UNJUDGEABLE", "NEEDS_REVIEW", "VIOLATION"];

/** What a rule sees on the rendered pages. One cause, on however many elements and pages, is one remark. */
export const sightingsOf = query((analysis: Analysis, rule: string): readonly SeenRemark[] => {
  const mayBeExcused = analysis.judged.some(({ facts }) => facts.directives?.some(({ rules }) => rules.includes(rule)));
  const placed = (analysis.rendering?.pages ?? []).flatMap((page) =>
    page.captures.flatMap((capture) =>
      (capture.sightings.get(rule) ?? []).map(({ blame = [], ...sighting }): PlacedSighting => {
        // Without its stylesheets a page is not what users see.
        const verdict = sighting.verdict === "VIOLATION" && !isFaithful(page) ? "NEEDS_REVIEW" : sighting.verdict;
        const causes = (): PageSite[] => causesOfNode(analysis, page, capture, sighting.node, blame);
        // A change's finding stands at the cause that it edited, so a comment at any of them excuses it.
        const excusing = mayBeExcused ? causes().find((cause) => isExcused(rule, cause)) : undefined;
        const { file, anchor, start, end, standsFor, foreign, isElement } =
          excusing ?? siteOfNode(analysis, page, capture, sighting.node, blame);
        // Each written element is mended by itself, however many pages have its like.
        const isOwn = sighting.isOfMarkup && isElement && isProduct(file);
        const site = { file, anchor, start, end, foreign, standsFor: isOwn ? undefined : standsFor };
        return { ...sighting, ...site, verdict, page, capture, causes };
      }),
    ),
  );
  const causeOf = ({ file, start, subject, standsFor }: PlacedSighting): string =>
    `${standsFor ?? `${file.path}\0${start}`}\0${subject}`;
  return [...groupBy(placed, causeOf).values()].flatMap(joined);
});

function isExcused(rule: string, site: PageSite): boolean {
  const directives =
    site.file.facts.directives?.filter(({ rules, reason }) => rules.includes(rule) && reason !== "") ?? [];
  if (directives.length === 0) return false;
  const reachOf = reachIn(site.file, directives, [locate(rule, site, "")]);
  return directives.some((directive) => reachOf(directive).length > 0);
}

/** Equal for elements that one piece of markup draws, on whichever page. */
export function kindOf({ capture: { nodes }, node }: PlacedSighting): string {
  return lineage(nodes, node)
    .map((at) => selectorOf(nodes, at).replace(/#.*/, ""))
    .join("<");
}

/** One remark for sightings that share a place, in the words of the worst. */
export function joined(group: readonly PlacedSighting[]): SeenRemark[] {
  const hardness = ({ verdict }: PlacedSighting): number => HARDNESS.indexOf(verdict);
  const ordered = group.toSorted((a, b) => hardness(b) - hardness(a) || (b.measure ?? 0) - (a.measure ?? 0));
  const [worst] = ordered;
  if (!worst) return [];
  const pages = unique(ordered.map(({ page }) => page.name));
  const elements = [...groupBy(group, ({ page }) => page).values()].reduce(
    (total, onPage) =>
      total +
      Math.max(
        ...[...groupBy(onPage, ({ capture }) => capture).values()].map(
          (each) => new Set(each.map(({ node }) => node)).size,
        ),
      ),
    0,
  );
  const marks = ordered.flatMap(({ page, capture: { picture, view, nodes }, node }): Mark[] => {
    const box = nodes[node]?.box;
    return picture && box && page === worst.page ? [{ page: page.name, view, picture, box }] : [];
  });
  const seen = { elements, pages, roaming: worst.standsFor !== undefined };
  const { selector, property, places: [place] = [] } = worst.foreign ?? {};
  const remedy = selector
    ? `${worst.remedy}; its ${code(property ?? "")} comes from ${code(selector, 60)}${place ? ` in ${code(place.path)}` : ""}`
    : worst.remedy;
  return [
    {
      ...worst,
      remedy,
      violation: counted(worst.violation, seen, worst.file.path),
      // A component's own element may be used wrongly in one more place, which is worse.
      measure: worst.measure ?? (worst.isOfMarkup ? unique(group.map(kindOf)).length : undefined),
      sightings: ordered,
      seen,
      marks: marks.slice(0, MOST_MARKS),
    },
  ];
}

/** What ends a violation's text, unless it is about one element of the very file that it is placed in. */
export function whereSeen({ elements, pages: [first = "", ...others] }: Seen, path: string | null): string {
  if (elements === 1 && others.length === 0 && first === path) return "";
  const where = others.length > 0 ? `${others.length + 1} pages, such as ${code(first)}` : code(first);
  return ` (${elements > 1 ? `${plural(elements, "element")} ` : ""}on ${where})`;
}

export function counted(violation: string, seen: Seen, path: string | null): string {
  return violation + whereSeen(seen, path);
}
