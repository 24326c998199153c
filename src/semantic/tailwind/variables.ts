import { type Analysis, query } from "../analysis.ts";
import type { Entry } from "../graph/entries.ts";
import { ABSENT, found, type Lookup, unknown } from "../lookup.ts";
import { classOrder } from "./blocks.ts";
import { type Setup, setupsIn } from "./setups.ts";
import { withHoles } from "./utilities.ts";

/** Version 4 registers a `--tw-*` variable with the first class that uses it. */
const variablesOf = query((analysis, setup: Setup): ReadonlyMap<string, string> => {
  const { utilities } = setup;
  const variables = new Map(
    [...classOrder(analysis, setup).keys()].flatMap((name) => utilities.compile(name).initialValues),
  );
  const { prefix } = utilities.compiler;
  for (const [name, { value, isDefault }] of utilities.compiler.variables) {
    // The project's own `@theme` is in its stylesheets, unless a prefix renames it.
    if (isDefault || prefix !== "") variables.set(name, withHoles(value));
  }
  return variables;
});

/** The value that Tailwind gives a custom property: one of its default theme, of `@theme` under a prefix, or a `--tw-*` one's first. */
export function tailwindVariable(analysis: Analysis, entry: Entry, name: string): Lookup<string> {
  for (const setup of setupsIn(analysis, entry)) {
    const value = variablesOf(analysis, setup).get(name);
    if (value !== undefined) return found(value);
  }
  const [unread] = setupsIn(analysis, entry).flatMap((setup) => setup.unread);
  return unread ? unknown(unread) : ABSENT;
}

/** The names that `tailwindVariable` finds, for a did-you-mean. */
export function tailwindVariables(analysis: Analysis): readonly string[] {
  return (analysis.tailwind ?? []).flatMap((setup) => [...variablesOf(analysis, setup).keys()]);
}

/** Whether Tailwind's reset takes the browser's own margins, sizes and borders away. */
export function hasPreflight(analysis: Analysis, entry: Entry): boolean {
  // A page that links nothing and has no class is served as it is, whatever the app beside it is built with.
  if (entry.kind === "bare" && analysis.byPath.get(entry.name)?.facts.classLists.length === 0) return false;
  return setupsIn(analysis, entry).some(({ utilities }) => utilities.compiler.hasPreflight);
}

/** The keyframes of Tailwind's theme and of the project's config. */
export function tailwindKeyframes(analysis: Analysis, entry: Entry): readonly string[] {
  return setupsIn(analysis, entry).flatMap(({ utilities }) => utilities.compiler.keyframes);
}

/** Tailwind's helper variables, which its classes set on one element and which no other inherits. */
export function isUtilityVariable(name: string): boolean {
  return name.startsWith("--tw-");
}
