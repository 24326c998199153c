import { groupBy, memoize } from "../../model/collections.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { query } from "../analysis.ts";
import type { Contender } from "./cascade.ts";
import { isClassList } from "./matches.ts";
import type { ElementNode } from "./node.ts";
import { classListOf } from "./recipes.ts";
import { withBareOwnClass } from "./rule-index.ts";

/** A utility, and where it stands among the arguments that tailwind-merge gets. */
interface Argument {
  readonly contender: Contender;
  /** Its place in the list that is merged, then in the list that is handed to that, and so on. */
  readonly path: readonly number[];
}

const LAST = Number.MAX_SAFE_INTEGER;
/** A class that is dropped stays among the contenders, below all others, so that a rule can say what was lost. */
const DROPPED = -1;

/** For the list that starts at an offset, the place in it of each class, by where that is written. */
const placesInLists = query((_analysis, { facts }: SourceFile) => {
  const lists = new Map(facts.classLists.map(({ start, classes }) => [start, classes]));
  return memoize((start: number) => new Map(lists.get(start)?.map((each, place) => [each.start, place])));
});

/** Undefined for a declaration that is not merged. A constant counts where it is named, and not where it is written. */
function pathOf({ file, block, declaration, match, requirements }: Contender, node: ElementNode): number[] | undefined {
  const { sources, recipes, tree, mergesFrom = Infinity } = node;
  const { analysis } = tree.scope;
  const isRuledOut = requirements.slice(match.requirements.length).some(({ kind }) => kind === "unmet");
  if (!declaration.utility || !isClassList(block) || isRuledOut) return undefined;
  const inList = placesInLists(analysis, file)(block.start).get(declaration.start) ?? declaration.start;
  if (sources.length === 0) return [inList];
  const recipe = recipes.find(({ chooser }) => chooser === match.caller);
  const giver = recipe
    ? sources.indexOf(recipe.source)
    : sources.findIndex((source) => source.file === file && source.index === block.element);
  if (giver < mergesFrom) return undefined;
  const handed = sources.slice(mergesFrom, giver).map((source) => classListOf(analysis, source)?.givenAt ?? LAST);
  return recipe ? [...handed, recipe.place, inList] : [...handed, inList];
}

function comparePaths({ path }: Argument, { path: other }: Argument): number {
  return path.map((each, at) => each - (other[at] ?? 0)).find((gap) => gap !== 0) ?? 0;
}

function isAlwaysGiven({ contender: { requirements, match } }: Argument): boolean {
  return requirements.length === match.requirements.length && !requirements.some(({ kind }) => kind === "branch");
}

/**
 * Of two utilities for one property tailwind-merge keeps the later. One that a condition may leave out drops no other
 * for good, so those trade their places in the stylesheet.
 */
export function afterMerging(contenders: readonly Contender[], node: ElementNode): Contender[] {
  const all = contenders.map((contender) => ({ contender, path: pathOf(contender, node) }));
  const rivalries = groupBy(
    all.filter((each): each is typeof each & Argument => each.path !== undefined),
    ({ contender: { match, declaration } }) =>
      [withBareOwnClass(match.selector), match.block.conditions, declaration.property, declaration.important].join(),
  );
  const kept = [...rivalries.values()].flatMap((rivals) => {
    const last = rivals.sort(comparePaths).findLast(isAlwaysGiven);
    const isDropped = (rival: Argument): boolean => last !== undefined && comparePaths(rival, last) < 0;
    const orders = rivals.map((rival) => (isDropped(rival) ? DROPPED : rival.contender.order)).sort((a, b) => a - b);
    return rivals.map(({ contender }, place) => ({ ...contender, order: orders[place] ?? contender.order }));
  });
  return [...all.flatMap(({ contender, path }) => (path ? [] : contender)), ...kept];
}
