import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { code } from "../../model/message.ts";
import { treePathOf } from "../../tree/disk.ts";

type Environment = Readonly<Record<string, string | undefined>>;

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
  // The console, unlike the stream, takes a closed pipe for no failure.
  if (!isApart && named)
    console.error(`design-check: the cache ${code(named)} overlaps the checked tree, so it is not used`);
  return isApart ? folder : undefined;
}

/** With links resolved as far as the path exists. */
function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}
