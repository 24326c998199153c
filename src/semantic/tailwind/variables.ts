import type { Analysis } from "../analysis.ts";
import type { Entry } from "../graph/entries.ts";
import { ABSENT, type Lookup } from "../lookup.ts";

/** The value that Tailwind gives a custom property: one of its default theme, or of `@theme` under a prefix. */
export function tailwindVariable(_analysis: Analysis, _entry: Entry, _name: string): Lookup<string> {
  return ABSENT;
}

/** The names that `tailwindVariable` finds, for a did-you-mean. */
export function tailwindVariables(_analysis: Analysis, _entry: Entry): readonly string[] {
  return [];
}
