import { closeSync, lstatSync, openSync, readFileSync, readlinkSync, readSync, type Stats } from "node:fs";
import { messageOf, RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { readBlobs } from "./commit-tree.ts";
import { isAmbiguous, placeOnDisk } from "./disk.ts";
import type { Git } from "./git.ts";
import { blobIdsOf, entriesLeftOut, type Indexed, listWithGit } from "./git-index.ts";
import { withoutPointer } from "./lfs.ts";
import { isWithin } from "./paths.ts";
import { type Entry, indexEntries, type Tree } from "./tree.ts";
import { walk } from "./walk.ts";

export interface WorkTreeOptions {
  /** Absent outside a repository. */
  readonly git: Git | undefined;
  /** Paths that the user named. They are listed even where git ignores them. */
  readonly named: readonly string[];
  /** Give every file its blob id, so that the tree can be compared with a commit. */
  readonly comparable: boolean;
}

/** The files on disk, tracked or untracked but not ignored, and those that a sparse checkout leaves out. */
export async function workTree(root: string, { git, named, comparable }: WorkTreeOptions): Promise<Tree> {
  const listed = git
    ? await listWithGit(git, comparable)
    : new Map<string, Indexed | undefined>(walk(root, "").map((path) => [path, undefined]));
  for (const path of named) {
    if (listed.has(path) || [...listed.keys()].some((known) => isWithin(known, path))) continue;
    for (const found of walk(root, path)) listed.set(found, undefined);
  }
  const onDisk: Entry[] = [];
  const leftOut: Indexed[] = [];
  for (const [path, indexed] of listed) {
    const entry = entryAt(root, path);
    if (entry) onDisk.push(entry);
    else if (indexed?.isSkipped) leftOut.push(indexed);
  }
  const ids = git && comparable ? await blobIdsOf(git, onDisk, listed) : undefined;
  const inGit = new Set(git ? await entriesLeftOut(git, leftOut) : []);
  const entries = [...onDisk.map((entry) => ({ ...entry, id: ids?.get(entry.path) ?? entry.id })), ...inGit];
  const read = async (wanted: readonly Entry[]): Promise<Uint8Array[]> => {
    const absent = wanted.filter((entry) => inGit.has(entry));
    const blobs = (git ? await readBlobs(git, absent) : []).values();
    const contents: Uint8Array[] = [];
    for (const entry of wanted) {
      const bytes = inGit.has(entry) ? (blobs.next().value as Uint8Array) : readEntry(root, entry);
      contents.push(git ? await withoutPointer(git, entry.path, bytes) : bytes);
    }
    return contents;
  };
  return { commit: null, entries: indexEntries(entries), read };
}

function entryAt(root: string, path: string): Entry | undefined {
  const stats = statOf(root, path);
  const id = `disk:${path}`;
  if (!stats) return isAmbiguous(root, path) ? { path, kind: "file", size: 0, id } : undefined;
  if (!(stats.isFile() || stats.isSymbolicLink() || stats.isDirectory())) return undefined;
  const kind = stats.isFile() ? "file" : stats.isSymbolicLink() ? "symlink" : "submodule";
  return { path, kind, size: stats.size, modified: stats.mtimeMs, id };
}

function readEntry(root: string, { path, size, kind }: Entry): Buffer {
  if (isAmbiguous(root, path))
    throw new RunError(`cannot read ${code(path)}: two names differ only in bytes that are not UTF-8; rename one`);
  try {
    // As in git, a link holds the path that it leads to.
    if (kind === "symlink") return readlinkSync(placeOnDisk(root, path), "buffer");
    return readWhole(placeOnDisk(root, path), size);
  } catch (error) {
    throw new RunError(`cannot read ${code(path)}: ${messageOf(error)}`);
  }
}

/** Asking for one byte more than is expected finds the end in one call, and shows a file that has grown since. */
function readWhole(path: string | Buffer, size: number): Buffer {
  const descriptor = openSync(path, "r");
  try {
    const bytes = Buffer.allocUnsafe(size + 1);
    return readSync(descriptor, bytes) === size ? bytes.subarray(0, size) : readFileSync(path);
  } finally {
    closeSync(descriptor);
  }
}

function statOf(root: string, path: string): Stats | undefined {
  try {
    return lstatSync(placeOnDisk(root, path));
  } catch {
    // Deleted since it was staged, or now behind a file where its folder was.
    return undefined;
  }
}
