import type { Blame, LostSight, RenderedNode } from "../../model/capture.ts";
import { code } from "../../model/message.ts";
import { selectorOf } from "../../model/rendered-nodes.ts";

/** The first of several things that one cause hides, with the count of the rest and how much of it is lost. */
export function describeLost(nodes: readonly RenderedNode[], [first, ...others]: readonly LostSight[]): string {
  const { node = -1, share = 1 } = first ?? {};
  const [text, selector] = [nodes[node]?.text, code(selectorOf(nodes, node))];
  const part = share > 0.9 ? "" : "part of ";
  return `${part}${text ? `${code(text, 32)} in ${selector}` : selector}${others.length > 0 ? ` and ${others.length} more` : ""}`;
}

/** What a reset leaves is no cause. */
const UNSET = /^(auto|none|0|0px|visible|static|normal|initial)$/;

export function blames(nodes: readonly number[], properties: readonly string[]): Blame[] {
  return nodes.flatMap((node) =>
    properties.map((property) => ({ node, property, except: property === "z-index" ? undefined : UNSET })),
  );
}

/** The declarations that move a box or give it its size. */
export const GEOMETRY: readonly string[] = [
  ...["position", "height", "max-height", "min-height", "width", "max-width", "min-width", "transform", "translate"],
  ...["top", "right", "bottom", "left"].flatMap((side) => [side, `margin-${side}`, `padding-${side}`]),
];
