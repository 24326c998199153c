import { append, memoize } from "../../model/collections.ts";
import { isVariable } from "../../values/properties.ts";
import { type Placed, type Project, perProject } from "../project.ts";
import { tokenValuesOf } from "../token-values.ts";

const VARIABLE = /(?:--|[$@])[\w-]+/g;

/** Every value that any stylesheet gives to each variable. */
const valuesByVariable = perProject(({ files }: Project): ReadonlyMap<string, readonly string[]> => {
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
export function mayHold(pattern: RegExp, project: Project): (placed: Placed) => boolean {
  const known = new Map<string, boolean>();
  const holds = memoize(
    (name: string): boolean =>
      valuesByVariable(project)
        .get(name)
        ?.some((value) => pattern.test(value)) ?? false,
  );
  const leadsThere = ({ file, declaration: { value } }: Placed): boolean => {
    const names = new Set(value.match(VARIABLE));
    for (const name of names) {
      const values = valuesByVariable(project).get(name);
      // What only a token document defines is left to the cascade.
      if (holds(name) || names.size > MOST_VARIABLES || (!values && tokenValuesOf(project, file).definitions.has(name)))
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
