import { diffArrays } from "diff";
import { groupBy } from "../model/collections.ts";
import { feedsIn, hasMoreLines } from "../model/lines.ts";

/** Past this many edits the diff's cost grows quadratically, and equal lines are paired in order instead. */
const MOST_EDITS = 2000;

/** Each line takes some 200 bytes to compare. */
const MOST_LINES = 500_000;

/** For each head line that the change left alone, its number at base. */
export type KeptLines = Pick<ReadonlyMap<number, number>, "get" | "has">;

/** Indentation and line ends do not count. */
export function keptLines(baseText: string, headText: string): KeptLines {
  return isTooLong(baseText) || isTooLong(headText) ? keptAround(baseText, headText) : compared(baseText, headText);
}

function isTooLong(text: string): boolean {
  return hasMoreLines(text, MOST_LINES);
}

/** Keeps the lines before the first edit and after the last, and compares those between if they are few enough. */
function keptAround(base: string, head: string): KeptLines {
  const shortest = Math.min(base.length, head.length);
  let [same, tail] = [0, 0];
  while (same < shortest && base[same] === head[same]) same += 1;
  while (tail < shortest - same && base[base.length - 1 - tail] === head[head.length - 1 - tail]) tail += 1;
  const start = head.slice(0, same).lastIndexOf("\n") + 1;
  const middleOf = (text: string): string => {
    const end = text.indexOf("\n", text.length - tail);
    return text.slice(start, end === -1 ? undefined : end);
  };
  const [old, next] = [middleOf(base), middleOf(head)];
  const middle = isTooLong(old) || isTooLong(next) ? undefined : compared(old, next);
  const [above, oldCount, nextCount] = [feedsIn(head.slice(0, start)), feedsIn(old) + 1, feedsIn(next) + 1];
  const get = (line: number): number | undefined => {
    if (line <= above) return line;
    if (line > above + nextCount) return line - nextCount + oldCount;
    const within = middle?.get(line - above);
    return within && within + above;
  };
  return { get, has: (line) => get(line) !== undefined };
}

function compared(baseText: string, headText: string): ReadonlyMap<number, number> {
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
