import { availableParallelism } from "node:os";
import type { View } from "../model/capture.ts";
import type { PageDifference } from "../model/page-difference.ts";
import type { Analysis } from "../semantic/analysis.ts";
import type { RenderedPage } from "../semantic/rendering.ts";
import type { SourceFile } from "../workspace/workspace.ts";
import type { Browser } from "./browser.ts";
import { changedCells, picturesOf, regionsOf } from "./differences.ts";
import { NoSuchPage, PageFailure } from "./failure.ts";
import type { Interest, SiteMemory } from "./measuring.ts";
import { asFailure, awaitServer, type OpenSite, withSite } from "./render.ts";
import { sessionOf } from "./session.ts";
import { type PageAddress, readFrom, type Shelf, type Target } from "./targets.ts";
import { type Visit, type Visited, visitPage } from "./views.ts";

/** One side's version of a site. */
export interface SiteSide {
  readonly target: Target;
  readonly shelf: Shelf;
  readonly analysis: Analysis;
  readonly interest: Interest;
  /** The page as a file that findings can be placed in. */
  fileOf(page: PageAddress, isNeeded: boolean): Promise<SourceFile>;
}

/** One page of a site, on each side that has it. */
export interface PagePair {
  readonly head?: PageAddress | undefined;
  readonly base?: PageAddress | undefined;
  /** What the change's own config makes of it, where that differs. Null when it takes the page out. */
  readonly proposed?: PageAddress | null | undefined;
  /** Only the change's own config names it. */
  readonly isAdded?: boolean;
}

export interface SiteJob {
  readonly browser: Browser;
  readonly view: View;
  /** Origins that a page may reach besides its own. */
  readonly allow: readonly string[];
  /** Why no page may be opened. */
  readonly refusal: string | undefined;
  wantsPicture(): boolean;
  wantsComparison(): boolean;
  onPage(): void;
}

export interface RenderedPair {
  readonly head?: RenderedPage | undefined;
  readonly base?: RenderedPage | undefined;
  /** The head's page, if it is a story that is left out. */
  readonly omitted?: string | undefined;
}

type Outcome = Visited & Pick<RenderedPage, "failure" | "remedy"> & { readonly isAbsent?: boolean };
type Viewer = (page: PageAddress, more: Partial<Visit>) => Promise<Outcome>;

const MOST_TABS = 4;
const ONLY_SHOTS: Partial<Visit> = { interest: { measures: new Set(), look: () => new Map() } };

/**
 * Measures a site's pages, a few at a time. Each is shown at base and then at head, so that its screenshots can be
 * compared and dropped at once. A page that fails is a result, with its cause.
 */
export async function renderSite(
  sides: { readonly head: SiteSide; readonly base: SiteSide | undefined },
  pairs: readonly PagePair[],
  job: SiteJob,
): Promise<RenderedPair[]> {
  const withViewer = <T>(side: SiteSide | undefined, work: (viewer: Viewer | undefined) => Promise<T>): Promise<T> =>
    side?.target.pages.length && !job.refusal
      ? withSite(side.target, job.allow, async (site) => {
          if (side.target.kind === "url") await awaitServer(site.origins[0] ?? "", job.browser.timeout);
          return work(viewerOf(side, site, job));
        })
      : work(job.refusal ? async () => asFailure(new PageFailure(job.refusal ?? "")) : undefined);
  return withViewer(sides.head, (head) =>
    withViewer(sides.base, async (base) => {
      const rendered: RenderedPair[] = [];
      const waiting = pairs.entries();
      const work = async (): Promise<void> => {
        for (const [index, pair] of waiting) {
          rendered[index] = await renderPair(pair, { head, base }, sides, job);
          job.onPage();
        }
      };
      await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_TABS) }, work));
      await job.browser.release();
      return rendered;
    }),
  );
}

function viewerOf({ target, shelf, analysis, interest }: SiteSide, site: OpenSite, job: SiteJob): Viewer {
  const { origins, places, urlOf } = site;
  const memory: SiteMemory = { places, focusLooks: new Map(), sheetTexts: new Map(), origins: new Map() };
  const scope = {
    origin: origins[0] ?? "",
    isServed: target.kind !== "url",
    read: (path: string) => readFrom(shelf, path),
  };
  return async (page, more) => {
    if (page.isOmitted) return { captures: [], lacking: [], refused: [], isOmitted: true };
    const { isStory, scenario = { page: target.name } } = page;
    const visit: Visit = {
      ...{ isStory, scenario, analysis, interest, memory, view: job.view },
      ...{ url: urlOf(page), path: page.path ?? page.name, before: undefined, takesShots: true },
      wantsPicture: () => false,
      sessionIn: (theme) => sessionOf(scenario, theme, scope),
      ...more,
    };
    return job.browser
      .withTab(origins, (tab) => visitPage(tab, visit))
      .catch((error: unknown) => ({ ...asFailure(error), isAbsent: error instanceof NoSuchPage }));
  };
}

async function renderPair(
  pair: PagePair,
  viewers: Record<"head" | "base", Viewer | undefined>,
  sides: { readonly head: SiteSide; readonly base: SiteSide | undefined },
  job: SiteJob,
): Promise<RenderedPair> {
  const before = pair.base && (await viewers.base?.(pair.base, {}));
  const more = {
    before: before?.appearance,
    takesShots: before?.appearance !== undefined,
    wantsPicture: job.wantsPicture,
  };
  let page = pair.head;
  let after = page && (await viewers.head?.(page, more));
  // The base's config holds, so that a change cannot excuse itself, for as long as it still leads to the page.
  if (after?.failure && pair.proposed !== undefined) {
    page = pair.proposed ?? undefined;
    after = page && (await viewers.head?.(page, more));
  }
  const again = (side: "head" | "base", address: PageAddress | undefined) => async (themes: readonly string[]) =>
    address && (await viewers[side]?.(address, { ...ONLY_SHOTS, themes }));
  const differences =
    page && before && after
      ? await differencesOf(page.name, [before, after], [again("base", pair.base), again("head", page)], job)
      : [];
  const isAbsent = before?.isAbsent ? !after?.failure : pair.isAdded && before?.failure;
  return {
    base: isAbsent ? undefined : await pageOf(sides.base, pair.base, before, []),
    head: await pageOf(sides.head, page, after, differences),
    omitted: after?.isOmitted ? page?.name : undefined,
  };
}

async function pageOf(
  side: SiteSide | undefined,
  page: PageAddress | undefined,
  outcome: Outcome | undefined,
  differences: readonly PageDifference[],
): Promise<RenderedPage | undefined> {
  if (!side || !page || !outcome || outcome.isOmitted) return undefined;
  const { captures, lacking, refused, unread, error, failure, remedy } = outcome;
  const file = await side.fileOf(
    page,
    captures.some(({ sightings }) => sightings.size > 0),
  );
  return {
    name: page.name,
    site: side.target.name,
    file,
    captures,
    lacking,
    refused,
    unread,
    error,
    failure,
    remedy,
    differences,
  };
}

/** Where a page with scripts differs, both sides are loaded once more, and what differs from itself does not count. */
async function differencesOf(
  page: string,
  outcomes: readonly [Outcome, Outcome],
  again: readonly ((themes: readonly string[]) => Promise<Outcome | undefined>)[],
  job: SiteJob,
): Promise<PageDifference[]> {
  const [before, after] = outcomes;
  // A base without its built styles says nothing of how the page looked.
  if (before.lacking.some((url) => !after.lacking.includes(url))) return [];
  const changed = [...(after.appearance?.shots ?? [])].flatMap(([theme, shot]) => {
    const earlier = before.appearance?.shots.get(theme);
    const cells = earlier ? changedCells(earlier, shot) : [];
    return earlier && cells.length > 0 ? [{ theme, shots: [earlier, shot] as const, cells }] : [];
  });
  const seconds: (Outcome | undefined)[] = [];
  for (const [side, load] of again.entries())
    seconds.push(
      changed.length > 0 && outcomes[side]?.hasScripts ? await load(changed.map(({ theme }) => theme)) : undefined,
    );
  return changed.flatMap(({ theme, shots, cells }) => {
    const restless = shots.flatMap((shot, side) =>
      changedCells(shot, seconds[side]?.appearance?.shots.get(theme) ?? shot),
    );
    const regions = regionsOf(cells, restless);
    if (regions.length === 0) return [];
    return [{ page, theme, regions, pictures: job.wantsComparison() ? picturesOf(...shots, regions) : undefined }];
  });
}
