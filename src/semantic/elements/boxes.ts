import { append } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { declarationsByProperty, type Placed, type PlacedBlock } from "../declarations.ts";
import { mayBeUnseen } from "../reach.ts";
import { type Box, boxAt, type ComputedValue } from "./box.ts";
import { describedBy } from "./described.ts";
import { settersOf } from "./longhands.ts";
import { allDocuments } from "./markup.ts";
import { isTooLarge, type Match } from "./matches.ts";
import type { ElementNode } from "./node.ts";
import { parseSelector, type Rule, rulesOf, withBareOwnClass } from "./rule-index.ts";
import { type Scope, scopeOf } from "./scope.ts";
import { areCallsSeen } from "./variants.ts";

/** The elements of one file, in source order, at rest in the default theme. */
export interface Markup {
  readonly scope: Scope;
  readonly boxes: readonly Box[];
}

/** A reset lists every tag there is. */
const MOST_SELECTORS = 100;

/** A longer block is asked about for each of its declarations, so its element is worth keeping. */
const LONG_BLOCK = 50;

const describedOnce = query(() => new Map<Block, Box>());

const selectedByBlock = query((analysis) => {
  const selected = new Map<Block, (readonly [ElementNode, Match])[]>();
  for (const { all } of allDocuments(analysis))
    for (const node of all) for (const match of node.matches) append(selected, match.block, [node, match] as const);
  return selected;
});

/** The judged files on which matching has passed its limit. */
export function tooLargeIn(analysis: Analysis): Scope[] {
  selectedByBlock(analysis);
  return analysis.judged
    .filter(({ facts }) => facts.blocks.length > 0 || facts.elements.length > 0)
    .map((file) => scopeOf(analysis, file))
    .filter(isTooLarge);
}

/** The markup that the run judges, but for that which is too large to match. */
export const markupOf = query((analysis): readonly Markup[] => {
  selectedByBlock(analysis);
  return allDocuments(analysis)
    .filter(({ scope }) => scope.file.role === "judged" && !isTooLarge(scope))
    .map(({ scope, nodes }) => ({ scope, boxes: nodes.map((node) => boxAt(node)) }));
});

/** The elements in the markup that a block selects, each as it is when the block applies. */
export function selectedBy(analysis: Analysis, { block }: PlacedBlock): Box[] {
  const selected = selectedByBlock(analysis).get(block) ?? [];
  return selected.filter(([node]) => !isTooLarge(node.tree.scope)).map(([node, match]) => boxAt(node).under(match));
}

/** `:where(.dark, .dark *)` also selects an element that has the switch itself, which stands for no real one. */
function isOwnSwitch(analysis: Analysis, { file, selector, alternative }: Rule): boolean {
  const above = parseSelector(analysis, selector).flatMap(({ compounds }) =>
    compounds.slice(0, -1).flatMap(({ keys }) => keys),
  );
  return alternative.subject.keys.some((key) => above.includes(key) && scopeOf(analysis, file).switchedOn(key));
}

/** The recipes that markup calls, which are judged there, in the arms that the calls choose. */
const calledRecipes = query(
  (analysis) =>
    new Set(allDocuments(analysis).flatMap(({ all }) => all.flatMap(({ recipes }) => recipes.map(({ list }) => list)))),
);

const recipeAt = query(
  (_analysis, { facts }: SourceFile) =>
    new Map(facts.classLists.flatMap((list) => (list.isRecipe ? [[list.start, list] as const] : []))),
);

/** For each selector of a block that no markup shows, the element that it describes. */
export function unseenBy(analysis: Analysis, placed: PlacedBlock): Box[] {
  const selected = selectedByBlock(analysis).get(placed.block) ?? [];
  const recipe = recipeAt(analysis, placed.file).get(placed.block.start);
  if (recipe && calledRecipes(analysis).has(recipe) && areCallsSeen(analysis, placed.file, recipe.start)) return [];
  // A call that is not seen may choose any arm.
  const seen = new Set((recipe ? [] : selected).map(([, { selector }]) => withBareOwnClass(selector)));
  return rulesOf(analysis, placed)
    .filter(
      (rule) =>
        mayBeUnseen(analysis, rule) && !isOwnSwitch(analysis, rule) && !seen.has(withBareOwnClass(rule.selector)),
    )
    .slice(0, MOST_SELECTORS)
    .map((rule) => describedBy(analysis, rule));
}

/** What each selector of a block styles: elements of the markup, or else the one that it describes. */
export function styledBy(analysis: Analysis, placed: PlacedBlock): Box[] {
  return [...selectedBy(analysis, placed), ...(placed.block.element === undefined ? unseenBy(analysis, placed) : [])];
}

/** The elements that a block styles, or else the one that its first selector describes. */
export function boxesOf(placed: PlacedBlock, analysis: Analysis): readonly Box[] {
  const selected = selectedBy(analysis, placed);
  if (selected.length > 0) return selected;
  const rules = placed.block.kind === "keyframe" ? [] : rulesOf(analysis, placed);
  if (![placed, ...rules].some((each) => mayBeUnseen(analysis, each))) return [];
  const { file, block } = placed;
  const rule = rules.find((each) => !isOwnSwitch(analysis, each));
  const described = describedOnce(analysis).get(block) ?? describedBy(analysis, rule ?? { file, block });
  if (block.declarations.length > LONG_BLOCK) describedOnce(analysis).set(block, described);
  return [described];
}

/** The judged declarations that can set a longhand. */
export function declarationsSetting(analysis: Analysis, longhand: string): Placed[] {
  return settersOf(analysis, longhand)
    .flatMap((property) => declarationsByProperty(analysis).get(property) ?? [])
    .filter(({ block }) => block.kind !== "descriptors");
}

/** The box with a declaration in force as far as the conditions in its markup go. */
export function inBranchOf(box: Box, { declaration: { when } }: Placed): Box {
  return when ? box.assuming(when.map(({ test, arm }) => ({ kind: "branch", test, arm }))) : box;
}

/**
 * Each box on which a judged declaration wins the longhand. `mayMatter` sees the value as it is written, so that
 * most declarations are passed over before any box is styled.
 */
export function* boxesSetting(
  analysis: Analysis,
  longhand: string,
  mayMatter: (placed: Placed) => boolean,
): Generator<readonly [Box, ComputedValue]> {
  for (const placed of declarationsSetting(analysis, longhand)) {
    if (!mayMatter(placed)) continue;
    for (const selected of boxesOf(placed, analysis)) {
      const isInForce = selected.computed(longhand)?.declaration === placed.declaration;
      const box = isInForce ? selected : inBranchOf(selected, placed);
      const computed = box.computed(longhand);
      if (computed?.declaration === placed.declaration) yield [box, computed];
    }
  }
}
