import { existsSync } from "node:fs";
import { type Disk, diskAt, LARGEST_ON_DISK } from "./disk.ts";
import { fetchCommit } from "./fetch.ts";
import type { Git } from "./git.ts";
import { foldersUp } from "./paths.ts";
import type { Tree } from "./tree.ts";

/** A submodule whose checkout is at another commit than the one that a tree names. */
interface Moved {
  readonly git: Git;
  readonly commit: string;
}

/**
 * The disk as a checkout of `tree` would leave it. Each submodule has the content of the commit that the tree names.
 * `stale` are the files that are there only because another commit was checked out.
 */
export async function diskFor(git: Git, tree: Tree, stale: ReadonlySet<string> = new Set()): Promise<Disk> {
  const disk = diskAt(git.directory, stale);
  const moved = await movedSubmodules(git, tree);
  if (moved.size === 0) return disk;
  const locate = (path: string): { git: Git; object: string } | undefined => {
    const top = foldersUp(path).find((folder) => moved.has(folder)) ?? "";
    const submodule = moved.get(top);
    return submodule && { git: submodule.git, object: `${submodule.commit}:${path.slice(top.length + 1)}` };
  };
  return {
    read(path) {
      const found = locate(path);
      return found ? found.git.runNow(["cat-file", "blob", found.object], LARGEST_ON_DISK) : disk.read(path);
    },
    list(folder) {
      const found = locate(folder);
      if (!found) return disk.list(folder);
      const names = found.git.runNow(["ls-tree", "-z", "--name-only", found.object], LARGEST_ON_DISK);
      return names?.toString().split("\0").slice(0, -1).sort() ?? [];
    },
  };
}

async function movedSubmodules(outer: Git, tree: Tree): Promise<Map<string, Moved>> {
  const moved = new Map<string, Moved>();
  for (const { path, kind, id: commit } of tree.entries.values()) {
    if (kind !== "submodule" || !existsSync(`${outer.directory}/${path}/.git`)) continue;
    const git = outer.within(path);
    if ((await git.commitOf("HEAD")) === commit) continue;
    // If it cannot be had, the submodule is empty on this side, like one that was never fetched.
    await fetchCommit(git, ["origin"], commit).catch(() => undefined);
    moved.set(path, { git, commit });
  }
  return moved;
}
