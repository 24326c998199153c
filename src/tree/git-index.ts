import { readFileSync } from "node:fs";
import { messageOf, RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { placeOnDisk } from "./disk.ts";
import { fetchContents } from "./fetch.ts";
import { type Git, kindOfMode } from "./git.ts";
import { blobId } from "./memory-tree.ts";
import type { Entry } from "./tree.ts";

type Stored = Pick<Entry, "path" | "kind" | "id">;

/** What git's index says of a path. */
export interface Indexed extends Stored {
  /** Git has looked at the file on disk, and found it to be this blob. */
  readonly isClean: boolean;
  /** It need not be on disk, as in a sparse checkout. */
  readonly isSkipped: boolean;
}

type Listing = ReadonlyMap<string, Indexed | undefined>;

/** Larger files are never read, so their identity is not worth hashing. */
const LARGEST_HASHED = 64 * 1024 * 1024;
/** Names that cannot be given to git as a line of text. */
const ODD_NAME = /^"|[\n\r\ufffd]/;

/** The index's entries. Any tag but H means that git does not look at the file, or that it is in conflict. */
export async function listIndex(git: Git): Promise<(Stored & { readonly tag: string })[]> {
  return (await git.list(["ls-files", "-z", "--stage", "-v"])).map((record) => {
    const [tag = "", mode = "", id = ""] = record.split(" ", 3);
    return { path: record.slice(record.indexOf("\t") + 1), kind: kindOfMode(mode), id, tag };
  });
}

/** Every path that git tracks or does not ignore. Only a `comparable` listing says which are clean. */
export async function listWithGit(git: Git, comparable: boolean): Promise<Map<string, Indexed | undefined>> {
  const [staged, untracked, changed] = await Promise.all([
    listIndex(git),
    git.list(["ls-files", "-z", "--others", "--exclude-standard", "--exclude=node_modules"]),
    comparable ? git.list(["diff-files", "-z", "--name-only", "--ignore-submodules=dirty"]) : [],
  ]);
  const dirty = new Set(changed);
  const listed = new Map<string, Indexed | undefined>();
  for (const { path, kind, id, tag } of staged) {
    const isClean = comparable && tag === "H" && !dirty.has(path);
    listed.set(path, { path, kind, id, isClean, isSkipped: tag.toUpperCase() === "S" });
  }
  for (const path of untracked) listed.set(path.replace(/\/$/, ""), undefined);
  return listed;
}

/** The id that each file on disk would have in a commit, after git's line-end conversion and filters. */
export async function blobIdsOf(git: Git, entries: readonly Entry[], listed: Listing): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  const unknown: string[] = [];
  for (const { path, kind, size } of entries) {
    const indexed = listed.get(path);
    if (indexed?.isClean) ids.set(path, indexed.id);
    else if (kind === "file" && size <= LARGEST_HASHED) unknown.push(path);
  }
  if (unknown.length === 0) return ids;
  const plain = unknown.filter((path) => !ODD_NAME.test(path));
  const [format, converted] = await Promise.all([
    git.line(["rev-parse", "--show-object-format"]),
    git.lines(["hash-object", "--stdin-paths"], plain.map((path) => `${path}\n`).join("")),
  ]);
  const convertedIds = new Map(plain.map((path, at) => [path, converted[at]]));
  for (const path of unknown) {
    const raw = blobId(read(git.directory, path), format);
    // Git does not convert a file that was committed with CRLF.
    ids.set(path, raw === listed.get(path)?.id ? raw : (convertedIds.get(path) ?? raw));
  }
  return ids;
}

function read(root: string, path: string): Buffer {
  try {
    return readFileSync(placeOnDisk(root, path));
  } catch (error) {
    throw new RunError(`cannot read ${code(path)}: ${messageOf(error)}`);
  }
}

/** The files that a sparse checkout leaves out, as git's objects have them. */
export async function entriesLeftOut(git: Git, leftOut: readonly Indexed[]): Promise<Entry[]> {
  if (leftOut.length === 0) return [];
  await fetchContents(git, "HEAD");
  return entriesInGit(git, leftOut);
}

/** With the sizes that git's objects have. */
export async function entriesInGit(git: Git, stored: readonly Stored[]): Promise<Entry[]> {
  if (stored.length === 0) return [];
  const blobs = stored.filter(({ kind }) => kind !== "submodule");
  const answer = await git.run(["cat-file", "--batch-check=%(objectsize)"], blobs.map(({ id }) => `${id}\n`).join(""));
  const lines = answer.toString().split("\n");
  // For an object that it lacks, git answers with words.
  const sizes = new Map(blobs.map(({ id }, at) => [id, Number(lines[at])]));
  return stored.map(({ path, kind, id }) => ({
    path,
    kind,
    id,
    size: sizes.get(id) || 0,
    isLacking: Number.isNaN(sizes.get(id)),
  }));
}
