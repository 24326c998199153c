import { unique } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import type { ResolverSource } from "../../../model/token-document.ts";
import { folderOf, resolveInside, unescaped } from "../../../tree/paths.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Analysis } from "../../analysis.ts";
import type { Unread } from "../../lookup.ts";
import { type Plan, themesOver } from "./plan.ts";
import { setsIn, type TokenSet } from "./token-set.ts";

/** A URL, or a file of a package. */
const ELSEWHERE = /^[a-z][a-z+.-]+:|^@|(^|\/)node_modules\//i;

/** The plan of a DTCG resolver. Undefined for any other file. */
export function resolverPlan(analysis: Analysis, resolver: SourceFile): Plan | undefined {
  const layers = resolver.facts.tokens?.layers;
  if (!layers) return undefined;
  const inline = new Map(setsIn(analysis, resolver).map((set) => [set.name, set]));
  const unread: Unread[] = [];
  const setsOf = (source: ResolverSource): TokenSet | readonly TokenSet[] => {
    if ("set" in source) return inline.get(source.set) ?? [];
    const path = resolveInside(folderOf(resolver.path), unescaped(source.file));
    const file = path === undefined ? undefined : analysis.byPath.get(path);
    if (file) return setsIn(analysis, file);
    if (path === undefined || ELSEWHERE.test(source.file)) unread.push(unreadSource(resolver, source.file));
    return [];
  };
  const modifiers = layers.map(({ name, contexts }) => ({
    name,
    contexts: contexts.map((context) => ({ name: context.name, sets: context.sources.flatMap(setsOf) })),
  }));
  return {
    origin: resolver,
    tool: "DTCG resolver",
    sets: unique(modifiers.flatMap(({ contexts }) => contexts.flatMap(({ sets }) => sets))),
    themes: themesOver(modifiers, (chosen) => chosen.flatMap(({ sets }) => sets)),
    unread,
  };
}

export function unreadSource(origin: SourceFile, source: string): Unread {
  return {
    why: `it may be in ${code(source)}, which ${code(origin.path)} lists and the run did not read`,
    remedy: `install it, and name it under ${code("tokens.sources")}`,
  };
}
