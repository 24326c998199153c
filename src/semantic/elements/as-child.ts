import { isSet } from "../../model/facts.ts";
import type { Box } from "./box.ts";
import type { ElementNode } from "./node.ts";

/**
 * With `asChild`, a component has no element of its own, and hands its classes to its child. The two are kept as parent
 * and child, which comes to the same but for what is here.
 */
function lendsToChild(node: ElementNode | undefined): boolean {
  const attributes = node?.is.element?.attributes;
  return isSet(attributes?.aschild ?? attributes?.["as-child"]);
}

/** The nodes that are one element on the page, and so have focus together. */
export function sameElementAs(node: ElementNode): ElementNode[] {
  const nodes = [node];
  for (let at = node.parent; at && lendsToChild(at); at = at.parent) nodes.push(at);
  for (let at = node; at.children[0] && lendsToChild(at); at = at.children[0]) nodes.push(at.children[0]);
  return nodes;
}

/** Where both set a longhand, the child's need not win, nor lie on top. */
export function isSetByBoth(box: Box, longhand: string): boolean {
  const own = lendsToChild(box.node.parent) && !box.via?.pseudoElement ? box.computed(longhand) : undefined;
  const lent = own && box.parent?.computed(longhand);
  return lent !== undefined && lent.value !== own?.value;
}
