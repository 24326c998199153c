import { isTerminal } from "./streams.ts";

const QUIET_MS = 700;
const REDRAW_MS = 100;

/** One line on a terminal's stderr, shown only once a run has gone on long enough to wonder about. */
export class Progress {
  readonly #isWatched = isTerminal("stderr");
  #next = Date.now() + QUIET_MS;
  #shown = false;

  readonly update = (read: number, total: number): void => {
    if (!this.#isWatched || (Date.now() < this.#next && !(this.#shown && read === total))) return;
    this.#next = Date.now() + REDRAW_MS;
    this.#shown = true;
    process.stderr.write(`\r\x1b[K${read < total ? `Reading ${read} of ${total} files` : `Judging ${total} files`}`);
  };

  clear(): void {
    if (this.#shown) process.stderr.write("\r\x1b[K");
    this.#shown = false;
  }
}
