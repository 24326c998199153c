import type { Problem } from "../model/facts.ts";
import { plural } from "../model/message.ts";

/** Ends the reading of a file whose facts would not fit in memory, or take too long. Nothing of it is kept. */
export class PastLimit extends RangeError {
  readonly problem: Problem;

  constructor(reason: string, start = 0) {
    super(reason);
    this.problem = { start, reason };
  }
}

/** Any other `RangeError` of a reader is the stack running out. */
export function problemOf(error: RangeError): Problem {
  return error instanceof PastLimit ? error.problem : { start: 0, reason: "it nests too deeply to be read" };
}

/** How many of one thing a file may hold. docs/limits.md lists them. */
export class Allowance {
  readonly #most: number;
  readonly #nouns: string;
  #used = 0;

  constructor(most: number, nouns: string) {
    this.#most = most;
    this.#nouns = nouns;
  }

  /** `at` is the offset in the file to report. */
  use(amount: number, at: number): void {
    this.#used += amount;
    if (this.#used > this.#most)
      throw new PastLimit(`it has more than ${plural(this.#most, this.#nouns, this.#nouns)}`, at);
  }

  /** Uses one for each match of a global pattern. A text too short to pass the limit is not searched. */
  useEach(pattern: RegExp, text: string, at: number): void {
    if (text.length <= this.#most) return;
    pattern.lastIndex = 0;
    while (pattern.test(text)) this.use(1, at);
  }
}
