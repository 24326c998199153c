import type { RenderRequest } from "../../browser/pages.ts";
import { memoize } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import { code, plural } from "../../model/message.ts";
import type { GateReason, RenderedSummary, SavedRendering } from "../../model/report.ts";
import { flawOf, isFaithful, type Rendering } from "../../semantic/rendering.ts";
import type { Judgement } from "../judge/judge.ts";

/** What the head's rendered findings can be held against. */
export interface Baseline {
  /** Pages on which a finding that the base lacks is new. */
  readonly comparable: ReadonlySet<string>;
  /** Pages that were judged in full at base. */
  readonly judged: ReadonlySet<string>;
  /** The base's findings, where they come from a saved report. */
  readonly findings: readonly Finding[];
  /** Whether a finding with no baseline may block. */
  readonly strict: boolean;
  readonly summary: RenderedSummary["baseline"];
}

const NO_BASELINE: Baseline = { comparable: new Set(), judged: new Set(), findings: [], strict: false, summary: null };

/** Like is compared with like: pages that were rendered at base, and else a saved report in the same view, page by page. */
export function baselineOf(before: Judgement, after: Judgement, { saved, block }: RenderRequest): Baseline {
  const [base, head] = [before.analysis.rendering, after.analysis.rendering];
  if (!base || !head) return NO_BASELINE;
  const strict = block === true || after.policy.render.block || after.policy.level === "L4";
  const unlike = new Set(base.pages.filter((page) => !isFaithful(page)).map(({ name }) => name));
  const names = head.pages.map(({ name }) => name);
  const comparable = new Set(names.filter((name) => base.covers.has(name) && !unlike.has(name)));
  const judged = new Set(base.pages.filter((page) => !flawOf(page)).map(({ name }) => name));
  const wanted = head.pages.filter(({ name }) => !base.covers.has(name));
  const mismatch = saved && wanted.length > 0 ? mismatchOf(saved, head, after.policy.digest) : undefined;
  const usable = wanted.length > 0 && !mismatch ? saved : undefined;
  const earlier = new Map(usable?.pages.map((page) => [page.name, page]));
  // Only a report of the same site, and of all of it, shows that a page is new.
  const isWhole = memoize(
    (site: string) => !usable?.shard && [...earlier.keys()].some((name) => name.startsWith(site)),
  );
  for (const page of wanted) {
    const { name, site = name } = page;
    const { state, reason } = earlier.get(name) ?? {};
    const isAsBefore = state === "partial" && isFaithful(page) && reason === flawOf(page);
    if (state === "judged") judged.add(name);
    if (state === "judged" || isAsBefore || (state === undefined && isWhole(site))) comparable.add(name);
  }
  const isWanted = (name: string): boolean => !base.covers.has(name) && comparable.has(name);
  const lacking = names.filter((name) => !comparable.has(name)).length;
  const gap = mismatch
    ? `no delta: ${mismatch}`
    : `first scan${comparable.size > 0 ? ` of ${plural(lacking, "page")}` : ""}: there is no baseline`;
  const notes = [
    ...(lacking > 0
      ? [`${gap}, so findings there ${strict ? "block whether or not they are new" : "are advice"}`]
      : []),
    ...(usable
      ? ["a saved report has no pictures, so what is newly covered, cut off or different was not looked for"]
      : []),
    ...(usable && usable.browser !== head.browser
      ? [
          `the browser changed from ${code(usable.browser ?? "")} to ${code(head.browser ?? "")}, which may explain a difference`,
        ]
      : []),
  ];
  return {
    comparable,
    judged,
    findings: (usable?.findings ?? []).filter(({ seen }) => seen?.pages.some(isWanted)),
    strict,
    summary: { kind: usable ? "report" : comparable.size > 0 || lacking === 0 ? "base" : "none", notes },
  };
}

function mismatchOf(
  { viewport, pages, policyDigest }: SavedRendering,
  { view, covers }: Rendering,
  digest: string,
): string | undefined {
  if (!viewport || policyDigest !== digest)
    return `the baseline was made ${viewport ? "under another policy" : "from source alone"}`;
  if (viewport.width !== view.width || viewport.height !== view.height)
    return `the baseline was rendered at ${viewport.width} by ${viewport.height} px`;
  return pages.some(({ name }) => covers.has(name)) ? undefined : "the baseline is of another set of pages";
}

/** The base with the findings of a saved report. One that the base has by itself is not counted twice. */
export function withBaseline(base: Judgement, { findings }: Baseline): Judgement {
  const own = new Set(base.allFindings.map(({ fingerprint }) => fingerprint));
  const saved = findings.filter(({ fingerprint }) => !own.has(fingerprint));
  return { ...base, findings: [...base.findings, ...saved], allFindings: [...base.allFindings, ...saved] };
}

/** Why pages stop a change: one was lost, one was added that cannot be judged, or none could be rendered at all. */
export function pageReasons(base: Judgement, head: Judgement, { judged, comparable, strict }: Baseline): GateReason[] {
  const pages = head.analysis.rendering?.pages ?? [];
  const before = new Map(base.analysis.rendering?.pages.map((page) => [page.name, page]));
  const reasons = pages.flatMap((page): GateReason[] => {
    const [flaw, earlier] = [flawOf(page), before.get(page.name)];
    const isLost = flaw && (judged.has(page.name) || (page.failure && earlier && !earlier.failure));
    if (isLost) return [{ kind: "lost-evidence", message: `${code(page.name)} can no longer be judged: ${flaw}` }];
    const stops = page.failure && !earlier && (comparable.has(page.name) || strict);
    return stops ? [{ kind: "unreadable", message: `${code(page.name)} cannot be judged: ${flaw}` }] : [];
  });
  const [first] = pages;
  const isBlind =
    first && pages.every(({ failure }) => failure) && (!head.analysis.rendering?.browser || before.size === 0);
  return isBlind && !reasons.some(({ kind }) => kind === "lost-evidence")
    ? [{ kind: "nothing-judged", message: `no page could be rendered: ${first.failure}` }]
    : reasons;
}
