import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { fetchContents } from "./fetch.ts";
import { type Git, kindOfMode } from "./git.ts";
import { withoutPointer } from "./lfs.ts";
import { type Entry, indexEntries, type Tree } from "./tree.ts";

/** A commit, read from git's objects: no checkout, no filter and no attribute can alter or hide a file. */
export async function commitTree(git: Git, commit: string): Promise<Tree> {
  await fetchContents(git, commit);
  const records = await git.list(["ls-tree", "-r", "-l", "-z", "--full-tree", commit]);
  return { commit, entries: indexEntries(records.map(toEntry)), read: (entries) => readBlobs(git, entries) };
}

function toEntry(record: string): Entry {
  const tab = record.indexOf("\t");
  // The mode, the type and the id, and then the size after some padding.
  const [mode = "", , id = ""] = record.split(" ", 3);
  const size = record.slice(record.lastIndexOf(" ", tab) + 1, tab);
  return {
    path: record.slice(tab + 1),
    kind: kindOfMode(mode),
    size: Number(size) || 0,
    id,
    isLacking: size === "BAD",
  };
}

/** The contents that git holds for these entries, with the file in place of a Git LFS pointer where it can be had. */
export async function readBlobs(git: Git, entries: readonly Entry[]): Promise<Uint8Array[]> {
  if (entries.length === 0) return [];
  const output = await git.run(["cat-file", "--batch"], entries.map(({ id }) => `${id}\n`).join(""));
  let at = 0;
  const contents: Uint8Array[] = [];
  for (const { path } of entries) {
    const headerEnd = output.indexOf(0x0a, at);
    const [, type, size] = output.toString("latin1", at, headerEnd).split(" ");
    if (type !== "blob")
      throw new RunError(`the repository lacks the content of ${code(path)}; fetch it and run again`);
    at = headerEnd + 1 + Number(size) + 1;
    contents.push(await withoutPointer(git, path, output.subarray(headerEnd + 1, at - 1)));
  }
  return contents;
}

/** The commit that a change to `ref` started from. A base that cannot be had is an error, never "all new". */
export async function mergeBase(git: Git, ref: string): Promise<string> {
  const tip = await git.commitOf(ref);
  if (!tip && !(await git.commitOf("HEAD")))
    throw new RunError("this repository has no commit yet, so there is no base to compare with");
  if (!tip) throw new RunError(`the base ${code(ref)} is not a commit in this repository; fetch it first`);
  const base = await git.line(["merge-base", tip, "HEAD", ...(await beingMerged(git))]);
  if (base) return base;
  throw new RunError(
    `${code(ref)} and HEAD share no commit here; in a shallow clone, run ${code("git fetch --unshallow")} first`,
  );
}

/** During a merge the work tree already holds what these commits bring. */
async function beingMerged(git: Git): Promise<string[]> {
  const path = resolve(git.directory, (await git.line(["rev-parse", "--git-path", "MERGE_HEAD"])) ?? ".git/MERGE_HEAD");
  return (existsSync(path) && readFileSync(path, "utf8").match(/^[\da-f]{40,64}$/gm)) || [];
}
