import { MIXIN } from "../../model/facts.ts";
import type { Box } from "./box.ts";
import type { Contender } from "./cascade.ts";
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

/** What `@extend` brings is in no cascade. Nor is a rule that a mixin nests for a state, or puts its content in. */
function mayHaveMixedInRule(box: Box, longhand: string, { match }: Contender): boolean {
  const { environment, assumed } = box.situation;
  const isInState = assumed.some(({ kind }) => kind === "state");
  const mayOutrank = ({ block, match: { layer, specificity } }: Contender): boolean =>
    !block.written && !match.isInline && layer >= match.layer && (isInState || specificity > match.specificity);
  const isContent = ({ block }: Contender): boolean => block.conditions.some((each) => each.startsWith("@include"));
  const isUsual = !isInState && environment === box.scope.environments[0];
  return box.contenders(MIXIN).some(mayOutrank) || (!isUsual && box.contenders(longhand).some(isContent));
}

/** Whether a rule that the cascade does not have may beat its winner. */
export function mayBeOutranked(box: Box, longhand: string, winner: Contender): boolean {
  return mayHaveUnreadRule(box, winner) || mayHaveMixedInRule(box, longhand, winner);
}
