import { code } from "../../../model/message.ts";
import { didYouMean } from "../../../syntax/values/spelling.ts";
import { foldersUp, isWithin } from "../../../tree/paths.ts";
import type { Tree } from "../../../tree/tree.ts";
import { BRIEFS, DEFAULT_PATHS, type RecordPaths, type RecordsSettings } from "./types.ts";

/** `docs/PRD.md` is the PRD too. */
export function asSpelled(paths: RecordPaths, { entries }: Tree): RecordPaths {
  const spelled = new Map(Object.values(paths).map((path) => [path.toLowerCase(), path]));
  const folder = `${paths.decisions.toLowerCase()}/`;
  for (const path of entries.keys()) {
    const lower = path.toLowerCase();
    const found = lower.startsWith(folder) ? path.slice(0, folder.length - 1) : path;
    for (const each of [path, found]) {
      const known = spelled.get(each.toLowerCase());
      if (known !== undefined && !entries.has(known)) spelled.set(each.toLowerCase(), each);
    }
  }
  const pairs = Object.entries(paths).map(([key, path]) => [key, spelled.get(path.toLowerCase())]);
  return Object.fromEntries(pairs) as RecordPaths;
}

/** A path that the config names and the tree lacks is likelier a slip than a choice. */
export function unreadPaths(paths: RecordPaths, settings: RecordsSettings, { entries }: Tree): string[] {
  const keys = [...BRIEFS, "decisions" as const, "layout" as const];
  const named = keys.map((key) => ({ path: paths[key], isDefault: settings.paths[key] === DEFAULT_PATHS[key] }));
  return [...named, ...settings.folders.slice(1).map((path) => ({ path, isDefault: false }))].flatMap(
    ({ path, isDefault }) => {
      const link = foldersUp(path).find((at) => (entries.get(at)?.kind ?? "file") !== "file");
      if (link) return [`${code(path)} was not checked: a symbolic link or a submodule is not followed`];
      if (isDefault || [...entries.keys()].some((known) => isWithin(known, path))) return [];
      return [`the config names ${code(path)}, which does not exist${didYouMean(path, entries.keys())}`];
    },
  );
}
