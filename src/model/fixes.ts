import type { Fix } from "./finding.ts";
import { Lines } from "./lines.ts";

/** Skips an edit whose text is no longer there, or that overlaps another. */
export function applyEdits(text: string, fixes: readonly Fix[]): { text: string; applied: number } {
  const lines = new Lines(text);
  const ordered = fixes.map((fix) => ({ ...fix, start: lines.offset(fix) })).sort((a, b) => a.start - b.start);
  let [result, from, applied] = ["", 0, 0];
  for (const { start, before, after } of ordered) {
    if (start < from || !text.startsWith(before, start)) continue;
    result += text.slice(from, start) + after;
    from = start + before.length;
    applied += 1;
  }
  return { text: result + text.slice(from), applied };
}
