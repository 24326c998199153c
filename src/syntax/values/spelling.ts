import { distance } from "fastest-levenshtein";
import { compareText, groupBy, memoizeWeakly } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { NameTrie } from "./name-trie.ts";

export interface Suggestion {
  readonly name: string;
  /** One slip of the keyboard away, with no rival: safe to apply unasked. */
  readonly clear: boolean;
}

const WORTH_INDEXING = 100;

const indexOf = memoizeWeakly((names: readonly string[]) => {
  const byKey = groupBy(names, fold);
  const trie = new NameTrie(byKey.keys());
  return (wanted: string, reach: number): string[] => trie.within(wanted, reach).flatMap((key) => byKey.get(key) ?? []);
});

/** The candidate that `typed` most likely misspells, if any is near enough. A long array is indexed on first use. */
export function nearestName(
  typed: string,
  candidates: Iterable<string>,
  mostEdits = 3,
  fewestEdits = 1,
): Suggestion | undefined {
  const wanted = fold(typed);
  const reach = Math.min(mostEdits, Math.max(1, Math.floor(wanted.length / 4)));
  const near: { name: string; edits: number }[] = [];
  const index = Array.isArray(candidates) && candidates.length > WORTH_INDEXING ? indexOf(candidates) : undefined;
  // A search costs far more for each edit that it allows, so the nearest are looked for first.
  for (let allowed = index ? fewestEdits : reach; allowed <= reach && near.length === 0; allowed += 1) {
    for (const name of index?.(wanted, allowed) ?? candidates) {
      if (name === typed || Math.abs(name.length - typed.length) > reach + 2) continue;
      const edits = editsBetween(wanted, fold(name));
      if (edits <= allowed) near.push({ name, edits });
    }
  }
  const [best, rival] = near.sort((a, b) => a.edits - b.edits || compareText(a.name, b.name));
  if (!best) return undefined;
  const unrivalled = !rival || rival.edits > best.edits;
  return { name: best.name, clear: unrivalled && best.edits <= 1 && !isAnotherStep(typed, best.name) };
}

/** "; did you mean `x`?", or nothing. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const near = nearestName(typed, candidates);
  return near ? `; did you mean ${code(near.name)}?` : "";
}

function fold(name: string): string {
  return name.toLowerCase().replace(/^-+/, "").replaceAll("_", "-");
}

/** Levenshtein, with two neighbours swapped counted as one slip. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  let at = 0;
  while (a[at] === b[at]) at += 1;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2) ? 1 : edits;
}

/** `--space-5` beside `--space-4`, or `--pad-x` beside `--pad-y`, is a missing step and not a typo. */
function isAnotherStep(a: string, b: string): boolean {
  const stem = (name: string): string =>
    name.replace(/\d+/g, "0").replace(/(?<=[-.])[a-z0-9]{1,3}$/i, (end) => (end.length < 3 ? "" : end));
  return a.toLowerCase() !== b.toLowerCase() && stem(a) === stem(b);
}
