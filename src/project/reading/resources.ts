import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { RunError } from "../../model/errors.ts";
import { code } from "../../model/message.ts";
import { treePathOf } from "../../tree/disk.ts";
import { FactCache } from "./fact-cache.ts";
import { Pack } from "./pack.ts";
import type { Threads } from "./threads.ts";

/** What a run may use to read faster. No report depends on it. */
export interface Resources {
  readonly cache?: FactCache | undefined;
  readonly threads?: Threads | undefined;
}

/** Where the bundle lies. scripts/bundle.mjs defines it. */
declare const BUNDLE_FOLDER: string;

type Environment = Readonly<Record<string, string | undefined>>;

const MOST_THREADS = 64;

/** A file of the bundle. */
export function bundled(name: string): string {
  return join(BUNDLE_FOLDER, name);
}

/** Changes with every byte of the bundle, and with the engine that runs it. */
export function buildId(): string {
  const { build } = JSON.parse(readFileSync(bundled("package.json"), "utf8")) as { build: string };
  return `${build} ${process.version} ${process.arch}`;
}

/** The resources for judging the tree at `root`, with the cache in `folder` if there is one. */
export function resourcesFor(root: string, folder: string | undefined): Resources {
  return {
    cache: folder === undefined ? undefined : new FactCache(new Pack(folder, `facts ${root}`, buildId())),
    threads: { script: bundled("worker.js"), count: threadCount(process.env.DESIGN_CHECK_THREADS) },
  };
}

function threadCount(written: string | undefined): number | undefined {
  if (!written) return undefined;
  if (/^\d+$/.test(written) && Number(written) <= MOST_THREADS) return Number(written);
  throw new RunError(`${code("DESIGN_CHECK_THREADS")} takes a number from 0 to ${MOST_THREADS}, not ${code(written)}`);
}

/** The user's own cache folder, by each system's convention. */
export function usualCacheFolder(
  env: Environment = process.env,
  platform: string = process.platform,
): string | undefined {
  const home = env.HOME && join(env.HOME, platform === "darwin" ? "Library/Caches" : ".cache");
  const base = [env.XDG_CACHE_HOME, platform === "win32" ? env.LOCALAPPDATA : home].find(
    (path) => path && isAbsolute(path),
  );
  return base && join(base, "design-check");
}

/**
 * The folder that `DESIGN_CHECK_CACHE` names, or else `usual`. There is none where it overlaps the checked tree, whose
 * authors could otherwise supply the facts about their own files.
 */
export function cacheFolderFor(root: string, usual?: string, env: Environment = process.env): string | undefined {
  const named = env.DESIGN_CHECK_CACHE;
  const written = named || usual;
  if (!written || /^(off|false|no|0)$/i.test(written)) return undefined;
  const [top, folder] = [realPathOf(root), realPathOf(resolve(written))];
  // A link inside the tree could lead anywhere.
  const isApart = [resolve(written), folder].every(
    (path) => treePathOf(top, path) === undefined && treePathOf(path, top) === undefined,
  );
  if (!isApart && named)
    process.stderr.write(`design-check: the cache ${code(named)} overlaps the checked tree, so it is not used\n`);
  return isApart ? folder : undefined;
}

/** With links resolved as far as the path exists. */
function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}
