import type { ResolverLayer, ResolverSource } from "../../model/token-document.ts";
import { type DataNode, memberAt, stringAt } from "../data-tree.ts";
import { Allowance } from "../limits.ts";
import { segmentsOf } from "./aliases.ts";

export interface Resolver {
  readonly layers: readonly ResolverLayer[];
  /** The tokens that it holds itself, by the name under which a source refers to them. */
  readonly inline: ReadonlyMap<string, DataNode>;
}

/** DTCG Resolver 2025.10, with its references to its own sets and modifiers written out. */
export function readResolver(root: DataNode): Resolver {
  const inline = new Map<string, DataNode>();
  const allowance = new Allowance(100_000, "sources");
  const targetOf = (node: DataNode): [name: string | undefined, target: DataNode | undefined] => {
    const pointer = stringAt(node, "$ref");
    if (!pointer?.startsWith("#/")) return [stringAt(node, "name"), undefined];
    const path = segmentsOf(pointer);
    return [path.at(-1), memberAt(root, ...path)];
  };
  const sourcesOf = (list: DataNode | undefined, within: readonly DataNode[]): ResolverSource[] =>
    (list?.items ?? []).flatMap((source): ResolverSource[] => {
      allowance.use(1 + within.length, source.start);
      const [, target] = targetOf(source);
      if (target && within.includes(target)) return [];
      if (target && memberAt(target, "sources")) return sourcesOf(memberAt(target, "sources"), [...within, target]);
      const [file] = stringAt(source, "$ref")?.split("#", 1) ?? [];
      if (file) return [{ file }];
      const tokens = target ?? source;
      inline.set(String(tokens.start), tokens);
      return [{ set: String(tokens.start) }];
    });
  const layerOf = (name: string, node: DataNode, override?: DataNode): ResolverLayer => {
    const member = (key: string): DataNode | undefined => memberAt(override, key) ?? memberAt(node, key);
    const lists = [...(member("contexts")?.members ?? [["", member("sources")] as const])];
    const contexts = lists.map(([context, list]) => ({ name: context, sources: sourcesOf(list, [node]) }));
    const isDefault = (context: { readonly name: string }): number => Number(context.name === member("default")?.value);
    return { name, contexts: contexts.toSorted((a, b) => isDefault(b) - isDefault(a)) };
  };
  const ordered = (memberAt(root, "resolutionOrder")?.items ?? []).map((item) => {
    const [name = "", target = item] = targetOf(item);
    return layerOf(name, target, item);
  });
  if (ordered.length > 0) return { layers: ordered, inline };
  const declared = ["sets", "modifiers"].flatMap((key) => [...(memberAt(root, key)?.members ?? [])]);
  return { layers: declared.map(([name, node]) => layerOf(name, node)), inline };
}
