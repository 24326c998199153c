import { memoizeWeakly } from "../../../model/collections.ts";
import type { Json } from "../../../model/facts.ts";
import { code } from "../../../model/message.ts";
import { nodesUnder, type PenNode, type PenTheme, resolveValue, splitAlias, themeFrom } from "../../../model/pen.ts";
import type { Design } from "../../pen/model/designs.ts";

/** A node as it is written in one file. */
interface Layer {
  readonly design: Design;
  readonly node: PenNode;
}

interface Override extends Layer {
  readonly path: readonly string[];
}

/** A node of a frame, with its instance and its overrides worked in. */
export interface Drawn {
  readonly type: string;
  /** Within an instance, after the instance's own id and a slash. */
  readonly id: string | undefined;
  /** Its own name, then those of its components. */
  readonly names: readonly string[];
  readonly children: readonly Drawn[];
  /** A property as it is written, the way to resolve the references in it, and the file that holds it. */
  written(key: string): { value: Json | undefined; resolve(value: Json | undefined): Json | undefined; path: string };
}

const MOST_NODES = 10_000;
const DEEPEST = 100;
const MOST_LAYERS = 32;
const DRAWN = /^(frame|group|rectangle|ellipse|line|polygon|path|text|icon|icon_font)$/;
const ANNOTATIONS = /^(note|prompt|context)$/;

const byId = memoizeWeakly(
  ({ document }: Design) =>
    new Map(
      nodesUnder(document.children)
        .reverse()
        .map((node) => [node.id, node]),
    ),
);

function componentOf({ design, node }: Layer): Layer | undefined {
  const { ref } = node.properties;
  if (typeof ref !== "string") return undefined;
  const { alias, rest } = splitAlias(ref);
  const library = alias === undefined ? undefined : design.imported(alias);
  const found = library ? byId(library).get(rest) : byId(design).get(ref);
  return found && { design: library ?? design, node: found };
}

function overridesOf({ design, node }: Layer): Override[] {
  return node.overrides.map(({ path, node: override }) => ({
    design,
    node: override,
    path: path.map((id) => splitAlias(id).rest),
  }));
}

/** A library knows its own axes without the alias that an importer writes. */
function unaliased(theme: PenTheme): PenTheme {
  const aliased = Object.entries(theme).filter(([axis]) => axis.includes(":"));
  return { ...theme, ...Object.fromEntries(aliased.map(([axis, value]) => [splitAlias(axis).rest, value])) };
}

/** The value of a property, with a reference resolved. */
export function valueAt(drawn: Drawn, key: string): Json | undefined {
  const { value, resolve } = drawn.written(key);
  return resolve(value);
}

/** Expands a frame. `gaps` says what could not be drawn. `forced` is a theme that its root cannot overrule. */
export function expand(
  design: Design,
  frame: PenNode,
  outer: PenTheme,
  forced: PenTheme,
): { root: Drawn | undefined; gaps: string[] } {
  const gaps = new Set<string>();
  let count = 0;

  const visit = (
    own: Layer,
    pending: readonly Override[],
    around: PenTheme,
    prefix: string,
    depth: number,
  ): Drawn[] => {
    if (++count > MOST_NODES || depth > DEEPEST) {
      gaps.add(
        depth > DEEPEST
          ? `the frame is nested more than ${DEEPEST} deep`
          : `the frame has more than ${MOST_NODES} nodes`,
      );
      return [];
    }
    const { id } = own.node;
    // Strongest first. An override with a type replaces all that is weaker.
    const stack = [...pending.filter(({ path }) => path.length === 1 && path[0] === id), own];
    const layers: Layer[] = stack.slice(0, stack.findIndex(({ node }) => node.type !== undefined) + 1 || undefined);
    for (let last = layers.at(-1); last?.node.type === "ref"; last = layers.at(-1)) {
      const component = componentOf(last);
      if (!component || layers.length > MOST_LAYERS) {
        gaps.add(`the component ${code(String(last.node.properties.ref))} cannot be found`);
        return [];
      }
      layers.push(component);
    }
    const type = layers.at(-1)?.node.type ?? "frame";
    const themes = layers.map(({ node }) => themeFrom(node.properties.theme)).reverse();
    const theme: PenTheme = Object.assign({}, around, ...themes, depth === 0 ? forced : {});
    const holderOf = (key: string): Layer => layers.find(({ node }) => node.members.has(key)) ?? own;
    const children: Drawn[] = [];
    const drawn: Drawn = {
      type,
      id: id && prefix + id,
      names: layers.flatMap(({ node }) => node.name ?? []),
      children,
      written(key: string): ReturnType<Drawn["written"]> {
        const { design: scope, node } = holderOf(key);
        return {
          value: node.properties[key],
          resolve: (value) => resolveValue(scope, value, scope === design ? theme : unaliased(theme)),
          path: scope.file.path,
        };
      },
    };
    if (ANNOTATIONS.test(type) || (depth > 0 && valueAt(drawn, "enabled") === false)) return [];
    if (!DRAWN.test(type)) gaps.add(`a node of the type ${code(type)} cannot be drawn`);
    const isInstance = layers.some(({ node }) => node.type === "ref");
    const entering = pending.flatMap((each) =>
      each.path.length > 1 && each.path[0] === id ? [{ ...each, path: each.path.slice(1) }] : [],
    );
    const holder = holderOf("children");
    const inner = [...entering, ...(isInstance ? layers.flatMap(overridesOf) : pending)];
    for (const node of holder.node.children)
      children.push(
        ...visit(
          { design: holder.design, node },
          inner,
          theme,
          isInstance && id ? `${prefix}${id}/` : prefix,
          depth + 1,
        ),
      );
    return [drawn];
  };
  const [root] = visit({ design, node: frame }, [], outer, "", 0);
  return { root, gaps: [...gaps] };
}
