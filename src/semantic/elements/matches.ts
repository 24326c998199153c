import { memoize, memoizeWeakly } from "../../model/collections.ts";
import { type Block, OWN_CLASS } from "../../model/facts.ts";
import { type Alternative, alternativesOf } from "../../syntax/values/selector.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { PlacedBlock } from "../declarations.ts";
import type { Box, Match } from "./box.ts";
import { BREAKPOINTS, conditionsHold, selectorMatches } from "./matching.ts";
import type { IndexedRule } from "./rule-index.ts";
import type { Scope } from "./scope.ts";

const [CLASS, UNLAYERED, INLINE] = [1e3, 1e9, 2e9];
/** Of an element and a selector that may select it, in one file. */
export const MOST_PAIRS = 1_000_000;
const AFTER_ALL_RULES = 1e9;
export const NO_STATES: readonly string[] = [];
export const OWN_SELECTOR = /^([a-z][a-z\d-]*)?(\.\ue001\d+)$/;

const byCascade = (a: Match, b: Match): number => a.rank - b.rank || a.order - b.order;
export const statesOf = ({ compounds }: Alternative): string[] => compounds.flatMap(({ states }) => states);

function matchOf(rule: PlacedBlock & { order: number }, alternative: Alternative, holds: boolean): Match {
  const { file, block, order } = rule;
  const isLayered = block.conditions.some((condition) => condition.startsWith("@layer"));
  const rank = alternative.specificity + (isLayered ? 0 : UNLAYERED);
  return {
    file,
    block,
    order,
    rank,
    holds,
    states: statesOf(alternative),
    pseudoElement: alternative.subject.pseudoElement,
  };
}

/** The match of a style attribute or a class list with the element that carries it. */
export function ownMatch(file: SourceFile, block: Block, theme: string): Match {
  const {
    selectors: [selector = ""],
    conditions,
    declarations,
  } = block;
  // Without its tag and offset one parse serves every element.
  const [alternative] = OWN_SELECTOR.test(selector)
    ? []
    : alternativesOf(selector.replace(/[\w-]*\.\ue001\d+/g, ".own"));
  const isPlain = !alternative || (alternative.compounds.length === 1 && alternative.subject.keys.length === 1);
  const states = alternative ? statesOf(alternative) : NO_STATES;
  return {
    file,
    block,
    states,
    pseudoElement: alternative?.subject.pseudoElement,
    holds: isPlain && conditionsHold(conditions, theme),
    rank: declarations[0]?.utility ? UNLAYERED + CLASS * (1 + states.length) : INLINE,
    order: AFTER_ALL_RULES + conditions.reduce((total, each) => total + (BREAKPOINTS.indexOf(each) + 1 || 9), 0),
  };
}

/** One way for a rule to match. Every element that it selects shares one of its two matches. */
interface Candidate {
  readonly compounds: Alternative["compounds"];
  /** Those that the file must have. */
  readonly classes: readonly string[];
  readonly certain: Match;
  readonly uncertain: Match;
}

const candidatesOf = memoizeWeakly((rule: IndexedRule): Candidate[] =>
  alternativesOf(rule.selector).map((alternative) => ({
    compounds: alternative.compounds,
    classes: alternative.compounds.flatMap(({ keys }) =>
      keys.filter((key) => key[0] === "." && !key.startsWith(OWN_CLASS)).map((key) => key.slice(1)),
    ),
    certain: matchOf(rule, alternative, true),
    uncertain: matchOf(rule, alternative, false),
  })),
);

/**
 * Gives a box the rules that select it, and says whether the file is still within its limit.
 * `classes` are those of the whole file, which rule most selectors out at once.
 */
export function matcherFor(scope: Scope, classes: ReadonlySet<string>): (box: Box, own: readonly Match[]) => boolean {
  let pairs = 0;
  const candidates = memoize((key: string): Candidate[] => {
    const possible: Candidate[] = [];
    for (const index of scope.rules) {
      for (const rule of index.get(key) ?? []) {
        if (!mayMatch(rule.selector, classes)) continue;
        for (const each of candidatesOf(rule)) if (each.classes.every((name) => classes.has(name))) possible.push(each);
      }
    }
    return possible;
  });
  return (box, own) => {
    const { tag, element, styledAs } = box.is;
    const id = element?.attributes.id;
    const keys = ["*", tag, styledAs, id && `#${id}`];
    for (const name of box.is.classes) keys.push(`.${name}`);
    const matches = own.slice();
    for (const key of keys) {
      for (const { compounds, certain, uncertain } of key ? candidates(key) : []) {
        pairs += 1;
        const answer = selectorMatches(compounds, box);
        if (answer === "no") continue;
        matches.push(answer === "yes" && conditionsHold(certain.block.conditions, scope.theme) ? certain : uncertain);
      }
    }
    box.matches = matches.length > 1 ? matches.sort(byCascade) : matches;
    // Each of a box's states is cascaded over all of its matches.
    return pairs <= MOST_PAIRS && matches.length ** 2 <= MOST_PAIRS;
  };
}

/** Spares a parse where the selector starts with a class that the file never uses. */
function mayMatch(selector: string, classes: ReadonlySet<string>): boolean {
  const first = /^\.([\w-]+)(?=[ .:[]|$)/.exec(selector)?.[1];
  return first === undefined || classes.has(first);
}
