import { availableParallelism } from "node:os";
import type { KeptCapture, View } from "../model/capture.ts";
import type { RenderedPage } from "../semantic/rendering.ts";
import type { SourceFile } from "../workspace/workspace.ts";
import type { Browser } from "./browser.ts";
import { PageFailure } from "./failure.ts";
import { decodedPath, serve } from "./site.ts";
import { type Fetch, SourcePlaces } from "./source-places.ts";
import type { PageAddress, Target } from "./targets.ts";
import { type Interest, type Visit, visitPage } from "./views.ts";

export interface RenderJob {
  readonly browser: Browser;
  readonly view: View;
  /** Origins that a page may reach besides its own. */
  readonly allow: readonly string[];
  readonly interest: Interest;
  wantsPicture(): boolean;
  /** The page as a file that findings can be placed in. */
  fileOf(page: PageAddress, captures: readonly KeptCapture[]): Promise<SourceFile>;
  onPage(): void;
}

/** A target while it is being served. */
export interface OpenSite {
  /** Its own origin first. */
  readonly origins: readonly string[];
  readonly places: SourcePlaces;
  urlOf(page: PageAddress): string;
}

const MOST_TABS = 4;

export async function withSite<T>(
  target: Target,
  allow: readonly string[],
  work: (site: OpenSite) => Promise<T>,
): Promise<T> {
  const { files, pages } = target;
  const server = files && (await serve(files));
  const origin = server?.origin ?? new URL(pages[0]?.url ?? "").origin;
  const fetchOwn: Fetch = async (url) => {
    if (!url.startsWith(`${origin}/`)) return undefined;
    if (files) return files.find(decodedPath(url));
    if (!/\.map\b/.test(url)) return undefined;
    const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(5000) });
    return { bytes: new Uint8Array(await response.arrayBuffer()) };
  };
  try {
    return await work({
      origins: [origin, ...allow],
      places: new SourcePlaces(fetchOwn),
      urlOf: ({ url }) => new URL(url, origin).href,
    });
  } finally {
    server?.close();
  }
}

/** Measures the target's pages, a few at a time. A page that fails is a result, with its cause. */
export function renderTarget(target: Target, job: RenderJob): Promise<RenderedPage[]> {
  const { browser, view, interest, allow } = job;
  return withSite(target, allow, async ({ origins, places, urlOf }) => {
    const shared = {
      view,
      interest,
      places,
      focusLooks: new Map(),
      sheetTexts: new Map(),
      origins: new Map(),
      wantsPicture: job.wantsPicture,
    };
    const rendered: RenderedPage[] = [];
    const waiting = target.pages.entries();
    const work = async (): Promise<void> => {
      for (const [index, page] of waiting) {
        const visit: Visit = { ...shared, url: urlOf(page), path: page.path ?? page.name, isStory: page.isStory };
        const outcome = await browser.withTab(origins, (tab) => visitPage(tab, visit)).catch(asFailure);
        rendered[index] = { name: page.name, file: await job.fileOf(page, outcome.captures), ...outcome };
        job.onPage();
      }
    };
    await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_TABS) }, work));
    await browser.release();
    return rendered;
  });
}

export function asFailure(error: unknown): Omit<RenderedPage, "name" | "file"> {
  if (!(error instanceof PageFailure)) throw error;
  return { failure: error.message, captures: [], lacking: [], refused: [] };
}
