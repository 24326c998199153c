import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { commitTree, mergeBase } from "../tree/commit-tree.ts";
import type { Git } from "../tree/git.ts";
import { memoryTree } from "../tree/memory-tree.ts";
import { stagedTree } from "../tree/staged-tree.ts";
import { readingFrom, type Tree } from "../tree/tree.ts";
import { workTree } from "../tree/work-tree.ts";
import type { Flags } from "./arguments.ts";
import type { Workspace } from "./workspace.ts";

export interface Trees {
  readonly head: Tree;
  readonly base: Tree | undefined;
}

/** What is judged, and what it is compared with: the work tree or the index, against a merge base or HEAD. */
export async function treesFor(workspace: Workspace, { base: ref, staged }: Flags): Promise<Trees> {
  const { root, paths: named } = workspace;
  const git = staged || ref !== undefined ? gitFor(workspace, staged ? "--staged" : "--base") : undefined;
  const [onDisk, base] = await Promise.all([
    workTree(root, { git: workspace.git, named, comparable: git !== undefined }),
    git && baseTree(git, ref),
  ]);
  if (!git || !base) return { head: onDisk, base: undefined };
  const head = staged ? readingFrom(onDisk, await stagedTree(git, base)) : onDisk;
  return { head, base: readingFrom(head, base) };
}

/** With no `ref` it is HEAD, and before the first commit that is empty. */
async function baseTree(git: Git, ref: string | undefined): Promise<Tree> {
  const commit = ref === undefined ? await git.commitOf("HEAD") : await mergeBase(git, ref);
  return commit === undefined ? memoryTree({}) : commitTree(git, commit);
}

function gitFor({ git, gitRefusal, root }: Workspace, flag: string): Git {
  if (gitRefusal) throw new RunError(`${code(flag)} needs git, which cannot open the repository: ${gitRefusal}`);
  if (!git) throw new RunError(`${code(flag)} needs a git repository, and ${code(root)} is not in one`);
  return git;
}
