import { formatPatch, type StructuredPatchHunk } from "diff";
import { decode } from "../tree/text.ts";

const CONTEXT = 3;

/**
 * A unified diff that `git apply` takes. An edit never adds or removes a line, so the lines are compared in place:
 * searching for the shortest diff would cost the square of the edits.
 */
export function patchOf(path: string, before: Buffer, after: Buffer): Buffer {
  const [old, next] = [linesOf(before), linesOf(after)];
  const spans: { from: number; to: number }[] = [];
  for (const [at, line] of old.entries()) {
    if (line === next[at]) continue;
    const span = { from: Math.max(0, at - CONTEXT), to: Math.min(old.length, at + CONTEXT + 1) };
    const last = spans.at(-1);
    if (last && span.from <= last.to) last.to = span.to;
    else spans.push(span);
  }
  const hunks = spans.map(({ from, to }): StructuredPatchHunk => {
    const lines = old.slice(from, to).flatMap((line, at) => {
      const edited = next[from + at] ?? "";
      return line === edited ? marked(" ", line) : [...marked("-", line), ...marked("+", edited)];
    });
    return { oldStart: from + 1, oldLines: to - from, newStart: from + 1, newLines: to - from, lines };
  });
  const patch = formatPatch(
    { oldFileName: `a/${path}`, newFileName: `b/${path}`, oldHeader: undefined, newHeader: undefined, hunks },
    { includeIndex: false, includeUnderline: false, includeFileHeaders: true },
  );
  return Buffer.from(patch, "latin1");
}

/** One character to a byte, so that the patch keeps the file's encoding. No patch can hold UTF-16, so that is shown as UTF-8. */
function linesOf(bytes: Buffer): string[] {
  return (bytes.includes(0) ? Buffer.from(decode(bytes)) : bytes).toString("latin1").split(/(?<=\n)/);
}

function marked(mark: string, line: string): string[] {
  return line.endsWith("\n") ? [mark + line.slice(0, -1)] : [mark + line, "\\ No newline at end of file"];
}
