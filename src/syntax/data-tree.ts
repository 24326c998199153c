import type { Json, Span } from "../model/facts.ts";

/** JSON or YAML with positions. A member's span starts at its key. */
export interface DataNode extends Span {
  readonly value: Json;
  /** Present on an object. */
  readonly members?: ReadonlyMap<string, DataNode>;
  /** Present on an array. */
  readonly items?: readonly DataNode[];
}

export const DEEPEST_DATA = 200;

export function objectNode(members: ReadonlyMap<string, DataNode>, { start, end }: Span): DataNode {
  const value: Record<string, Json> = {};
  for (const [key, member] of members) {
    // Assigning this one key would set the prototype.
    if (key === "__proto__") Object.defineProperty(value, key, { value: member.value, enumerable: true });
    else value[key] = member.value;
  }
  return { value, members, start, end };
}

export function arrayNode(items: readonly DataNode[], { start, end }: Span): DataNode {
  return { value: items.map(({ value }) => value), items, start, end };
}

export function memberAt(node: DataNode | undefined, ...keys: readonly string[]): DataNode | undefined {
  return keys.reduce((outer, key) => outer?.members?.get(key), node);
}

export function stringAt(node: DataNode | undefined, ...keys: readonly string[]): string | undefined {
  const value = memberAt(node, ...keys)?.value;
  return typeof value === "string" ? value : undefined;
}
