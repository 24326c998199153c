import type { Span } from "../model/facts.ts";

export interface Frontmatter extends Span {
  readonly closed: boolean;
  /** Where the Markdown after it begins. */
  readonly bodyStart: number;
}

/** The block between a file's first `---` line and the next. */
export function frontmatterOf(text: string): Frontmatter | undefined {
  const start = /^---[ \t]*\r?\n/.exec(text)?.[0].length;
  if (start === undefined) return undefined;
  const closer = /^---[ \t]*\r?$/gm;
  closer.lastIndex = start;
  const close = closer.exec(text);
  return {
    start,
    end: close?.index ?? text.length,
    closed: close !== null,
    bodyStart: close ? closer.lastIndex : text.length,
  };
}
