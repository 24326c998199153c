import { type FactSink, mixinAt, OWN_CLASS } from "../../model/facts.ts";
import { scanMentions } from "../mentions.ts";
import { appliedClasses } from "../utilities/apply.ts";
import { decodeEscapes, Token } from "../values/scanner.ts";
import { IMPORT_RULE, importsOf } from "./imports.ts";
import type { Items } from "./items.ts";
import { resolveSelectors } from "./nesting.ts";
import { innerScope, type Scope } from "./scope.ts";
import type { StyleSource } from "./source.ts";

/** They hold whatever their parent holds, under a condition. */
const GROUP_RULE = /^(media|supports|container|layer|starting-style|(-moz-)?document|if|else|each|for|while)$/;
const DESCRIPTOR_RULE = /^(font-|property$|page$|counter-style$|color-profile$|view-transition$|(-\w+-)?viewport$)/;

export function atRuleName(items: Items, first: number): string {
  return decodeEscapes(items.written(first).slice(1)).toLowerCase();
}

/** The scope that an at-rule's braces open. */
export function atRuleScope(items: Items, first: number, outer: Scope, start: number, sink: FactSink): Scope {
  const name = atRuleName(items, first);
  const isTight = (at: number): boolean => items.type(at) === Token.Colon || items.type(at - 1) === Token.Colon;
  const prelude = items.tidy(first + 1, items.length, isTight).replace(/\ue000+/g, "\ue000");
  const conditions = [...outer.conditions, `@${name} ${prelude}`.trimEnd()];
  const within = (changes: Partial<Scope>): Scope => innerScope(outer, start, { conditions, ...changes });
  const select = (from: number, to: number, parents: readonly string[]): string[] =>
    resolveSelectors(items, from, to, parents) ?? [];
  noteVariables(items, first, name, sink);
  if (name.endsWith("keyframes")) return within({ kind: "keyframes", selectors: [] });
  if (name === "theme") return within({ kind: "theme", selectors: [] });
  if (name === "utility") return within({ kind: "style", selectors: [`.${prelude.replace(/-\*$/, "")}`] });
  if (DESCRIPTOR_RULE.test(name)) return within({ kind: "descriptors", selectors: [] });
  if (name === "mixin" || name === "define-mixin" || name === "function" || name === "custom-variant") {
    return templateScope(outer, start, `@${name} ${/^[^\s(]*/.exec(prelude)?.[0]}`);
  }
  if (name === "scope") {
    let close = first + 2;
    while (close < items.length && items.depth(close) > 0) close += 1;
    const hasRoot = items.type(first + 1) === Token.OpenParen;
    const selectors = hasRoot ? select(first + 2, close, outer.selectors) : outer.selectors;
    return within({ kind: "style", selectors: selectors.length > 0 ? selectors : [":scope"] });
  }
  if ((name === "nest" || name === "at-root") && items.type(first + 1) !== Token.OpenParen) {
    const parents = prelude.includes("&") ? outer.selectors : [];
    const selectors = select(first + 1, items.length, parents);
    return innerScope(outer, start, { kind: selectors.length > 0 ? "style" : "sheet", selectors });
  }
  // An at-rule that we do not know may hold rules or declarations, and both are read.
  return within(GROUP_RULE.test(name) || outer.kind !== "sheet" ? {} : { kind: "descriptors" });
}

/** A mixin's body, where `&` is some element that is not known here. */
export function templateScope(outer: Scope, start: number, label: string): Scope {
  const selector = OWN_CLASS + label.replace(/[^\w-]+/g, "-");
  return innerScope(outer, start, {
    kind: "template",
    selectors: [selector],
    owner: { selector, label, anchor: label },
  });
}

/** An at-rule with no block. */
export function readStatement(items: Items, first: number, scope: Scope, source: StyleSource, sink: FactSink): void {
  const name = atRuleName(items, first);
  const start = source.locate(items.start(first));
  noteVariables(items, first, name, sink);
  if (IMPORT_RULE.test(name)) {
    for (const each of importsOf(items, first + 1, { rule: name, start, conditions: scope.conditions }))
      sink.imports.push(each);
  } else if (name === "apply") {
    const offset = items.start(first + 1);
    const classes = { text: items.plain(first + 1, items.length), locate: (at: number) => source.locate(offset + at) };
    for (const applied of appliedClasses(classes)) scope.declarations.push(applied);
  } else if (name === "include" || name === "extend" || name === "mixin") {
    noteMixin(items, first + 1, scope, source);
  }
}

export function noteMixin(items: Items, first: number, scope: Scope, { locate }: StyleSource): void {
  if (first === items.length) return;
  const [start, end] = [locate(items.start(first)), locate(items.end(items.length - 1))];
  scope.declarations.push(mixinAt(items.plain(first, items.length), { start, end }));
}

/** Custom properties that a prelude registers, binds as parameters, queries or hands to a mixin. */
function noteVariables(items: Items, first: number, name: string, sink: FactSink): void {
  if (name === "include") scanMentions(items.plain(first + 1, items.length), sink);
  for (let at = first + 1; at < items.length; at += 1) {
    if (items.type(at) !== Token.Ident || !items.written(at).startsWith("--")) continue;
    const isArgument = /^var\($/i.test(items.written(at - 1));
    const binds = !isArgument && (name === "property" || name === "function" || name === "mixin");
    sink.mentions[binds ? "set" : "read"].push(decodeEscapes(items.plain(at, at + 1)));
  }
}
