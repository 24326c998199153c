import type { Json, Pairing, TokenDocument, TokenNode } from "../../model/facts.ts";
import { type DataNode, memberAt, stringAt } from "../data-tree.ts";
import { Allowance } from "../limits.ts";
import { parseColor } from "../values/color.ts";

type ValueKey = "$value" | "value";

const PDS_EXTENSION = ["$extensions", "org.parley.pds"] as const;
/** These have `value`, `type` and `$ref` keys of their own. */
const API_DESCRIPTION = ["openapi", "swagger", "asyncapi"] as const;
const TOKEN_TYPE =
  /^(color|dimension|font[A-Za-z]*|duration|cubicBezier|number|strokeStyle|border[A-Za-z]*|transition|(box)?[sS]hadow|gradient|typography|spacing|sizing|opacity)$/;

/** The tokens of a DTCG, Style Dictionary or Tokens Studio file, or of a resolver. Undefined for any other JSON. */
export function readTokenDocument(root: DataNode): TokenDocument | undefined {
  if (stringAt(root, "$schema")?.includes("json-schema.org")) return undefined;
  if (API_DESCRIPTION.some((key) => stringAt(root, key) !== undefined)) return undefined;
  if (memberAt(root, "resolutionOrder")) return readResolver(root);
  const hasSets = memberAt(root, "$themes") !== undefined || memberAt(root, "$metadata", "tokenSetOrder") !== undefined;
  for (const key of ["$value", "value"] as const) {
    const groups = hasSets
      ? [...(root.members ?? [])].filter(([name]) => !name.startsWith("$"))
      : [["", root] as const];
    const nodes = groups.flatMap(([set, group]) => nodesOf(group, key, set || undefined));
    const pairings = pairingsOf(root);
    const isAlone = key === "value" && nodes.filter(({ value }) => value !== undefined).length === 1;
    if (!nodes.some((node) => isTokenLike(node, key, isAlone)) && pairings.length === 0) continue;
    assertWithinLimits(nodes);
    return { format: hasSets ? "Tokens Studio" : key === "$value" ? "DTCG" : "Style Dictionary", nodes, pairings };
  }
  return undefined;
}

/** Each token is named by its whole path, so a long or deep group costs as much again for every token in it. */
function namesAllowance(): Allowance {
  return new Allowance(10_000_000, "characters in the full names of its tokens");
}

function assertWithinLimits(nodes: readonly TokenNode[]): void {
  const count = new Allowance(100_000, "tokens and groups");
  const characters = namesAllowance();
  for (const { path, start } of nodes) {
    count.use(1, start);
    for (const step of path) characters.use(step.length + 1, start);
  }
}

/** Other JSON has `value` keys too, so something must show that these are design tokens. */
function isTokenLike({ value, type }: TokenNode, key: string, isAlone: boolean): boolean {
  if (value === undefined) return false;
  if (type !== undefined) return TOKEN_TYPE.test(type);
  const written = typeof value === "string" && /^(#|\{.+\}$|(rgb|hsl|okl)|-?[\d.]+(px|rem|em)$)/.test(value);
  return key === "$value" || (written && !isAlone && (!value.startsWith("#") || parseColor(value) !== undefined));
}

function nodesOf(root: DataNode, key: ValueKey, theme: string | undefined): TokenNode[] {
  const nodes: TokenNode[] = [];
  const names = namesAllowance();
  const visit = (node: DataNode, path: readonly string[]): void => {
    if (!node.members) return;
    names.use(path.length, node.start);
    const { self, children } = nodeOf(node, node.members, path, key, theme);
    nodes.push(self);
    for (const [name, child] of children) if (child.members) visit(child, [...path, name]);
  };
  visit(root, []);
  return nodes;
}

function nodeOf(
  node: DataNode,
  members: ReadonlyMap<string, DataNode>,
  path: readonly string[],
  key: ValueKey,
  theme: string | undefined,
): { self: TokenNode; children: [string, DataNode][] } {
  const { start, end } = node;
  const own = members.get(key);
  // In the older format a group may have a token that is itself called `value`.
  const isToken = own !== undefined && path.length > 0 && !(key === "value" && own.members?.has("value"));
  const pointer = stringAt(node, "$ref");
  const children = isToken ? [] : [...members].filter(([name]) => name === "$root" || !name.startsWith("$"));
  const isAlias = pointer !== undefined && children.length === 0;
  const value: Json | undefined = isToken ? own.value : isAlias ? { $ref: pointer } : undefined;
  const self: TokenNode = {
    path,
    type: stringAt(node, "$type") ?? (key === "value" ? stringAt(node, "type") : undefined),
    value,
    inherits: stringAt(node, "$extends") ?? stringAt(node, "$extends", "$ref") ?? (isAlias ? undefined : pointer),
    reserved: memberAt(node, ...PDS_EXTENSION, "reserved")?.value === true,
    theme,
    start,
    end,
  };
  return { self, children };
}

function pairingsOf(node: DataNode): Pairing[] {
  const own = (memberAt(node, ...PDS_EXTENSION, "pairings")?.items ?? []).map(
    (item): Pairing => ({
      text: stringAt(item, "text") ?? "",
      on: stringAt(item, "on") ?? "",
      kind: stringAt(item, "kind") ?? "text",
      start: item.start,
      end: item.end,
    }),
  );
  const groups = [...(node.members ?? [])].filter(([name]) => !name.startsWith("$"));
  return [...own, ...groups.flatMap(([, child]) => pairingsOf(child))];
}

/** DTCG Resolver 2025.10: sets are the default theme, and so is each modifier's default context. */
function readResolver(root: DataNode): TokenDocument {
  const valuesOf = (node: DataNode | undefined): DataNode[] => [...(node?.members?.values() ?? [])];
  const layers = [
    ...valuesOf(memberAt(root, "sets")),
    ...valuesOf(memberAt(root, "modifiers")),
    ...(memberAt(root, "resolutionOrder")?.items ?? []),
  ];
  const sources = layers.flatMap((layer) => {
    const contexts = [...(memberAt(layer, "contexts")?.members ?? [])];
    const initial = stringAt(layer, "default") ?? contexts[0]?.[0];
    const lists = [["", memberAt(layer, "sources")] as const, ...contexts];
    return lists.flatMap(([name, list]) =>
      (list?.items ?? []).map((source) => ({ source, theme: name === initial ? "" : name })),
    );
  });
  const themeFiles = sources.flatMap(({ source, theme }) => {
    const file = stringAt(source, "$ref")?.split("#", 1)[0];
    return file ? [{ file, theme }] : [];
  });
  const inline = sources.filter(({ source }) => !memberAt(source, "$ref"));
  const nodes = inline.flatMap(({ source, theme }) => nodesOf(source, "$value", theme));
  assertWithinLimits(nodes);
  return { format: "DTCG", nodes, pairings: [], themeFiles };
}
