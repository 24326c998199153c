import type { ClassList, RecipeCall } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import { query } from "../analysis.ts";
import { componentOf, recipeIn } from "../scripts/components.ts";
import type { Caller, Recipe, Source } from "./node.ts";
import { openArms, valueOfProp } from "./props.ts";

/** The recipe that a tag calls, with the arms that it chooses. Undefined where it is not called, or is no recipe that was read. */
export function recipeFor(
  analysis: Analysis,
  source: Source,
  { name, place, options, when: arms }: RecipeCall,
): Recipe | undefined {
  const declared = componentOf(analysis, source.file, name);
  const list = declared && recipeIn(declared.file, declared.name);
  const when = openArms(source.caller, arms);
  if (!declared || !list || !when || list.open || list.recipes.length > 0) return undefined;
  return { file: declared.file, list, chooser: chooserOf(options, source.caller), source, place, when };
}

/** What a call chooses, where its component is rendered by `caller`. */
export function chooserOf(options: RecipeCall["options"], caller: Caller | undefined): Caller {
  const chosen = Object.entries(options).flatMap(([variant, given]) => {
    const arm = typeof given === "string" ? given : caller ? valueOfProp(caller, given) : HOLE;
    return arm === undefined ? [] : [[variant, arm]];
  });
  return { attributes: Object.fromEntries(chosen) };
}

const listsIn = query(
  (_analysis, { facts }: SourceFile) => new Map(facts.classLists.map((list) => [list.owner.element, list])),
);

export function classListOf(analysis: Analysis, { file, index }: Source): ClassList | undefined {
  return listsIn(analysis, file).get(index);
}

/** The classes that a tag writes, after those that its recipes may give it. */
export function classesOfTag(analysis: Analysis, source: Source): readonly string[] {
  const { classes = [], recipes = [] } = classListOf(analysis, source) ?? {};
  const given = recipes.flatMap((call) => {
    const recipe = recipeFor(analysis, source, call);
    return recipe?.list.classes.filter(({ when }) => openArms(recipe.chooser, when)) ?? [];
  });
  return [...given, ...classes].map(({ name }) => name);
}

export function mayGiveClasses(analysis: Analysis, source: Source): boolean {
  const { classes = [], recipes = [], open = false } = classListOf(analysis, source) ?? {};
  return open || classes.length + recipes.length > 0;
}
