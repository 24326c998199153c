import { append, memoize } from "../../model/collections.ts";
import { isVariable } from "../../syntax/values/properties.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Placed } from "../declarations.ts";
import { tokenValuesOf } from "../tokens/values.ts";

const VARIABLE = /(?:--|[$@])[\w-]+/g;

/** Every value that any stylesheet gives to each variable. */
const valuesByVariable = query(({ files }: Analysis): ReadonlyMap<string, readonly string[]> => {
  const values = new Map<string, string[]>();
  for (const { facts } of files) {
    for (const { declarations } of facts.blocks) {
      for (const { property, value } of declarations)
        if (isVariable(property) && values.get(property)?.at(-1) !== value) append(values, property, value);
    }
  }
  return values;
});
/** A value that leads to more variables than this is not ruled out. */
const MOST_VARIABLES = 50;

/** A test for `boxesSetting`: the value matches the pattern, or something that its variables lead to does. */
export function mayHold(pattern: RegExp, analysis: Analysis): (placed: Placed) => boolean {
  const known = new Map<string, boolean>();
  const holds = memoize(
    (name: string): boolean =>
      valuesByVariable(analysis)
        .get(name)
        ?.some((value) => pattern.test(value)) ?? false,
  );
  const leadsThere = ({ file, declaration: { value } }: Placed): boolean => {
    const names = new Set(value.match(VARIABLE));
    for (const name of names) {
      const values = valuesByVariable(analysis).get(name);
      // What only a token document defines is left to the cascade.
      if (
        holds(name) ||
        names.size > MOST_VARIABLES ||
        (!values && tokenValuesOf(analysis, file).definitions.has(name))
      )
        return true;
      for (const next of values?.join(" ").match(VARIABLE) ?? []) names.add(next);
    }
    return false;
  };
  return (placed) => {
    const { value, utility } = placed.declaration;
    if (utility && value.startsWith("theme(")) return true;
    const answer = known.get(value) ?? (pattern.test(value) || leadsThere(placed));
    known.set(value, answer);
    return answer;
  };
}
