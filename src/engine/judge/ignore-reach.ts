import { groupBy } from "../../model/collections.ts";
import type { Directive } from "../../model/facts.ts";
import type { Located } from "../../model/finding.ts";
import { Lines, withLineFeeds } from "../../model/lines.ts";
import type { SourceFile } from "../../workspace/workspace.ts";

/** The drafts that an ignore comment reaches: those on its target line, and in a rule or an opening tag that begins there. */
export function reachIn(
  { text, lines, facts }: SourceFile,
  directives: readonly Directive[],
  drafts: readonly Located[],
): (directive: Directive) => Located[] {
  // As an editor shows them, or one comment would reach all of a file whose lines end in CR.
  const shown = new Lines(withLineFeeds(text));
  const lineAt = (offset: number): number => shown.position(offset).line;
  const reached = new Map(directives.map(({ target }) => [lineAt(target), new Set<number>()]));
  const targets = [...reached.keys()].sort((a, b) => a - b);
  const indexesAt = groupBy(drafts.keys(), (index) => lines.offset(drafts[index] as Located));
  const starts = [...indexesAt.keys()].sort((a, b) => a - b);
  const add = (line: number, start: number): void => {
    for (const index of indexesAt.get(start) ?? []) reached.get(line)?.add(index);
  };
  for (const [index, draft] of drafts.entries()) {
    const end = lines.offset({ line: draft.endLine, column: draft.endColumn });
    for (const line of between(targets, lineAt(lines.offset(draft)), lineAt(end) + 1)) reached.get(line)?.add(index);
  }
  for (const { start, end } of facts.elements) {
    const line = lineAt(start);
    if (reached.has(line)) for (const inner of between(starts, start, end)) add(line, inner);
  }
  const comments = new Set(directives.map(({ start }) => start));
  for (const { start, declarations } of facts.blocks) {
    // A formatter that breaks up a one-line rule leaves its comment after the brace.
    const end = declarations.at(-1)?.end ?? start;
    const after = end + (/^;?\s*\}[ \t]*/.exec(text.slice(end, end + 200))?.[0].length ?? Number.NaN);
    for (const line of [lineAt(start), ...(comments.has(after) ? [lineAt(after)] : [])])
      if (reached.has(line)) for (const declaration of declarations) add(line, declaration.start);
  }
  return ({ target }) =>
    [...(reached.get(lineAt(target)) ?? [])].sort((a, b) => a - b).map((index) => drafts[index] as Located);
}

/** The numbers from `from` up to, but not with, `to`. */
function between(sorted: readonly number[], from: number, to: number): number[] {
  const firstAtLeast = (wanted: number): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle] ?? 0) < wanted) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return sorted.slice(firstAtLeast(from), firstAtLeast(to));
}
