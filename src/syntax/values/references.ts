import type { Span } from "../../model/facts.ts";
import { type FunctionPart, isDelim, type Part, partsOf } from "./parts.ts";

/** One `var()`. Its span is that of the name. */
export interface Reference extends Span {
  /** Holds holes when a template builds the name. */
  readonly name: string;
  readonly hasFallback: boolean;
  /** The variables whose fallback this is: it matters only when they are unset. */
  readonly behind: readonly string[];
}

const NONE: readonly Reference[] = [];
export const DEEPEST_CHAIN = 64;
/** `var(`, or an escape that may spell it. */
const MAY_HOLD_REFERENCE = /var\(|\\/i;
/** The commonest value of all, which needs no tokenizer. */
const ONE_REFERENCE = /^var\((--[\w-]+)\)$/;

export function referencesOf(value: string): readonly Reference[] {
  const name = ONE_REFERENCE.exec(value)?.[1];
  if (name) return [{ name, hasFallback: false, behind: [], start: "var(".length, end: value.length - 1 }];
  return MAY_HOLD_REFERENCE.test(value) ? collect(partsOf(value), [], []) : NONE;
}

function collect(parts: readonly Part[], behind: readonly string[], found: Reference[]): Reference[] {
  for (const part of parts) {
    if (part.type !== "function") continue;
    const name = referencedName(part);
    const first = part.args[0];
    if (name !== undefined && first)
      found.push({ name, hasFallback: isDelim(part.args[1], ","), behind, start: first.start, end: first.end });
    if (name === undefined || part.args.length > 1)
      collect(part.args, name === undefined ? behind : [...behind, name], found);
  }
  return found;
}

function referencedName(part: FunctionPart): string | undefined {
  const [first, next] = part.args;
  if (part.name !== "var" || (first?.type !== "ident" && first?.type !== "unknown")) return undefined;
  const isEnded = !next || isDelim(next, ",") || next.type === "unknown";
  return first.text.startsWith("--") && isEnded ? first.text : undefined;
}
