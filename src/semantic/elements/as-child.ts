import { isSet } from "../../model/facts.ts";
import type { Box } from "./box.ts";

/**
 * With `asChild`, a component has no element of its own, and hands its classes to its child. The two are kept as parent
 * and child, which comes to the same unless both set one longhand: the child's need not win, nor lie on top.
 */
export function isSetByBoth(box: Box, longhand: string): boolean {
  const own = box.computed(longhand);
  const { attributes } = (own && box.is.element && !box.via?.pseudoElement && box.node.parent?.is.element) || {};
  const lent = isSet(attributes?.aschild ?? attributes?.["as-child"]) ? box.parent?.computed(longhand) : undefined;
  return lent !== undefined && lent.value !== own?.value;
}
