import { Browser } from "../browser/browser.ts";
import type { Interest } from "../browser/measuring.ts";
import type { RenderRequest } from "../browser/pages.ts";
import { type PagePair, type RenderedPair, renderSite, type SiteSide } from "../browser/pairs.ts";
import { decodedPath } from "../browser/site.ts";
import type { PageAddress, Shelf, Target } from "../browser/targets.ts";
import type { Capture, KeptCapture, Measure } from "../model/capture.ts";
import { emptyFacts } from "../model/facts.ts";
import { digest } from "../model/fingerprint.ts";
import type { MeasuredPages } from "../packs/hooks.ts";
import { type Analysis, query } from "../semantic/analysis.ts";
import type { RenderedPage, Rendering } from "../semantic/rendering.ts";
import { formatOf } from "../syntax/format.ts";
import { readFacts } from "../syntax/read.ts";
import type { Disk } from "../tree/disk.ts";
import type { Tree } from "../tree/tree.ts";
import { contentOf } from "../workspace/fact-store.ts";
import type { SourceFile } from "../workspace/workspace.ts";
import { planSites } from "./page-plan.ts";
import { packPages } from "./policy/pages.ts";
import type { Policy } from "./policy/policy.ts";

export interface Side {
  readonly tree: Tree;
  readonly analysis: Analysis;
}

export interface SidesJob {
  readonly head: Side;
  readonly base?: Side | undefined;
  readonly policy: Policy;
  /** The head's own policy. A page that the change takes out of it may be gone. */
  readonly next: Policy;
  readonly disk: Disk;
  readonly request: RenderRequest;
}

/** More would make a report too large to open. */
const MOST_PICTURES = 40;
const MOST_COMPARISONS = 24;

/** Renders the head's pages, and the base's where there are any to be had, in one browser. */
export async function renderSides(job: SidesJob): Promise<{ head: Rendering; base: Rendering }> {
  const { head, base, policy, next, disk, request } = job;
  const { view, allow, timeout } = policy.render;
  const shelves = {
    head: { tree: head.tree, other: base?.tree, disk, isBase: false },
    base: base && { tree: base.tree, other: head.tree, disk, isBase: true },
  };
  const sites = await planSites({ shelves, policy, next, baseBuilds: request.baseBuilds ?? [] });
  const walked = packPages(policy);
  // A page that is only walked gets no plain capture.
  const looks = policy.rules.some(({ binding }) => binding?.detector.measures) && sites.length > 0;
  const nameOf = (pair: PagePair): string => (pair.head ?? pair.base)?.name ?? "";
  const captured = new Set(looks ? sites.flatMap(({ pairs }) => pairs.map(nameOf)) : []);
  const names = [...captured, ...walked].sort();
  const { index = 1, count = 1 } = request.shard ?? {};
  const mine = new Set(names.filter((_, at) => at % count === index - 1));
  const browser = new Browser(request.browser, timeout);
  let [pictures, comparisons, done] = [0, 0, 0];
  const wantsPicture = (): boolean => pictures++ < MOST_PICTURES;

  const renderPairs = async (): Promise<RenderedPair[]> => {
    const [rendered, waiting]: [RenderedPair[], Set<string>] = [[], new Set(looks ? mine : [])];
    const sideOf = ({ analysis }: Side, target: Target, shelf: Shelf): SiteSide => ({
      ...{ target, shelf, analysis, interest: interestOf(policy, analysis) },
      fileOf: (page, isNeeded) => pageFile(page, target, analysis, isNeeded),
    });
    for (const site of sites) {
      const pairs = site.pairs.filter((pair) => waiting.delete(nameOf(pair)));
      if (pairs.length === 0) continue;
      const sides = {
        head: sideOf(head, site.head, shelves.head),
        base: base && site.base && shelves.base && sideOf(base, site.base, shelves.base),
      };
      const own = await renderSite(sides, pairs, {
        ...{ browser, view, allow, wantsPicture, refusal: request.refusal },
        wantsComparison: () => comparisons++ < MOST_COMPARISONS,
        onPage: () => request.onPage?.(++done),
      });
      rendered.push(...own);
    }
    return rendered;
  };

  const renderingOf = async (key: "head" | "base", pairs: readonly RenderedPair[]): Promise<Rendering> => {
    const [side, shelf, isBase] = [job[key], shelves[key], key === "base"];
    const targets = sites.flatMap((site) => site[key] ?? []);
    const measured: MeasuredPages[] = [];
    for (const { pages: own } of policy.hooks) {
      if (!side || !shelf || !own || own.names.length === 0) continue;
      const { analysis } = side;
      measured.push(
        await own.render({
          ...{ browser, settings: policy.render, analysis, shelf, targets, isBase, mine, captured },
          wantsPicture: () => !isBase && wantsPicture(),
          kept: packPages(next),
          refusal: request.refusal,
          fileOf: ({ page, target }, isNeeded) => pageFile(page, target, analysis, isNeeded),
        }),
      );
    }
    const covered = sites
      .filter((site) => looks && site[key])
      .flatMap((site) => site.head.pages.map(({ name }) => name));
    return {
      browser: browser.version,
      view,
      pages: [...pairs.flatMap((pair) => pair[key] ?? []), ...measured.flatMap((each) => each.pages)],
      omitted: isBase ? [] : pairs.flatMap(({ omitted }) => omitted ?? []),
      walks: walked.length === 0 ? undefined : looks ? "too" : "only",
      shard: request.shard && { ...request.shard, pages: digest(names.join("\n")) },
      covers: new Set([...covered, ...measured.flatMap(({ covers }) => covers)]),
    };
  };
  try {
    const pairs = await renderPairs();
    const after = await renderingOf("head", pairs);
    return { head: after, base: withoutUnlike(await renderingOf("base", pairs), after) };
  } finally {
    await browser.close();
  }
}

/** A page that lacked at base what it has at head, such as a stylesheet that is built, is no baseline for it. */
function withoutUnlike(base: Rendering, head: Rendering): Rendering {
  const now = new Map(head.pages.map((page) => [page.name, page]));
  const isUnlike = ({ name, lacking }: RenderedPage): boolean =>
    lacking.some((url) => now.has(name) && !now.get(name)?.failure && !now.get(name)?.lacking.includes(url));
  const unlike = new Set(base.pages.filter(isUnlike).map(({ name }) => name));
  return {
    ...base,
    pages: base.pages.filter(({ name }) => !unlike.has(name)),
    covers: new Set([...base.covers].filter((name) => !unlike.has(name))),
  };
}

function interestOf({ rules }: Policy, analysis: Analysis): Interest {
  const looking = rules.flatMap(({ rule, binding }) =>
    binding?.detector.measures ? [{ ...binding, id: rule.id }] : [],
  );
  const wantsAccent = rules.some(({ rule }) => rule.tier === "T3");
  return {
    measures: new Set<Measure>([
      ...looking.flatMap(({ detector }) => detector.measures ?? []),
      ...(wantsAccent ? (["palette"] as const) : []),
    ]),
    look(capture: Capture, path: string): KeptCapture["sightings"] {
      const seen = looking.map(
        ({ id, settingAt }) => [id, [...(settingAt(path)?.check.look(capture, analysis) ?? [])]] as const,
      );
      return new Map(seen.filter(([, sightings]) => sightings.length > 0));
    },
  };
}

/** A story's file is only skimmed, since it is not judged. */
const readInFull = query((_, file: SourceFile): SourceFile => {
  const format = formatOf(file.path);
  return { ...file, format, facts: readFacts(format, file.text) };
});

/** The project's own file, or a built page, which is read only if there is something to place in it. A URL has no path. */
async function pageFile(
  { path, url, isStory }: PageAddress,
  { files }: Target,
  analysis: Analysis,
  isNeeded: boolean,
): Promise<SourceFile> {
  const own = analysis.byPath.get(path ?? "");
  if (own && isStory && isNeeded) return readInFull(analysis, own);
  if (own && (own.format.reader === "markup" || isStory)) return own;
  const found = isNeeded && !isStory ? await files?.find(decodedPath(url), true) : undefined;
  const content = contentOf(found?.bytes ?? new Uint8Array());
  const format = formatOf("page.html");
  const facts = found ? readFacts(format, content.text) : emptyFacts();
  return { ...content, path: path ?? "", role: "external", format, facts };
}
