import { type PageSite, siteOfNode } from "../../browser/page-sites.ts";
import type { KeptCapture, Mark } from "../../model/capture.ts";
import { groupBy, unique } from "../../model/collections.ts";
import type { Seen } from "../../model/finding.ts";
import { code, plural } from "../../model/message.ts";
import type { Remark, Sighting } from "../../packs/detector.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { flawOf, type RenderedPage } from "../../semantic/rendering.ts";

export interface SeenRemark extends Remark {
  readonly seen: Seen;
  readonly marks: readonly Mark[];
}

interface Placed extends Remark, Pick<PageSite, "standsFor" | "foreign"> {
  readonly page: RenderedPage;
  readonly capture: KeptCapture;
  readonly node: number;
}

const MOST_MARKS = 20;
const HARDNESS: readonly Sighting["verdict"][] = ["UNJUDGEABLE", "NEEDS_REVIEW", "VIOLATION"];

/** What a rule sees on the rendered pages. One cause, on however many elements and pages, is one remark. */
export function sightingsOf(rule: string, analysis: Analysis): SeenRemark[] {
  const placed = (analysis.rendering?.pages ?? []).flatMap((page) =>
    page.captures.flatMap((capture) =>
      (capture.sightings.get(rule) ?? []).map(({ blame = [], ...sighting }): Placed => {
        // Without its stylesheets a page is not what users see.
        const verdict = sighting.verdict === "VIOLATION" && flawOf(page) ? "NEEDS_REVIEW" : sighting.verdict;
        return { ...sighting, ...siteOfNode(analysis, page, capture, sighting.node, blame), verdict, page, capture };
      }),
    ),
  );
  return [
    ...groupBy(
      placed,
      ({ file, start, subject, standsFor }) => `${standsFor ?? `${file.path}\0${start}`}\0${subject}`,
    ).values(),
  ].flatMap(joined);
}

function joined(group: readonly Placed[]): SeenRemark[] {
  const hardness = ({ verdict }: Placed): number => HARDNESS.indexOf(verdict);
  const ordered = group.toSorted((a, b) => hardness(b) - hardness(a) || (b.measure ?? 0) - (a.measure ?? 0));
  const [worst] = ordered;
  if (!worst) return [];
  const pages = unique(ordered.map(({ page }) => page.name));
  const elements = [...groupBy(group, ({ page }) => page).values()].reduce(
    (total, onPage) => total + new Set(onPage.map(({ node }) => node)).size,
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
      seen,
      marks: marks.slice(0, MOST_MARKS),
    },
  ];
}

/** What ends a violation's text, unless it is about one element of the very file that it is placed in. */
export function whereSeen({ elements, pages: [first = "", ...others] }: Seen, path: string | null): string {
  if (elements === 1 && first === path) return "";
  const where = others.length > 0 ? `${others.length + 1} pages, such as ${code(first)}` : code(first);
  return ` (${elements > 1 ? `${plural(elements, "element")} ` : ""}on ${where})`;
}

export function counted(violation: string, seen: Seen, path: string | null): string {
  return violation + whereSeen(seen, path);
}
