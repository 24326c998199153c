import type { Json } from "../../model/facts.ts";
import { isJsonObject } from "../../model/facts.ts";
import type { Pairing, TokenDocument, TokenNode } from "../../model/token-document.ts";
import { type DataNode, memberAt, stringAt } from "../data-tree.ts";
import { Allowance } from "../limits.ts";
import { parseColor } from "../values/color.ts";
import { nearestName } from "../values/spelling.ts";
import { readResolver } from "./resolver.ts";

type ValueKey = "$value" | "value";

const PDS_EXTENSION = ["$extensions", "org.parley.pds"] as const;
/** These have `value`, `type` and `$ref` keys of their own. */
const API_DESCRIPTION = ["openapi", "swagger", "asyncapi"] as const;
/** The types of DTCG and of Tokens Studio that other JSON has no use for. */
export const TOKEN_TYPES =
  "color|dimension|font[A-Za-z]*|lineHeights?|letterSpacing|paragraphSpacing|text(Case|Decoration)|cubicBezier|strokeStyle|border[A-Za-z]*|transition|(box)?[sS]hadow|gradient|typography|spacing|sizing|opacity";
const DTCG_TYPES =
  "color dimension fontFamily fontWeight duration cubicBezier number strokeStyle border transition shadow gradient typography".split(
    " ",
  );
const TOKEN_TYPE = new RegExp(`^(${TOKEN_TYPES}|duration|number)$`);

/**
 * The tokens of a DTCG, Style Dictionary or Tokens Studio file, or of a resolver. Undefined for any other data.
 * `isNamed` says that something else has named it as a source of tokens, so that it need not look like one.
 */
export function readTokenDocument(root: DataNode, isNamed = false): TokenDocument | undefined {
  if (stringAt(root, "$schema")?.includes("json-schema.org")) return undefined;
  if (API_DESCRIPTION.some((key) => stringAt(root, key) !== undefined)) return undefined;
  if (memberAt(root, "resolutionOrder")) return resolverDocument(root);
  const hasSets = memberAt(root, "$themes") !== undefined || memberAt(root, "$metadata", "tokenSetOrder") !== undefined;
  for (const key of ["$value", "value"] as const) {
    const groups = hasSets
      ? [...(root.members ?? [])].filter(([name]) => !name.startsWith("$"))
      : [["", root] as const];
    const nodes = groups.flatMap(([set, group]) => nodesOf(group, key, set || undefined));
    const pairings = pairingsOf(root);
    const tokens = nodes.filter(({ value }) => value !== undefined);
    const isAlone = key === "value" && tokens.length === 1;
    if (!tokens.some((node) => isNamed || isTokenLike(node, key, isAlone)) && pairings.length === 0) continue;
    assertWithinLimits(nodes);
    return { format: hasSets ? "Tokens Studio" : key === "$value" ? "DTCG" : "Style Dictionary", nodes, pairings };
  }
  return undefined;
}

function resolverDocument(root: DataNode): TokenDocument {
  const { layers, inline } = readResolver(root);
  const nodes = [...inline].flatMap(([set, tokens]) => nodesOf(tokens, "$value", set));
  assertWithinLimits(nodes);
  return { format: "DTCG", nodes, pairings: [], layers };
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
  const written = typeof value === "string" && /^(#|\{.+\}$|(rgb|hsl|okl)|-?[\d.]+(px|rem|em)$)/.test(value);
  // A serialiser's `$type` names a class. A misspelt one of DTCG's is still a token's.
  if (type !== undefined)
    return TOKEN_TYPE.test(type) || (key === "$value" && (written || nearestName(type, DTCG_TYPES) !== undefined));
  // A JSON Schema is made of bare references too.
  if (isJsonObject(value) && typeof value.$ref === "string") return value.$ref.includes("$value");
  return key === "$value" || (written && !isAlone && (!value.startsWith("#") || parseColor(value) !== undefined));
}

function nodesOf(root: DataNode, key: ValueKey, set: string | undefined): TokenNode[] {
  const nodes: TokenNode[] = [];
  const names = namesAllowance();
  const visit = (node: DataNode, path: readonly string[], outer?: TokenNode): void => {
    if (!node.members) return;
    names.use(path.length, node.start);
    const { self, children } = nodeOf(node, node.members, path, key, outer ?? { set });
    nodes.push(self);
    for (const [name, child] of children) if (child.members) visit(child, [...path, name], self);
  };
  visit(root, []);
  return nodes;
}

function nodeOf(
  node: DataNode,
  members: ReadonlyMap<string, DataNode>,
  path: readonly string[],
  key: ValueKey,
  outer: Pick<TokenNode, "set" | "deprecated">,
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
    deprecated: deprecationOf(members.get("$deprecated") ?? (isToken ? members.get("deprecated") : undefined), outer),
    modify: memberAt(node, "$extensions", "studio.tokens", "modify")?.value,
    set: outer.set,
    start,
    end,
  };
  return { self, children };
}

/** A token takes its group's word, unless it has one of its own. */
function deprecationOf(own: DataNode | undefined, outer: Pick<TokenNode, "deprecated">): string | undefined {
  if (!own) return outer.deprecated;
  if (typeof own.value === "string") return own.value;
  return own.value === true ? "" : undefined;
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
