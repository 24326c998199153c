import { createContext, Script } from "node:vm";
import type { Excerpt } from "../css/source.ts";
import { Allowance, PastLimit } from "../limits.ts";

/** The syntax tree takes some 250 bytes for each. */
const MOST_TOKENS = 1_000_000;
/** An ordinary script takes less than a hundredth of this. */
const [SECONDS, SECONDS_PER_MEGABYTE] = [5, 30];
/** A watch costs a thread, so it is kept for text that is long enough, or tangled enough, to take long. */
const [LONGEST_UNWATCHED, LONGEST_UNWATCHED_BY_BABEL, MOST_TANGLES] = [100_000, 30_000, 12];

/** Ends the reason of a script that ran out of time, which another run may not. */
export const TOO_SLOW = "seconds to read";

let runner: { readonly script: Script; readonly context: { read?: () => unknown } } | undefined;

const clock = { seconds: SECONDS, spent: 0 };

/** Before each file. All of its scripts share the time. */
export function startClock(file: string): void {
  clock.seconds = Math.round(SECONDS + (SECONDS_PER_MEGABYTE * file.length) / 2 ** 20);
  clock.spent = 0;
}

/** Around the whole reading of a script. */
export function beforeDeadline<T>(source: Excerpt, read: () => T): T {
  const { text, locate } = source;
  new Allowance(MOST_TOKENS, "words and marks in a script").useEach(/\w+|\S/g, text, locate(0));
  return text.length > LONGEST_UNWATCHED ? watched(source, read) : read();
}

/** Babel backtracks, so a few nested type arguments or arrows can take it years. */
export function whileBacktracking<T>(source: Excerpt, read: () => T): T {
  const { text } = source;
  const isWatched = text.length > LONGEST_UNWATCHED;
  return !isWatched && (text.length > LONGEST_UNWATCHED_BY_BABEL || isTangled(text)) ? watched(source, read) : read();
}

/** For a second look at a script. Nothing, where it is past a limit: the first reading reports that. */
export function withinDeadline<T>(text: string, read: () => T): T | undefined {
  startClock(text);
  const source = { text, locate: () => 0 };
  try {
    return beforeDeadline(source, () => whileBacktracking(source, read));
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function watched<T>({ locate }: Excerpt, read: () => T): T {
  runner ??= { script: new Script("read()"), context: createContext({}) };
  runner.context.read = read;
  const started = Date.now();
  try {
    const timeout = Math.max(1, clock.seconds * 1000 - clock.spent);
    return runner.script.runInContext(runner.context, { timeout, displayErrors: false }) as T;
  } catch (error) {
    const isLate = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw isLate ? new PastLimit(`its script takes more than ${clock.seconds} ${TOO_SLOW}`, locate(0)) : error;
  } finally {
    clock.spent += Date.now() - started;
  }
}

/** Whether the places where the parser has to guess may nest deeply. */
function isTangled(text: string): boolean {
  return (
    nestsDeeply(text, "(", ")") ||
    nestsDeeply(text, "<", ">") ||
    (text.match(/[?>](?<!=>)\s*\(/g)?.length ?? 0) > MOST_TANGLES
  );
}

function nestsDeeply(text: string, opener: string, closer: string): boolean {
  let depth = 0;
  let close = text.indexOf(closer);
  for (let open = text.indexOf(opener); open !== -1; open = text.indexOf(opener, open + 1)) {
    for (; close !== -1 && close < open; close = text.indexOf(closer, close + 1)) depth = Math.max(0, depth - 1);
    depth += 1;
    if (depth > MOST_TANGLES) return true;
  }
  return false;
}
