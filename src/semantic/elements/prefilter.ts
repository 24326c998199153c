import { append, memoize } from "../../model/collections.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import { type Analysis, query } from "../analysis.ts";
import { valueAt } from "../bindings/values.ts";
import type { Placed } from "../declarations.ts";
import { blocksIn } from "../tailwind/blocks.ts";
import { environmentsAt } from "../themes/environments.ts";

const VARIABLE = /--[\w-]+/g;
/** A value that leads to more variables than this is not ruled out. */
const MOST_VARIABLES = 50;

/** Every value that any rule gives to each custom property. */
const valuesByVariable = query((analysis): ReadonlyMap<string, readonly string[]> => {
  const values = new Map<string, string[]>();
  for (const file of analysis.files) {
    for (const { declarations } of blocksIn(analysis, file)) {
      for (const { property, value } of declarations)
        if (isCustom(property) && values.get(property)?.at(-1) !== value) append(values, property, value);
    }
  }
  return values;
});

/** What a declaration comes to in the first theme that it applies in, on no element in particular. */
export function usualValue(analysis: Analysis, placed: Placed): string {
  return valueAt(analysis, placed, environmentsAt(analysis, placed)[0]).text;
}

/** A test for `boxesSetting`: the value matches the pattern, or something that its variables lead to does. */
export function mayHold(pattern: RegExp, analysis: Analysis): (placed: Placed) => boolean {
  const leadsThere = memoize((value: string): boolean => {
    const names = new Set(value.match(VARIABLE));
    for (const name of names) {
      const values = valuesByVariable(analysis).get(name) ?? [];
      if (names.size > MOST_VARIABLES || values.some((each) => pattern.test(each))) return true;
      for (const next of values.join(" ").match(VARIABLE) ?? []) names.add(next);
    }
    return false;
  });
  return (placed) => {
    const { value } = placed.declaration;
    return pattern.test(value) || leadsThere(value) || pattern.test(usualValue(analysis, placed));
  };
}
