import { groupBy } from "../../model/collections.ts";
import type { Branch } from "../../model/facts.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { importersIn } from "../graph/module-graph.ts";
import { packageOf } from "../graph/packages.ts";
import { componentOf } from "../scripts/components.ts";
import type { Caller } from "./node.ts";
import { callersOf } from "./placements.ts";
import { asCalled, openArms } from "./props.ts";
import { chooserOf } from "./recipes.ts";
import { isInApp } from "./unwritten.ts";

/** By the start of each recipe of a file, what all its calls choose. Undefined for one with a call that is not seen. */
const choosersIn = query((analysis, home: SourceFile) => {
  const recipes = home.facts.classLists.filter(({ isRecipe }) => isRecipe);
  return new Map(recipes.map(({ start, owner }) => [start, choosersOf(analysis, home, owner.label)]));
});

function choosersOf(analysis: Analysis, home: SourceFile, recipe: string): Caller[] | undefined {
  const choosers: Caller[] = [];
  // An index file may hand the recipe on.
  const importers = (importersIn(analysis).get(home) ?? []).flatMap((each) => [
    each,
    ...(importersIn(analysis).get(each) ?? []),
  ]);
  for (const file of new Set([home, ...importers])) {
    if (!file.text.includes(recipe)) continue;
    const calls = file.facts.classLists.flatMap(({ owner, recipes }) =>
      recipes
        .filter(({ name }) => name === recipe && componentOf(analysis, file, name)?.file === home)
        .map(({ options }) => ({ options, element: file.facts.elements[owner.element ?? -1] })),
    );
    if (file.text.split(`${recipe}(`).length - 1 > calls.length || file.text.includes(`${recipe} as `))
      return undefined;
    for (const { options, element } of calls) {
      if (!element) return undefined;
      const callers = callersOf(analysis, file, element.component).map(asCalled);
      for (const caller of callers.length > 0 ? callers : [undefined]) choosers.push(chooserOf(options, caller));
    }
  }
  return choosers.length > 0 ? choosers : undefined;
}

/** Whether markup makes every call of the recipe at `start`. */
export function areCallsSeen(analysis: Analysis, file: SourceFile, start: number): boolean {
  return choosersIn(analysis, file).get(start) !== undefined;
}

/** Whether these arms are of a variant of the recipe at `start` which none of its calls asks for. */
export function isUnchosen(analysis: Analysis, file: SourceFile, start: number, when?: readonly Branch[]): boolean {
  const choosers = when && !packageOf(analysis, file).published ? choosersIn(analysis, file).get(start) : undefined;
  return choosers?.every((chooser) => openArms(chooser, when) === undefined) ?? false;
}

const classesByStart = query((_analysis, { facts }: SourceFile) =>
  groupBy(
    facts.classLists.flatMap((list) => list.classes.map(({ start, when }) => ({ start, list, when }))),
    ({ start }) => start,
  ),
);

/** The same for the class at a place of an app, in every list that has it. */
export function isInUnchosenVariant(analysis: Analysis, file: SourceFile, offset: number): boolean {
  const uses = isInApp(analysis, file) ? classesByStart(analysis, file).get(offset) : undefined;
  return uses?.every(({ list, when }) => isUnchosen(analysis, file, list.start, when)) ?? false;
}
