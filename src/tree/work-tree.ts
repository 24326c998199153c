import { closeSync, lstatSync, openSync, readFileSync, readSync, type Stats } from "node:fs";
import { messageOf, RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { isAmbiguous, placeOnDisk } from "./disk.ts";
import type { Git } from "./git.ts";
import { blobId } from "./memory-tree.ts";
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

/** Larger files are never read, so their identity is not worth hashing. */
const LARGEST_HASHED = 64 * 1024 * 1024;

/** The files on disk: tracked or untracked, but not ignored. */
export async function workTree(root: string, { git, named, comparable }: WorkTreeOptions): Promise<Tree> {
  const [listed, format] = await Promise.all([
    git
      ? listWithGit(git, comparable)
      : new Map<string, string | undefined>(walk(root, "").map((path) => [path, undefined])),
    comparable ? git?.line(["rev-parse", "--show-object-format"]) : undefined,
  ]);
  for (const path of named) {
    if (listed.has(path) || [...listed.keys()].some((known) => isWithin(known, path))) continue;
    for (const found of walk(root, path)) listed.set(found, undefined);
  }
  const read = (path: string, size: number): Buffer => {
    try {
      return readWhole(placeOnDisk(root, path), size);
    } catch (error) {
      throw new RunError(`cannot read ${code(path)}: ${messageOf(error)}`);
    }
  };
  const algorithm = format || "sha1";
  const entries = [...listed].flatMap(([path, cleanId]): Entry[] => {
    const stats = statOf(root, path);
    if (!stats && isAmbiguous(root, path)) return [{ path, kind: "file", size: 0, id: `disk:${path}` }];
    if (!stats || !(stats.isFile() || stats.isSymbolicLink() || stats.isDirectory())) return [];
    const kind = stats.isFile() ? "file" : stats.isSymbolicLink() ? "symlink" : "submodule";
    const hash = comparable && kind === "file" && stats.size <= LARGEST_HASHED;
    return [
      {
        path,
        kind,
        size: stats.size,
        modified: stats.mtimeMs,
        id: cleanId ?? (hash ? blobId(read(path, stats.size), algorithm) : `disk:${path}`),
      },
    ];
  });
  return {
    commit: null,
    entries: indexEntries(entries),
    read: async (wanted) =>
      wanted.map(({ path, size }) => {
        if (isAmbiguous(root, path))
          throw new RunError(
            `cannot read ${code(path)}: two names differ only in bytes that are not UTF-8; rename one`,
          );
        return read(path, size);
      }),
  };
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

/** Each path, with its blob id where the file still matches the index. */
async function listWithGit(git: Git, comparable: boolean): Promise<Map<string, string | undefined>> {
  const [staged, untracked, dirty] = await Promise.all([
    git.list(["ls-files", "-z", "--stage"]),
    git.list(["ls-files", "-z", "--others", "--exclude-standard", "--exclude=node_modules"]),
    comparable ? git.list(["diff-files", "-z", "--name-only", "--ignore-submodules"]) : [],
  ]);
  const listed = new Map<string, string | undefined>();
  for (const record of staged) {
    const tab = record.indexOf("\t");
    listed.set(record.slice(tab + 1), comparable ? record.slice(0, tab).split(" ")[1] : undefined);
  }
  for (const path of [...untracked, ...dirty]) listed.set(path.replace(/\/$/, ""), undefined);
  return listed;
}
