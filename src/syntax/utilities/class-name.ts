/** A utility class taken apart: `md:hover:-mt-[3px]!`. */
export interface ClassParts {
  readonly variants: readonly string[];
  /** Without variants, sign, importance or modifier: `mt-[3px]`. */
  readonly base: string;
  /** Where `base` begins in the class. */
  readonly baseStart: number;
  /** After the slash: an opacity or a line height. */
  readonly modifier: string | undefined;
  readonly negative: boolean;
  readonly important: boolean;
}

export function parseClassName(written: string): ClassParts {
  const variants: string[] = [];
  let start = 0;
  let slash = -1;
  let depth = 0;
  for (let at = 0; at < written.length; at += 1) {
    const character = written[at];
    if (character === "[" || character === "(") depth += 1;
    else if (character === "]" || character === ")") depth -= 1;
    else if (depth === 0 && character === "/") slash = at;
    else if (depth === 0 && character === ":") {
      variants.push(written.slice(start, at));
      start = at + 1;
      slash = -1;
    }
  }
  const end = written.endsWith("!") ? written.length - 1 : written.length;
  const important = written[start] === "!" || end < written.length;
  if (written[start] === "!") start += 1;
  const negative = written[start] === "-";
  const baseStart = negative ? start + 1 : start;
  const base = written.slice(baseStart, slash === -1 ? end : slash);
  return {
    variants,
    base,
    baseStart,
    modifier: slash === -1 ? undefined : written.slice(slash + 1, end),
    negative,
    important,
  };
}

/** In brackets an underscore is a space, except within a variable's name or a url. */
export function decodeArbitrary(written: string): string {
  return written.replace(/url\([^)]*\)|--[\w-]+(?=[,)]|$)|_/g, (match) => (match === "_" ? " " : match));
}

/** The class with another base, and the same variants, sign, importance and modifier. */
export function withBase(written: string, base: string): string {
  const parts = parseClassName(written);
  return written.slice(0, parts.baseStart) + base + written.slice(parts.baseStart + parts.base.length);
}
