import { groupBy, memoizeWeakly } from "../../../model/collections.ts";
import type { Json } from "../../../model/facts.ts";
import { isPastLimit } from "../../../model/layers.ts";
import { code } from "../../../model/message.ts";
import { nodesUnder, type PenNode, type PenTheme, resolveValue, splitAlias, themeFrom } from "../../../model/pen.ts";
import type { Design } from "../model/designs.ts";

/** A node as it is written in one file. */
interface Source {
  readonly design: Design;
  readonly node: PenNode;
}

interface Override extends Source {
  readonly path: readonly string[];
}

/** A property as it is written, the way to resolve the references in it, and the file that holds it. */
export interface Written {
  readonly value: Json | undefined;
  readonly path: string;
  resolve(value: Json | undefined): Json | undefined;
}

/** A node of a frame, with its instance and its overrides worked in. */
export interface Drawn {
  readonly type: string;
  /** Within an instance, after the instance's own id and a slash. */
  readonly id: string | undefined;
  /** Its own name, then those of its components. */
  readonly names: readonly string[];
  readonly children: readonly Drawn[];
  written(key: string): Written;
}

const MOST_STACKED = 32;
const DRAWN = /^(frame|group|rectangle|ellipse|line|polygon|path|text|icon|icon_font)$/;
const ANNOTATIONS = /^(note|prompt|context)$/;

const byId = memoizeWeakly(({ document }: Design) => groupBy(nodesUnder(document.children), ({ id }) => id));

function componentOf({ design, node }: Source): Source | undefined {
  const { ref } = node.properties;
  if (typeof ref !== "string") return undefined;
  const { alias, rest } = splitAlias(ref);
  const library = alias === undefined ? undefined : design.imported(alias);
  const [found] = (library ? byId(library).get(rest) : byId(design).get(ref)) ?? [];
  return found && { design: library ?? design, node: found };
}

function overridesOf({ design, node }: Source): Override[] {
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

/** Expands a frame. `gaps` gains what could not be drawn. `forced` is a theme that its root cannot overrule. */
export function expand(design: Design, frame: PenNode, outer: PenTheme, forced: PenTheme, gaps: Set<string>): Drawn[] {
  let count = 0;

  const visit = (
    own: Source,
    pending: readonly Override[],
    around: PenTheme,
    prefix: string,
    depth: number,
  ): Drawn[] => {
    if (isPastLimit(++count, depth, gaps)) return [];
    const { id } = own.node;
    // Strongest first. An override with a type replaces all that is weaker.
    const stack = [...pending.filter(({ path }) => path.length === 1 && path[0] === id), own];
    const sources: Source[] = stack.slice(0, stack.findIndex(({ node }) => node.type !== undefined) + 1 || undefined);
    for (let last = sources.at(-1); last?.node.type === "ref"; last = sources.at(-1)) {
      const component = componentOf(last);
      if (!component || sources.length > MOST_STACKED) {
        gaps.add(`the component ${code(String(last.node.properties.ref))} cannot be found`);
        return [];
      }
      sources.push(component);
    }
    const type = sources.at(-1)?.node.type ?? "frame";
    const themes = sources.map(({ node }) => themeFrom(node.properties.theme)).reverse();
    const theme: PenTheme = Object.assign({}, around, ...themes, depth === 0 ? forced : {});
    const holderOf = (key: string): Source => sources.find(({ node }) => node.members.has(key)) ?? own;
    const children: Drawn[] = [];
    const drawn: Drawn = {
      type,
      id: id && prefix + id,
      names: sources.flatMap(({ node }) => node.name ?? []),
      children,
      written(key: string): Written {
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
    const isInstance = sources.some(({ node }) => node.type === "ref");
    const entering = pending.flatMap((each) =>
      each.path.length > 1 && each.path[0] === id ? [{ ...each, path: each.path.slice(1) }] : [],
    );
    const holder = holderOf("children");
    const inner = [...entering, ...(isInstance ? sources.flatMap(overridesOf) : pending)];
    const within = isInstance && id ? `${prefix}${id}/` : prefix;
    for (const node of holder.node.children)
      children.push(...visit({ design: holder.design, node }, inner, theme, within, depth + 1));
    return [drawn];
  };
  return visit({ design, node: frame }, [], outer, "", 0);
}
