import { memoize } from "../../model/collections.ts";
import { HOLE } from "../../model/message.ts";
import { DEEPEST_CHAIN, referencesOf } from "../../syntax/values/references.ts";
import { type Analysis, query } from "../analysis.ts";
import { compiledValue } from "../bindings/preprocessor/variables.ts";
import { settersOf } from "../bindings/setters.ts";
import type { Placed } from "../declarations.ts";
import type { Entry } from "../graph/entries.ts";
import { scriptVariable } from "../scripts/theme-tokens.ts";
import { withThemeValues } from "../tailwind/functions.ts";
import { tailwindVariable } from "../tailwind/variables.ts";
import { builtVariable } from "../tokens/sets/sets.ts";
import { readConditions } from "./conditions.ts";
import { type Environment, environmentsAt, environmentsIn, requirementsAt } from "./environments.ts";
import type { Requirement } from "./requirements.ts";
import { rootDefinitions } from "./root-rules.ts";

/**
 * What of a theme an answer may depend on: a bit for its colour scheme, and one for each switch. Themes that agree on
 * those give the same answer, so it is worked out in only one of them.
 */
export type Dependence = bigint;

export const ON_NOTHING: Dependence = 0n;
export const ON_SCHEME: Dependence = 1n;
export const ON_EVERYTHING: Dependence = -1n;

const bitsOfSwitches = query(() => {
  let last = ON_SCHEME;
  return memoize((_name: string): Dependence => {
    last <<= 1n;
    return last;
  });
});

export function onSwitches(analysis: Analysis, names: Iterable<string>): Dependence {
  const bitOf = bitsOfSwitches(analysis);
  let dependence = ON_NOTHING;
  for (const name of names) dependence |= bitOf(name);
  return dependence;
}

const bitsOf = query(
  (analysis, { theme }: Environment): bigint =>
    onSwitches(analysis, theme.switches) | (theme.scheme === "dark" ? ON_SCHEME : ON_NOTHING),
);

/** The answer in each environment, but for those in which it must be the same as in an earlier one. */
export function* inDistinctThemes<T extends { readonly dependence: Dependence }>(
  analysis: Analysis,
  environments: readonly Environment[],
  answerIn: (environment: Environment) => T,
): Generator<T> {
  const asked: (readonly [Environment, Dependence])[] = [];
  for (const environment of environments) {
    const { entry, theme } = environment;
    const isAlike = ([other, dependence]: (typeof asked)[number]): boolean =>
      other.entry === entry &&
      other.theme.sheet === theme.sheet &&
      ((bitsOf(analysis, other) ^ bitsOf(analysis, environment)) & dependence) === ON_NOTHING;
    if (asked.some(isAlike)) continue;
    const answer = answerIn(environment);
    if (answer.dependence !== ON_EVERYTHING) asked.push([environment, answer.dependence]);
    yield answer;
  }
}

/** The environments in which a declaration applies, less those in which its value must be that of an earlier one. */
export function distinctFor(analysis: Analysis, placed: Placed): readonly Environment[] {
  const all = environmentsAt(analysis, placed);
  if (all.length === 1) return all;
  const asked = inDistinctThemes(analysis, all, (environment) => ({
    environment,
    dependence: dependenceOf(analysis, environment.entry, placed),
  }));
  return Array.from(asked, ({ environment }) => environment);
}

/** Of the value of a declaration, on any element and through any definition of the variables that it reads. */
export function dependenceOf(analysis: Analysis, entry: Entry, placed: Placed): Dependence {
  // A script's expression is handed the theme object.
  if (placed.block.written && placed.declaration.value.includes(HOLE)) return ON_EVERYTHING;
  const text = withThemeValues(analysis, placed.file, compiledValue(analysis, placed).text);
  return text.includes("(") ? ofTextIn(analysis, entry)(text) : ON_NOTHING;
}

const ofTextIn = query((analysis, entry: Entry): ((text: string) => Dependence) => {
  const [known, [usual]] = [new Map<string, Dependence>(), environmentsIn(analysis, entry)];
  let depth = 0;
  const ofDefinition = (placed: Placed, requirements: readonly Requirement[]): Dependence => {
    const load = entry.load(placed.file);
    if (!load) return ON_NOTHING;
    const switches = requirements.flatMap(({ on, off }) => [...on, ...off]);
    if (readConditions(load.conditions).scheme) switches.push("dark");
    return onSwitches(analysis, switches) | dependenceOf(analysis, entry, placed);
  };
  const ofDefinitions = (name: string): Dependence => {
    const supplied = [builtVariable(analysis, entry, name), scriptVariable(analysis, usual, name)];
    if (supplied.some(({ state }) => state === "found")) return ON_EVERYTHING;
    const { rules, registered } = settersOf(analysis);
    const [initial, ofTailwind] = [registered.get(name), tailwindVariable(analysis, entry, name)];
    let dependence = initial ? dependenceOf(analysis, entry, initial) : ON_NOTHING;
    if (ofTailwind.state === "found") dependence |= ofText(ofTailwind.value);
    for (const each of rootDefinitions(analysis).get(name) ?? []) dependence |= ofDefinition(each, [each.rule]);
    for (const each of rules.get(name) ?? []) dependence |= ofDefinition(each, requirementsAt(analysis, each));
    return dependence;
  };
  const ofVariable = (name: string): Dependence => {
    if (known.has(name) || depth > DEEPEST_CHAIN) return known.get(name) ?? ON_EVERYTHING;
    // It stands for a name while that is being followed, so a cycle errs on the safe side.
    known.set(name, ON_EVERYTHING);
    depth += 1;
    const dependence = ofDefinitions(name);
    depth -= 1;
    known.set(name, dependence);
    return dependence;
  };
  const ofText: (text: string) => Dependence = memoize((text: string) =>
    /light-dark\(/i.test(text)
      ? ON_EVERYTHING
      : referencesOf(text).reduce((dependence, { name }) => dependence | ofVariable(name), ON_NOTHING),
  );
  return ofText;
});
