import { memoize } from "../../model/collections.ts";
import { MIXIN } from "../../model/facts.ts";
import { query } from "../analysis.ts";
import { declarationsByProperty } from "../declarations.ts";
import type { Box } from "./box.ts";
import type { Contender } from "./cascade.ts";
import { settersOf } from "./longhands.ts";
import { ONE_CLASS } from "./matches.ts";
import { isStyledClass } from "./rule-index.ts";

/** A rule that was not read, for one of its classes, would outrank any that selects it by its tag. */
function mayHaveUnreadRule(
  { node, is, scope: { analysis, isComplete } }: Box,
  { match, declaration }: Contender,
): boolean {
  if (match.specificity >= ONE_CLASS || match.isInline || declaration.important) return false;
  // A project that styles a class may only be adding to a library's rule for it.
  return (
    node.doubts.length > 0 ||
    (!isComplete && !node.isRoot && is.classes.some((name) => isStyledClass(analysis, undefined, name)))
  );
}

const MIXIN_IN_STATE = /^\.\ue001-mixin-([\w-]+):(hover|focus)/;

/** The selectors that set a longhand, which `@extend` may name, and the mixins that nest a rule for a state which does. */
const bringersOf = query((analysis) =>
  memoize((longhand: string) => {
    const selectors = settersOf(analysis, longhand)
      .flatMap((property) => declarationsByProperty(analysis).get(property) ?? [])
      .flatMap(({ block }) => block.selectors);
    return {
      extended: new Set(selectors),
      nesting: new Set(selectors.flatMap((each) => MIXIN_IN_STATE.exec(each)?.[1] ?? [])),
    };
  }),
);

/** What `@extend` brings is in no cascade. Nor is a rule that a mixin nests for a state, or puts its content in. */
function mayHaveMixedInRule(box: Box, longhand: string, winner: Contender): boolean {
  const { environment, assumed } = box.situation;
  const isInState = assumed.some(({ kind }) => kind === "state");
  const mayOutrank = ({ declaration: { value }, match }: Contender): boolean => {
    const { extended, nesting } = bringersOf(box.scope.analysis)(longhand);
    const mixin = /([\w-]+)\s*(\(|$)/.exec(value)?.[1] ?? "";
    return (extended.has(value) && match.specificity > winner.match.specificity) || (isInState && nesting.has(mixin));
  };
  const isOtherContent = ({ block, declaration }: Contender): boolean =>
    declaration.value !== winner.declaration.value && block.conditions.some((each) => each.startsWith("@include"));
  const isUsual = !isInState && environment === box.scope.environments[0];
  return box.contenders(MIXIN).some(mayOutrank) || (!isUsual && box.contenders(longhand).some(isOtherContent));
}

/** Whether a rule that the cascade does not have may beat its winner. */
export function mayBeOutranked(box: Box, longhand: string, winner: Contender): boolean {
  return mayHaveUnreadRule(box, winner) || mayHaveMixedInRule(box, longhand, winner);
}
