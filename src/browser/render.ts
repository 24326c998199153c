import { setTimeout as sleep } from "node:timers/promises";
import type { RenderedPage } from "../semantic/rendering.ts";
import { PageFailure } from "./failure.ts";
import { decodedPath, serve } from "./site.ts";
import { type Fetch, SourcePlaces } from "./source-places.ts";
import type { PageAddress, Target } from "./targets.ts";

/** A target while it is being served. */
export interface OpenSite {
  /** Its own origin first. */
  readonly origins: readonly string[];
  readonly places: SourcePlaces;
  urlOf(page: PageAddress): string;
}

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

/** A server that was started just before the check may not be up yet. If it never is, each of its pages says so. */
export async function awaitServer(origin: string, timeout: number): Promise<void> {
  const signal = AbortSignal.timeout(timeout);
  const isStarting = (): Promise<boolean> =>
    fetch(origin, { method: "HEAD", redirect: "manual", signal }).then(
      ({ status }) => status === 502 || status === 503,
      ({ cause }: { cause?: { code?: string } }) =>
        /^(ECONNREFUSED|ECONNRESET|UND_ERR_SOCKET)$/.test(cause?.code ?? ""),
    );
  while (await isStarting()) await sleep(200);
}

export function asFailure(error: unknown): Omit<RenderedPage, "name" | "file"> {
  if (!(error instanceof PageFailure)) throw error;
  return { failure: error.message, remedy: error.remedy, captures: [], lacking: [], refused: [] };
}
