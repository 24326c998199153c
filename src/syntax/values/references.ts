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
const LONGEST_EXPANSION = 10_000;
export const DEEPEST_CHAIN = 64;
const MOST_STEPS = 500;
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
  const first = part.args[0];
  if (part.name !== "var" || (first?.type !== "ident" && first?.type !== "unknown")) return undefined;
  return first.text.startsWith("--") ? first.text : undefined;
}

/**
 * The value with its custom properties and Sass or Less variables written out.
 * Undefined when one is missing and has no fallback, or when they form a cycle.
 */
export function substitute(value: string, lookup: (name: string) => string | undefined): string | undefined {
  return MAY_HOLD_VARIABLE.test(value) ? expand(value, lookup, [], { steps: MOST_STEPS }) : value;
}

const MAY_HOLD_VARIABLE = /[($@]/;

function expand(
  value: string,
  lookup: (name: string) => string | undefined,
  chain: string[],
  budget: { steps: number },
): string | undefined {
  let result = "";
  let from = 0;
  for (const { name, fallback, start, end } of slotsIn(value)) {
    budget.steps -= 1;
    if (name === undefined || budget.steps < 0 || chain.includes(name) || chain.length > DEEPEST_CHAIN)
      return undefined;
    const text = lookup(name) ?? fallback;
    if (text === undefined) return undefined;
    chain.push(name);
    const expanded = expand(text, lookup, chain, budget);
    chain.pop();
    if (expanded === undefined || result.length > LONGEST_EXPANSION) return undefined;
    result += value.slice(from, start) + expanded;
    from = end;
  }
  return result + value.slice(from);
}

/** A whole `var()`, or a Sass or Less variable. */
interface Slot extends Span {
  /** Undefined for a `var()` that names nothing. */
  readonly name: string | undefined;
  readonly fallback: string | undefined;
}

function slotsIn(value: string): readonly Slot[] {
  const name = ONE_REFERENCE.exec(value)?.[1];
  if (name) return [{ name, fallback: undefined, start: 0, end: value.length }];
  return MAY_HOLD_VARIABLE.test(value) ? slotsAmong(partsOf(value), value) : [];
}

function slotsAmong(parts: readonly Part[], value: string): Slot[] {
  return parts.flatMap((part): Slot[] => {
    const { start, end } = part;
    if (part.type === "variable") return [{ name: part.name, fallback: undefined, start, end }];
    if (part.type !== "function") return [];
    if (part.name !== "var") return slotsAmong(part.args, value);
    return [{ name: referencedName(part), fallback: fallbackOf(part, value), start, end }];
  });
}

function fallbackOf(part: FunctionPart, value: string): string | undefined {
  if (!isDelim(part.args[1], ",")) return undefined;
  return value.slice(part.args[1].end, part.args.at(-1)?.end).trim();
}
