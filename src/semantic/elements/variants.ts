import { groupBy } from "../../model/collections.ts";
import type { Block, Branch, Element } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { importersIn } from "../graph/module-graph.ts";
import { packageOf } from "../graph/packages.ts";
import { callersOf } from "./placements.ts";
import { isInApp } from "./unwritten.ts";

type Holder = Pick<Block, "element" | "anchor">;

/** Whether these arms are of a recipe's variant which none of the component's callers asks for. */
export function isUnchosen(
  analysis: Analysis,
  recipe: SourceFile,
  holder: Holder,
  when: readonly Branch[] = [],
): boolean {
  return when.some((branch) => branch.isDefault === false && isUnasked(analysis, recipe, holder, branch));
}

const classesByStart = query((_analysis, { facts }: SourceFile) =>
  groupBy(
    facts.classLists.flatMap(({ owner, classes }) => classes.map(({ start, when }) => ({ start, owner, when }))),
    ({ start }) => start,
  ),
);

/** The same for the class at a place of an app, on every element that has it. */
export function isInUnchosenVariant(analysis: Analysis, file: SourceFile, offset: number): boolean {
  const uses = isInApp(analysis, file) ? classesByStart(analysis, file).get(offset) : undefined;
  return uses?.every(({ owner, when }) => isUnchosen(analysis, file, owner, when)) ?? false;
}

function isUnasked(analysis: Analysis, recipe: SourceFile, block: Holder, { test, arm }: Branch): boolean {
  if (packageOf(analysis, recipe).published) return false;
  const component = recipe.facts.elements[block.element ?? -1]?.component;
  const isUser = ({ text }: SourceFile): boolean => component === undefined && text.includes(block.anchor.slice(0, -1));
  const importers = importersIn(analysis).get(recipe) ?? [];
  const users = [recipe, ...importers.filter(isUser)];
  const callers = users
    .flatMap((user) => callersOf(analysis, user, user === recipe ? component : undefined))
    .flatMap(({ file, index }) => file.facts.elements[index] ?? []);
  const mayChoose = ({ attributes }: Element): boolean => {
    const given = attributes[test.toLowerCase()];
    return HOLE in attributes || (given !== undefined && (given.includes(HOLE) || (given || "true") === arm));
  };
  // A parameter's default, or a call of the recipe itself, names the variant in a string.
  const isNamed = ({ text }: SourceFile): boolean => ['"', "'"].some((quote) => text.includes(quote + arm + quote));
  // In `looks({ variant: tone })` the prop has another name.
  const callsRecipe = ({ text }: SourceFile): boolean =>
    (text.match(/\w\(\{[^{}]{0,200}/g) ?? []).some((call) => call.includes(`${test}:`));
  // It is a variable of the component's own, or a prop under another name.
  const isNoProp = recipe.text.match(/(?<=\b(const|let) |\w: ?)\w+(?=\s*[=,}])/g)?.includes(test) === true;
  return (
    callers.length > 0 &&
    !isNoProp &&
    !callers.some(mayChoose) &&
    !users.some(isNamed) &&
    ![recipe, ...importers].some(callsRecipe)
  );
}
