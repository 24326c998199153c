import { memoizeWeakly } from "../../../model/collections.ts";
import type { Json } from "../../../model/facts.ts";
import { code } from "../../../model/message.ts";
import { type PenNode, type PenTheme, resolveValue, splitAlias, themeWithin } from "../../../model/pen.ts";
import type { Design } from "./designs.ts";

/** A node with what its place in the design says about it. */
export interface PlacedNode {
  readonly design: Design;
  readonly node: PenNode;
  /** The top-level node that holds it, or itself. */
  readonly frame: PenNode;
  readonly theme: PenTheme;
  /** The node, then those that it takes its other properties from: an override's target, an instance's component. */
  readonly layers: readonly PenNode[];
  /** On an override: its instance, and its key in `descendants`. */
  readonly within?: { readonly instance: PenNode; readonly key: string };
}

interface Indexed {
  readonly design: Design;
  readonly node: PenNode;
  readonly parent: Indexed | undefined;
}

/** Bounds a chain of instances, which a broken file may close into a ring. */
const MOST_LAYERS = 16;

const nodesById = memoizeWeakly((design: Design): ReadonlyMap<string, Indexed> => {
  const index = new Map<string, Indexed>();
  const visit = (node: PenNode, parent: Indexed | undefined): void => {
    const entry = { design, node, parent };
    if (node.id !== undefined && !index.has(node.id)) index.set(node.id, entry);
    for (const child of node.children) visit(child, entry);
    for (const override of node.overrides) visit(override.node, entry);
  };
  for (const node of design.document.children) visit(node, undefined);
  return index;
});

function find(design: Design, id: Json | undefined): Indexed | undefined {
  if (typeof id !== "string") return undefined;
  const { alias, rest } = splitAlias(id);
  const library = alias === undefined ? undefined : design.imported(alias);
  return library ? nodesById(library).get(rest) : nodesById(design).get(id);
}

function layersOf(design: Design, node: PenNode): PenNode[] {
  const layers = [node];
  let component = find(design, node.properties.ref);
  for (; component && layers.length < MOST_LAYERS; component = find(component.design, component.node.properties.ref))
    layers.push(component.node);
  return layers;
}

function themeOfLayers(outer: PenTheme, layers: readonly PenNode[]): PenTheme {
  return layers.reduceRight(themeWithin, outer);
}

/** What an override's path leads to, and the theme that the component's own nodes set on the way there. */
function targetOf({ design, theme }: PlacedNode, path: readonly string[]): { layers: PenNode[]; theme: PenTheme } {
  let target = { layers: [] as PenNode[], theme };
  for (const id of path) {
    const found = find(design, id);
    if (!found) return { layers: [], theme: target.theme };
    const between: PenNode[] = [];
    for (let at = found.parent; at && at.node.properties.reusable !== true; at = at.parent) between.push(at.node);
    const layers = layersOf(found.design, found.node);
    target = { layers, theme: themeOfLayers(target.theme, [...layers, ...between]) };
  }
  return target;
}

/** Every node as it is written: a component once, and of an instance only what it overrides. */
export const placedNodes: (design: Design) => readonly PlacedNode[] = memoizeWeakly((design: Design) => {
  const all: PlacedNode[] = [];
  const enter = (node: PenNode, frame: PenNode, outer: PenTheme): PlacedNode => {
    const layers = layersOf(design, node);
    return { design, node, frame, layers, theme: themeOfLayers(outer, layers) };
  };
  const visit = (placed: PlacedNode): void => {
    const { node, frame, theme } = placed;
    all.push(placed);
    for (const child of node.children) visit(enter(child, frame, theme));
    for (const { path, node: override } of node.overrides) {
      const target = targetOf(placed, path);
      const own = enter(override, frame, target.theme);
      const layers = override.type === undefined ? [...own.layers, ...target.layers] : own.layers;
      visit({
        design,
        node: override,
        frame,
        theme: own.theme,
        layers,
        within: { instance: node, key: path.join("/") },
      });
    }
  };
  for (const node of design.document.children) visit(enter(node, node, {}));
  return all;
});

/** What it draws: for an instance or an override, the type of the node that it stands for. */
export function drawnType({ layers }: PlacedNode): string | undefined {
  for (const { type } of layers) if (type !== undefined && type !== "ref") return type;
  return undefined;
}

/** The number that a property comes to at this node. */
export function numberAt({ design, layers, theme }: PlacedNode, key: string): number | undefined {
  const value = resolveValue(design, layers.find(({ members }) => members.has(key))?.properties[key], theme);
  return typeof value === "number" ? value : undefined;
}

const LONGEST_NAME = 40;

export function nameNode({ name, id, type, properties: { content } }: PenNode): string {
  if (name) return `${code(name, LONGEST_NAME)}${id ? ` (${code(id, LONGEST_NAME)})` : ""}`;
  if (typeof content === "string" && content.trim() !== "")
    return `the text ${code(content, LONGEST_NAME / 2)}${id ? ` (${code(id, LONGEST_NAME)})` : ""}`;
  return `${id ? "the" : "an unnamed"} ${/^[a-z_]{1,20}$/.test(type ?? "") && type !== "ref" ? type : "node"}${id ? ` ${code(id, LONGEST_NAME)}` : ""}`;
}

/** The node, its id and its frame, as a message names them. */
export function describeNode({ node, frame, layers, within }: PlacedNode): string {
  const own = within
    ? `${nameNode({ ...node, name: layers.find(({ name }) => name)?.name, id: node.id ?? within.key })} of ${nameNode(within.instance)}`
    : nameNode(node);
  return (within?.instance ?? node) === frame
    ? own
    : `${own} in ${frame.name ? code(frame.name, LONGEST_NAME) : nameNode(frame)}`;
}
