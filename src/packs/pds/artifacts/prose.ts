import type { Span } from "../../../model/facts.ts";
import type { RunArtifact } from "../design-run.ts";

export interface Line extends Span {
  readonly text: string;
}

/** Text pasted from a page or a word processor has no-break spaces. */
export function withPlainSpaces(text: string): string {
  return text.replace(/[\u00a0\u202f]/g, " ");
}

/** The lines that an artifact asserts: all but those in code fences and HTML comments. */
export function* assertedLines({ file: { text } }: RunArtifact): Generator<Line> {
  let fence: string | undefined;
  const visible = text.replace(/<!--[\s\S]*?(-->|$)/g, (comment) =>
    comment.replace(/.+/g, (line) => " ".repeat(line.length)),
  );
  for (const { 0: line, index } of visible.matchAll(/^.+$/gm)) {
    const mark = /^\s*(```|~~~)/.exec(line)?.[1];
    if (mark && (fence ?? mark) === mark) fence = fence ? undefined : mark;
    else if (!fence) yield { text: withPlainSpaces(line.slice(0, 2000)), start: index, end: index + line.length };
  }
}
