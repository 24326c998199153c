import type { Problem } from "../../model/facts.ts";

const LONGEST_DOCUMENT = 1_000_000;
const DEEPEST_NESTING = 32;
const MOST_BRACKETS = 5000;

/** The parser's cost grows faster than its input in each of these. */
export function beyondLimits(text: string): Problem | undefined {
  if (text.length > LONGEST_DOCUMENT) return { start: 0, reason: "it is longer than 1,000,000 characters" };
  const nested = text.search(new RegExp(`^(?:[ \\t]*(?:>|(?:[-*+]|\\d{1,9}[.)])[ \\t])){${DEEPEST_NESTING + 1}}`, "m"));
  if (nested !== -1) return { start: nested, reason: `it nests lists or quotes more than ${DEEPEST_NESTING} deep` };
  let brackets = 0;
  // A blank line, a list item and a table row each start the count again.
  for (const { 0: mark, index } of text.matchAll(/[[\]<]|\n[ \t]*(?=\r?\n|[-*+] |\|)/g)) {
    brackets = mark.startsWith("\n") ? 0 : brackets + 1;
    if (brackets > MOST_BRACKETS) return { start: index, reason: "one paragraph holds more than 5,000 brackets" };
  }
  return undefined;
}
