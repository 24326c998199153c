import type { Declaration, FactSink } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { innerScope, openBlock, type Scope } from "../css/scope.ts";
import type { Excerpt, StyleSource } from "../css/source.ts";
import { type ClassName, parseClassName } from "./class-name.ts";
import { meaningOf } from "./meaning.ts";
import { placementOf } from "./variants.ts";

const LONGEST_CLASS = 500;
const MOST_VARIANTS = 8;

/** Adds the utilities in these class lists to an open scope, with one more block for each chain of variants. */
export function readUtilities(lists: readonly Excerpt[], scope: Scope, source: StyleSource, sink: FactSink): void {
  const scopes = new Map<string, Scope>([["", scope]]);
  for (const { text, locate } of lists) {
    for (const { 0: written, index } of text.matchAll(/\S+/g)) {
      if (written.length > LONGEST_CLASS) continue;
      const name = parseClassName(written);
      const declaration = toDeclaration(written, name, locate(index), locate(index + written.length));
      if (!declaration || name.variants.length > MOST_VARIANTS) continue;
      const key = name.variants.join(":");
      const target = scopes.get(key) ?? openVariant(name.variants, scope, declaration.start, source, sink);
      scopes.set(key, target);
      target.declarations.push(declaration);
    }
  }
}

function toDeclaration(written: string, name: ClassName, start: number, end: number): Declaration | undefined {
  const meaning = meaningOf(name.base);
  if (!meaning) return undefined;
  const { property, value, valueAt } = meaning;
  const at = name.baseStart + valueAt;
  const verbatim =
    valueAt !== -1 && end - start === written.length && written.startsWith(value.split(" ")[0] ?? HOLE, at);
  const utility = { name: written, arbitrary: valueAt !== -1 };
  return { property, value, valueStart: verbatim ? start + at : -1, important: name.important, start, end, utility };
}

function openVariant(
  variants: readonly string[],
  outer: Scope,
  start: number,
  source: StyleSource,
  sink: FactSink,
): Scope {
  const { selector, conditions } = placementOf(variants);
  const selectors = outer.selectors.map((parent) => selector.replaceAll("&", () => parent));
  const scope = innerScope(outer, start, { selectors, conditions: [...outer.conditions, ...conditions] });
  openBlock(scope, outer.kind === "template" ? "template" : "style", source, sink);
  return scope;
}
