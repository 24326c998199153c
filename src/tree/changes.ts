import { append, groupBy } from "../model/collections.ts";
import { nameOf } from "./paths.ts";
import type { Entry, Tree } from "./tree.ts";

export interface Change {
  readonly path: string;
  /** `renamed` means that the content is untouched. */
  readonly change: "added" | "edited" | "renamed";
  readonly from?: string;
}

export interface Changes {
  /** By head path. */
  readonly changed: ReadonlyMap<string, Change>;
  readonly removed: readonly string[];
  /** Base path to head path. */
  readonly renames: ReadonlyMap<string, string>;
}

/** The text of a file on one side, where it was read. */
export type TextOf = (path: string) => string | undefined;

export function textIn({ byPath }: { readonly byPath: ReadonlyMap<string, { readonly text: string }> }): TextOf {
  return (path) => byPath.get(path)?.text;
}

const SIMILAR = 0.5;
const SIMILAR_UNDER_ONE_NAME = 0.25;
/** A piece that this many files share says nothing about which one was renamed. */
const COMMON_PIECE = 50;

/** Unlike git's, this rename detection sees untracked files and is not fooled by reformatting. */
export function changesBetween(base: Tree, head: Tree, baseText: TextOf, headText: TextOf): Changes {
  const changed = new Map<string, Change>();
  const renames = new Map<string, string>();
  const gone = [...base.entries.values()].filter(({ path }) => !head.entries.has(path));
  const goneById = groupBy(gone, ({ id }) => id);
  const added: Entry[] = [];
  for (const entry of head.entries.values()) {
    const { path } = entry;
    const before = base.entries.get(path);
    const twins = (before ? undefined : goneById.get(entry.id)) ?? [];
    const namesake = twins.findIndex((twin) => nameOf(twin.path) === nameOf(path));
    const [twin] = twins.splice(Math.max(0, namesake), 1);
    if (twin) {
      renames.set(twin.path, path);
      changed.set(path, { path, change: "renamed", from: twin.path });
    } else if (!before) added.push(entry);
    else if (before.id !== entry.id) changed.set(path, { path, change: "edited" });
  }
  const unmatched = gone.filter(({ path }) => !renames.has(path));
  for (const { from, path } of similarPairs(unmatched, added, baseText, headText)) {
    if (renames.has(from) || changed.has(path)) continue;
    renames.set(from, path);
    changed.set(path, { path, change: "edited", from });
  }
  for (const { path } of added) if (!changed.has(path)) changed.set(path, { path, change: "added" });
  return { changed, renames, removed: gone.map(({ path }) => path).filter((path) => !renames.has(path)) };
}

interface Pair {
  readonly from: string;
  readonly path: string;
  readonly score: number;
}

/** Likeliest first. */
function similarPairs(gone: readonly Entry[], added: readonly Entry[], baseText: TextOf, headText: TextOf): Pair[] {
  if (gone.length === 0 || added.length === 0) return [];
  const holders = new Map<string, { from: string; size: number }[]>();
  for (const { path } of gone) {
    const pieces = piecesOf(baseText(path));
    const holder = { from: path, size: pieces.size };
    for (const piece of pieces) append(holders, piece, holder);
  }
  const pairs = added.flatMap(({ path }): Pair[] => {
    const pieces = piecesOf(headText(path));
    const sharers = [...pieces].map((piece) => holders.get(piece) ?? []).filter((list) => list.length < COMMON_PIECE);
    return [...groupBy(sharers.flat(), (holder) => holder)].flatMap(([{ from, size }, shared]) => {
      const score = shared.length / Math.max(size, pieces.size);
      return score >= (nameOf(from) === nameOf(path) ? SIMILAR_UNDER_ONE_NAME : SIMILAR) ? [{ from, path, score }] : [];
    });
  });
  return pairs.sort((a, b) => b.score - a.score);
}

function piecesOf(text: string | undefined): Set<string> {
  const squeezed = (text ?? "").toLowerCase().replace(/[ \t\r"']+/g, "");
  return new Set(squeezed.split(/[\n;{}<>]+/).filter((piece) => piece !== ""));
}
