import type { Pairing, TokenDocument, TokenNode } from "../../model/facts.ts";
import { type DataNode, memberAt, stringAt } from "../data-tree.ts";

/** The frontmatter's token groups, and the type of each. A component's properties have none of their own. */
const GROUPS: ReadonlyMap<string, string | undefined> = new Map([
  ["colors", "color"],
  ["spacing", "dimension"],
  ["rounded", "dimension"],
  ["typography", "typography"],
  ["components", undefined],
]);

/** The tokens of a DESIGN.md. A component that sets both colours declares a pairing. */
export function readDesignTokens(root: DataNode): TokenDocument | undefined {
  const nodes = [...GROUPS].flatMap(([group, type]) => nodesOf(memberAt(root, group), [group], type));
  const pairings = [...(memberAt(root, "components")?.members ?? [])].flatMap(([name, component]): Pairing[] => {
    const [ink, on] = [memberAt(component, "textColor"), stringAt(component, "backgroundColor")];
    // WCAG asks no contrast of what is inactive.
    if (typeof ink?.value !== "string" || on === undefined || /disabled/i.test(name)) return [];
    return [{ name: `components.${name}`, text: ink.value, on, kind: "text", start: ink.start, end: ink.end }];
  });
  return nodes.length > 0 ? { format: "DESIGN.md", nodes, pairings } : undefined;
}

function nodesOf(node: DataNode | undefined, path: readonly string[], type: string | undefined): TokenNode[] {
  if (!node) return [];
  const { members, start, end } = node;
  const isComposite = type === "typography" && [...(members?.values() ?? [])].some((member) => !member.members);
  const isGroup = members !== undefined && (!isComposite || path.length === 1);
  const self = {
    path,
    type,
    value: isGroup ? undefined : node.value,
    inherits: undefined,
    reserved: false,
    start,
    end,
  };
  return [self, ...(isGroup ? [...members].flatMap(([name, member]) => nodesOf(member, [...path, name], type)) : [])];
}
