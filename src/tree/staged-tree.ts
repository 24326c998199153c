import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { readBlobs } from "./commit-tree.ts";
import type { Git } from "./git.ts";
import { entriesInGit, listIndex } from "./git-index.ts";
import { type Entry, indexEntries, type Tree } from "./tree.ts";

/** What `git commit` would record now. `base` lends the size of each file that is the same there. */
export async function stagedTree(git: Git, base: Tree): Promise<Tree> {
  const [indexed, announced] = await Promise.all([
    listIndex(git),
    // `git add --intent-to-add` leaves an empty entry that no commit takes.
    git.list(["diff-files", "-z", "--name-only", "--diff-filter=A", "--ignore-submodules"]),
  ]);
  const conflict = indexed.find(({ tag }) => tag.toUpperCase() === "M");
  if (conflict) throw new RunError(`${code(conflict.path)} has a merge conflict; resolve it and stage it first`);
  const left = new Set(announced);
  const same: Entry[] = [];
  const staged: typeof indexed = [];
  for (const each of indexed.filter(({ path }) => !left.has(path))) {
    const committed = base.entries.get(each.path);
    if (committed?.id === each.id && committed.kind === each.kind) same.push(committed);
    else staged.push(each);
  }
  const entries = indexEntries([...same, ...(await entriesInGit(git, staged))]);
  return { commit: null, entries, read: (wanted) => readBlobs(git, wanted) };
}
