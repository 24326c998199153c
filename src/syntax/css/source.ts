import type { Block, Owner, Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import type { Preprocessor } from "../../model/program.ts";
import type { Dialect } from "../values/scanner.ts";

/** Text that is part of a file, and the way back to the file's offsets. */
export interface Excerpt {
  readonly text: string;
  readonly locate: (index: number) => number;
}

export interface StyleSource extends Excerpt {
  readonly dialect: Dialect;
  readonly scoped: boolean;
  /** What compiles it. A template in a script has Sass's nesting and no compiler. */
  readonly preprocessor?: Preprocessor | undefined;
  readonly written?: Block["written"];
  /** Present when the text is a declaration list and not a stylesheet. */
  readonly owner?: Owner | undefined;
  /** At-rules that the text is inside of without saying so, as with `<style media>`. */
  readonly conditions?: readonly string[];
  /** Takes no item by a pattern. The tests compare the two ways. */
  readonly isTokenized?: boolean;
}

export function excerptAt(text: string, offset: number): Excerpt {
  return { text, locate: (index) => offset + index };
}

/** Where a file itself holds the character that masks an expression, as an icon font does, it is a letter like any other. */
export function withoutHoles(written: string): string {
  return written.replaceAll(HOLE, "\ufffd");
}

export function subExcerpt({ text, locate }: Excerpt, start: number, end: number): Excerpt {
  return { text: text.slice(start, end), locate: (index) => locate(start + index) };
}

/** The text with each of these ordered spans overwritten, so that every offset stays. */
export function overwrite(text: string, spans: readonly Span[], filler: string): string {
  let result = "";
  for (const { start, end } of spans) {
    if (start >= result.length) result += text.slice(result.length, start) + filler.repeat(end - start);
  }
  return result + text.slice(result.length);
}
