import { memoize } from "../model/collections.ts";
import type { Span } from "../model/facts.ts";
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

const referencesIn = memoize((value: string): readonly Reference[] => collect(partsOf(value), []));

export function referencesOf(value: string): readonly Reference[] {
  return value.includes("(") ? referencesIn(value) : NONE;
}

function collect(parts: readonly Part[], behind: readonly string[]): Reference[] {
  return parts.flatMap((part) => {
    if (part.type !== "function") return [];
    const name = referencedName(part);
    const first = part.args[0];
    if (name === undefined || !first) return collect(part.args, behind);
    const hasFallback = isDelim(part.args[1], ",");
    return [
      { name, hasFallback, behind, start: first.start, end: first.end },
      ...collect(part.args, [...behind, name]),
    ];
  });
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
export function substitute(
  value: string,
  lookup: (name: string) => string | undefined,
  chain: readonly string[] = [],
  budget: { steps: number } = { steps: MOST_STEPS },
): string | undefined {
  if (!/[($@]/.test(value)) return value;
  let result = "";
  let from = 0;
  for (const part of substitutableIn(value)) {
    const name = part.type === "function" ? referencedName(part) : part.name;
    budget.steps -= 1;
    if (name === undefined || budget.steps < 0 || chain.includes(name) || chain.length > DEEPEST_CHAIN)
      return undefined;
    const own = lookup(name);
    const text = own ?? fallbackOf(part, value);
    const expanded = text === undefined ? undefined : substitute(text, lookup, [...chain, name], budget);
    if (expanded === undefined || result.length > LONGEST_EXPANSION) return undefined;
    result += value.slice(from, part.start) + expanded;
    from = part.end;
  }
  return result + value.slice(from);
}

type Substitutable = Extract<Part, { type: "function" | "variable" }>;

const substitutableIn = memoize((value: string): readonly Substitutable[] => substitutable(partsOf(value)));

function substitutable(parts: readonly Part[]): Substitutable[] {
  return parts.flatMap((part): Substitutable[] => {
    if (part.type === "variable") return [part];
    if (part.type !== "function") return [];
    return part.name === "var" ? [part] : substitutable(part.args);
  });
}

function fallbackOf(part: Substitutable, value: string): string | undefined {
  if (part.type !== "function" || !isDelim(part.args[1], ",")) return undefined;
  return value.slice(part.args[1].end, part.args.at(-1)?.end).trim();
}
