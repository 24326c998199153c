import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { type Git, kindOfMode } from "./git.ts";
import { type Entry, indexEntries, type Tree } from "./tree.ts";

/** A commit, read from git's objects: no checkout, no filter and no attribute can alter or hide a file. */
export async function commitTree(git: Git, commit: string): Promise<Tree> {
  const records = await git.list(["ls-tree", "-r", "-l", "-z", "--full-tree", commit]);
  return { commit, entries: indexEntries(records.map(toEntry)), read: (entries) => readBlobs(git, entries) };
}

function toEntry(record: string): Entry {
  const tab = record.indexOf("\t");
  // The mode, the type and the id, and then the size after some padding.
  const [mode = "", , id = ""] = record.split(" ", 3);
  const size = Number(record.slice(record.lastIndexOf(" ", tab), tab)) || 0;
  return { path: record.slice(tab + 1), kind: kindOfMode(mode), size, id };
}

async function readBlobs(git: Git, entries: readonly Entry[]): Promise<Uint8Array[]> {
  if (entries.length === 0) return [];
  const output = await git.run(["cat-file", "--batch"], entries.map(({ id }) => `${id}\n`).join(""));
  let at = 0;
  return entries.map(({ path }) => {
    const headerEnd = output.indexOf(0x0a, at);
    const [, type, size] = output.toString("latin1", at, headerEnd).split(" ");
    if (type !== "blob")
      throw new RunError(`the repository lacks the content of ${code(path)}; fetch it and run again`);
    at = headerEnd + 1 + Number(size) + 1;
    return output.subarray(headerEnd + 1, at - 1);
  });
}

/** The commit that a change to `ref` started from. A base that cannot be had is an error, never "all new". */
export async function mergeBase(git: Git, ref: string): Promise<string> {
  const tip = await git.commitOf(ref);
  if (!tip && !(await git.commitOf("HEAD")))
    throw new RunError("this repository has no commit yet, so there is no base to compare with");
  if (!tip) throw new RunError(`the base ${code(ref)} is not a commit in this repository; fetch it first`);
  const base = await git.line(["merge-base", tip, "HEAD"]);
  if (base) return base;
  throw new RunError(
    `${code(ref)} and HEAD share no commit here; in a shallow clone, run ${code("git fetch --unshallow")} first`,
  );
}
