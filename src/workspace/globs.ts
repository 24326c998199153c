import picomatch from "picomatch";
import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { isWithin } from "../tree/paths.ts";

/** A backslash before a bracket or the like escapes it instead. */
const WINDOWS_SEPARATOR = /\\(?![()[\]{}!+@?#])/g;
const PLAIN_PATH = /^\w[\w.-]*(\/\w[\w.-]*)*$/;
const MOST_STARS = 5;

/** Globs as in `.gitignore`: one with no slash matches at any depth, and one that names a folder covers it. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const rules = globs.map((written) => {
    const negated = written.startsWith("!");
    const glob = composed(written)
      .slice(negated ? 1 : 0)
      .replace(WINDOWS_SEPARATOR, "/")
      .replace(/\/$/, "");
    const anchored = glob.includes("/") ? glob.replace(/^\.?\//, "") : `**/${glob}`;
    // Most are plain paths, which need no pattern compiled.
    if (PLAIN_PATH.test(anchored)) return { negated, matches: (path: string) => isWithin(path, anchored) };
    if (PLAIN_PATH.test(glob)) return { negated, matches: (path: string) => `/${path}/`.includes(`/${glob}/`) };
    return { negated, matches: anyOf([anchored, `${anchored}/**`]) };
  });
  return (written) => {
    const path = composed(written);
    return rules.findLast(({ matches }) => matches(path))?.negated === false;
  };
}

/** Whether a path matches one of these, as they are written. */
export function anyOf(globs: readonly string[], options: picomatch.PicomatchOptions = {}): (path: string) => boolean {
  const wild = globs.find((glob) => !isTame(glob));
  if (wild) throw new RunError(`the glob ${code(wild)} has more than ${MOST_STARS} stars in one name`);
  return picomatch([...globs], { dot: true, ...options });
}

/** Matching backtracks over each `*` of a name, so a few dozen would take years. */
export function isTame(glob: string): boolean {
  return glob.split("/").every((name) => name.split(/\*+/).length <= MOST_STARS + 1);
}

/** macOS may store `é` as two characters, where a keyboard types one. */
export function composed(path: string): string {
  return /[\u0080-\uffff]/.test(path) ? path.normalize("NFC") : path;
}
