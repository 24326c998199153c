import { groupBy, memoize, memoizeWeakly } from "../../model/collections.ts";
import type { Block, Declaration } from "../../model/facts.ts";
import { familyOf, isCustom } from "../../syntax/values/properties.ts";
import { settersOf } from "./longhands.ts";

/** Most questions to a box are about properties that it does not set. One bit for each family answers those. */
const FAMILIES =
  "background border box color font line letter text padding margin position opacity animation width height size".split(
    " ",
  );
const [VARIABLES, OTHERS] = [1 << FAMILIES.length, 2 << FAMILIES.length];
/** A longer block, such as a theme's, is indexed and not searched. */
const SHORT_BLOCK = 24;

const NONE: readonly Declaration[] = [];

const bitOfProperty = memoize((property: string): number => {
  const at = FAMILIES.indexOf(familyOf(property));
  return at === -1 ? OTHERS : 1 << at;
});

function bitOf(property: string): number {
  return isCustom(property) ? VARIABLES : bitOfProperty(property);
}

export function familiesIn({ declarations }: Block): number {
  if (declarations.length > SHORT_BLOCK) return -1;
  let bits = 0;
  for (const { property } of declarations) bits |= bitOf(property);
  return bits;
}

export function familiesSetting(longhand: string): number {
  return isCustom(longhand) ? VARIABLES : familiesOfSetters(longhand);
}

const familiesOfSetters = memoize((longhand: string): number =>
  [...settersOf(longhand).keys()].reduce((bits, property) => bits | bitOf(property), 0),
);

const byProperty = memoizeWeakly(({ declarations }: Block) => groupBy(declarations, ({ property }) => property));

/** In source order, at least the block's declarations that can set the longhand. */
export function candidatesIn(block: Block, longhand: string): readonly Declaration[] {
  if (block.declarations.length <= SHORT_BLOCK) return block.declarations;
  if (isCustom(longhand)) return byProperty(block).get(longhand) ?? NONE;
  const found = [...settersOf(longhand).keys()].flatMap((property) => byProperty(block).get(property) ?? []);
  return found.sort((a, b) => a.start - b.start);
}
