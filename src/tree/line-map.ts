import { diffArrays } from "diff";
import { groupBy } from "../model/collections.ts";

/** Past this many edits the diff's cost grows quadratically, and equal lines are paired in order instead. */
const MOST_EDITS = 2000;

/** For each head line that the change left alone, its number at base. Indentation and line ends do not count. */
export function keptLines(baseText: string, headText: string): ReadonlyMap<number, number> {
  const [before, after] = [linesOf(baseText), linesOf(headText)];
  // A line that only one side has cannot be kept, and leaving it out makes most diffs trivial.
  const [old, next] = [sharedWith(before, after), sharedWith(after, before)];
  const textOf = ({ text }: Line): string => text;
  const runs = diffArrays(old.map(textOf), next.map(textOf), { maxEditLength: MOST_EDITS });
  if (!runs) return pairInOrder(old, next);
  const kept = new Map<number, number>();
  let [from, to] = [0, 0];
  for (const { added, removed, count } of runs) {
    for (let step = 0; step < count && !added && !removed; step += 1) {
      kept.set(next[to + step]?.number ?? 0, old[from + step]?.number ?? 0);
    }
    if (!added) from += count;
    if (!removed) to += count;
  }
  return kept;
}

interface Line {
  readonly text: string;
  readonly number: number;
}

function linesOf(text: string): Line[] {
  return text.split("\n").map((line, index) => ({ text: line.trim(), number: index + 1 }));
}

function sharedWith(lines: readonly Line[], others: readonly Line[]): Line[] {
  const known = new Set(others.map(({ text }) => text));
  return lines.filter(({ text }) => known.has(text));
}

function pairInOrder(old: readonly Line[], next: readonly Line[]): Map<number, number> {
  const waiting = groupBy(old.toReversed(), ({ text }) => text);
  return new Map(
    next.flatMap(({ text, number }): [number, number][] => {
      const partner = waiting.get(text)?.pop();
      return partner ? [[number, partner.number]] : [];
    }),
  );
}
