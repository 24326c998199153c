import { compareText, groupBy } from "../../model/collections.ts";
import { isJsonObject, type Json, type JsonObject } from "../../model/facts.ts";
import { nodesUnder, type PenNode } from "../../model/pen.ts";

export interface PropertyChange {
  readonly node: PenNode;
  readonly key: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
}

/** How two versions of a node and all that it holds differ. A subtree that came or went is listed by its root. */
export interface NodeChanges {
  readonly added: PenNode[];
  readonly removed: PenNode[];
  readonly properties: PropertyChange[];
  /** Nodes whose children stand in another order. */
  readonly reordered: PenNode[];
}

export interface Pairing {
  readonly pairs: readonly (readonly [before: PenNode, after: PenNode])[];
  readonly added: readonly PenNode[];
  readonly removed: readonly PenNode[];
}

/** By id, then by type and name: the editor gives ids to nodes that lack them, and an agent redraws with new ones. */
export function pairNodes(before: readonly PenNode[], after: readonly PenNode[]): Pairing {
  const partners = new Map<PenNode, PenNode>();
  const left = new Set(before);
  for (const keyOf of [({ id }: PenNode) => id, ({ type, name }: PenNode) => `${type}\0${name}`]) {
    const waiting = groupBy([...left].reverse(), keyOf);
    waiting.delete(undefined);
    for (const node of after) {
      const partner = partners.has(node) ? undefined : waiting.get(keyOf(node))?.pop();
      if (partner && left.delete(partner)) partners.set(node, partner);
    }
  }
  return {
    pairs: after.flatMap((node) => {
      const partner = partners.get(node);
      return partner ? [[partner, node] as const] : [];
    }),
    added: after.filter((node) => !partners.has(node)),
    removed: [...left],
  };
}

/** One spelling for what the editor may write in several. */
export function canonical(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(", ")}]`;
  if (isJsonObject(value)) {
    const keys = Object.keys(value)
      .filter((key) => key !== "enabled" || value[key] !== true)
      .sort(compareText);
    if (keys.length === 2 && value.type === "color") return canonical(value.color);
    return `{${keys.map((key) => `${key}: ${canonical(value[key])}`).join(", ")}}`;
  }
  if (typeof value !== "string" || !/^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(value)) return String(value);
  return (value.length === 4 ? value.replace(/\w/g, "$&$&") : value).toLowerCase().replace(/^(#.{6})ff$/, "$1");
}

const NOT_COMPARED: ReadonlySet<string> = new Set(["id", "children", "descendants"]);
/** The editor leaves these out when it saves. */
const DEFAULTS: ReadonlySet<string> = new Set(
  "x=0 y=0 gap=0 padding=0 cornerRadius=0 rotation=0 opacity=1 enabled=true reusable=false clip=false".split(" "),
);
const ALIGNMENTS: ReadonlyMap<Json | undefined, string> = new Map([
  ["inside", "inner"],
  ["outside", "outer"],
]);

/** The old shape of a stroke as the new one, to which the editor converts it. */
function withNewStroke(properties: JsonObject): JsonObject {
  const { stroke } = properties;
  if (!isJsonObject(stroke) || stroke.type !== undefined) return properties;
  const { fill, thickness, align, cap, join, ...rest } = stroke;
  const strokeAlignment = ALIGNMENTS.get(align) ?? align;
  return {
    ...properties,
    ...rest,
    stroke: fill,
    strokeWidth: thickness,
    strokeAlignment,
    strokeLinecap: cap,
    strokeLinejoin: join,
  };
}

/** `[8, 8, 8, 8]` is `8`, and a list of one paint is that paint. */
function shortest(key: string, value: Json): Json {
  if (!Array.isArray(value)) return value;
  const [a, b, c, d] = value;
  if (key !== "padding" && key !== "cornerRadius") return value.length === 1 ? a : value;
  if (value.every((each) => each === a)) return a;
  return key === "padding" && a === c && b === d ? [a, b] : value;
}

function spelled({ properties, type }: PenNode): Map<string, string> {
  const spellings = new Map<string, string>();
  // On an instance a default value overrides the component's.
  const inherits = type === undefined || type === "ref";
  for (const [key, value] of Object.entries(withNewStroke(properties))) {
    if (value === undefined || NOT_COMPARED.has(key)) continue;
    const text = canonical(shortest(key, value));
    if (inherits || !DEFAULTS.has(`${key}=${text}`)) spellings.set(key, text);
  }
  return spellings;
}

const NO_OVERRIDE: PenNode = {
  type: undefined,
  id: undefined,
  name: undefined,
  anchor: "",
  properties: {},
  members: new Map(),
  children: [],
  overrides: [],
  start: 0,
  end: 0,
};

/** `isVerbatim` says that two nodes are the same text, which spares most of a file the comparison. */
export function compareNodes(
  before: PenNode,
  after: PenNode,
  isVerbatim: (old: PenNode, next: PenNode) => boolean,
): NodeChanges {
  const changes: NodeChanges = { added: [], removed: [], properties: [], reordered: [] };
  /** An override has no name of its own, so its changes are `owner`'s. */
  const visit = (old: PenNode, next: PenNode, owner: PenNode): void => {
    if (isVerbatim(old, next)) return;
    const [was, is] = [spelled(old), spelled(next)];
    for (const key of new Set([...is.keys(), ...was.keys()])) {
      if (was.get(key) !== is.get(key))
        changes.properties.push({ node: owner, key, before: was.get(key), after: is.get(key) });
    }
    const { pairs, added, removed } = pairNodes(old.children, next.children);
    for (const node of added) changes.added.push(node);
    for (const node of removed) changes.removed.push(node);
    if (pairs.some(([partner], index) => partner.start < (pairs[index - 1]?.[0].start ?? 0)))
      changes.reordered.push(owner);
    for (const [partner, node] of pairs) visit(partner, node, node);
    const [had, has] = [overridesOf(old), overridesOf(next)];
    for (const path of new Set([...has.keys(), ...had.keys()]))
      visit(had.get(path) ?? NO_OVERRIDE, has.get(path) ?? NO_OVERRIDE, owner);
  };
  visit(before, after, after);
  return changes;
}

function overridesOf({ overrides }: PenNode): Map<string, PenNode> {
  return new Map(overrides.map(({ path, node }) => [path.join("/"), node]));
}

export function countNodes(roots: readonly PenNode[]): number {
  return nodesUnder(roots).filter(({ type }) => type !== undefined).length;
}
