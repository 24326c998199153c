import type { RecipeCall } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { componentOf, recipeIn } from "../scripts/components.ts";
import type { ElementNode, Source } from "./node.ts";
import { propOf } from "./props.ts";

/** Gives a node the classes of a recipe that its tag imports. False where the function is no recipe that was read. */
export function addRecipe(node: ElementNode, source: Source, { name, when, options }: RecipeCall): boolean {
  const { analysis } = node.tree.scope;
  const declared = componentOf(analysis, source.file, name);
  const list = declared && recipeIn(declared.file, declared.name);
  if (!declared || !list || list.open || list.recipes.length > 0) return false;
  const chosen = Object.entries(options).flatMap(([variant, written]) => {
    const arm = written ?? propOf(analysis, source, variant);
    return arm === undefined ? [] : [[variant, arm]];
  });
  node.addKey(list.owner.selector, when, declared.file);
  // In its own component any caller may choose, so each arm is open.
  const isOpen = !source.caller && Object.values(options).includes(null) && chosen.every(([, arm]) => arm === HOLE);
  if (!isOpen)
    node.recipes = [
      ...node.recipes,
      { file: declared.file, start: list.start, attributes: Object.fromEntries(chosen) },
    ];
  return true;
}
