export interface Position {
  readonly line: number;
  readonly column: number;
}

/**
 * Every format takes a lone CR for a line end, though git does not. This gives readers one line end to look for, and
 * moves no offset.
 */
export function withLineFeeds(text: string): string {
  return text.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text;
}

export function feedsIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count += 1;
  return count;
}

export function hasMoreLines(text: string, most: number): boolean {
  return text.length > most && feedsIn(text) > most;
}

/** The one offset-to-line function. Only LF ends a line, as for git and GitHub. */
export class Lines {
  readonly #text: string;
  #starts: Int32Array | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** Both count from 1; the column is in UTF-16 units. */
  position(offset: number): Position {
    const starts = this.#lineStarts();
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  }

  offset({ line, column }: Position): number {
    return (this.#lineStarts()[line - 1] ?? this.#text.length) + column - 1;
  }

  /** The line without its ending. */
  text(line: number): string {
    const starts = this.#lineStarts();
    const whole = this.#text.slice(starts[line - 1] ?? this.#text.length, starts[line]);
    return whole.slice(0, whole.length - (whole.endsWith("\r\n") ? 2 : whole.endsWith("\n") ? 1 : 0));
  }

  #lineStarts(): Int32Array {
    if (this.#starts) return this.#starts;
    const text = this.#text;
    const count = feedsIn(text) + 1;
    // Typed, so that millions of lines take nothing of the heap.
    const starts = new Int32Array(count);
    for (let line = 1; line < count; line += 1) starts[line] = text.indexOf("\n", starts[line - 1]) + 1;
    this.#starts = starts;
    return starts;
  }
}
