import type { Node, TaggedTemplateExpression } from "@babel/types";
import type { Branch, Import, Owner } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import { readColonless, readStyles } from "../css/stylesheet.ts";
import { addClasses, commitClasses, draftClasses, ownSelector } from "../elements.ts";
import { branchesAround } from "./branches.ts";
import { splitArms } from "./interpolated-arms.ts";
import { outcomesOf } from "./outcomes.ts";
import { readStyleExpression, readStylesWhen } from "./style-objects.ts";
import { fileSpan, propertiesOf, type Script, scriptOf, textOf, writtenAs } from "./syntax.ts";
import type { Call, Visit } from "./tree.ts";
import { calleeChain, isCall, isMember, literalText, unwrap } from "./tree.ts";

/** A template, a call or an attribute that takes styles. */
export interface Style {
  readonly root: Node;
  /** Undefined in an attribute, whose element has no anchor yet. */
  readonly owner: Owner | undefined;
}

/** Where in the script a node stands. */
export interface Surroundings {
  /** The nearest declared name. */
  readonly name: string;
  /** The outermost one that holds it. */
  readonly style: Style | undefined;
  readonly libraries: Libraries;
}

export interface Libraries {
  readonly lit: boolean;
  readonly vanillaExtract: boolean;
}

const GLOBAL_TAG = /^(createGlobalStyle|injectGlobal)$/;
const LOOKS_LIKE_CSS = /^[\w&:.@-][^:{]*[:{].*[;}]$/s;

export function librariesAmong(imports: readonly Import[]): Libraries {
  const has = (pattern: RegExp): boolean => imports.some(({ specifier }) => pattern.test(specifier));
  return { lit: has(/^(lit|lit-element|@microsoft\/fast-element)(\/|$)/), vanillaExtract: has(/^@vanilla-extract\//) };
}

export function ownerFor(node: Node, tag: string, name: string, script: Script): Owner {
  const label = name || (tag ? `<${tag}>` : "this style");
  return { selector: ownSelector(tag, fileSpan(node, script).start), label, anchor: `${name}(${tag})` };
}

/** The element that `styled.button` or `styled("button")` makes; empty for a component, undefined for other calls. */
function styledTag(callee: Node, [head, member = ""]: readonly string[]): string | undefined {
  for (let node = unwrap(callee); head === "styled" && (isCall(node) || isMember(node)); ) {
    const inner: Node = unwrap(isCall(node) ? node.callee : node.object);
    if (inner.type === "Identifier") return isCall(node) ? (literalText(node.arguments[0]) ?? "") : member;
    node = inner;
  }
  return undefined;
}

function branchesAt(visit: Visit, { style }: Surroundings, script: Script): Branch[] {
  return style ? branchesAround(visit, style.root, script) : [];
}

/** Reads a tagged template that holds styles. Returns what that is to those nested in it, or the markup that it holds. */
export function readTaggedTemplate(
  node: TaggedTemplateExpression,
  visit: Visit,
  around: Surroundings,
  script: Script,
): { style?: Style; markup?: Excerpt } {
  const chain = calleeChain(node.tag);
  const [name = ""] = chain;
  const text = textOf(node.quasi, script);
  const tag = styledTag(node.tag, chain);
  const isKnown = tag !== undefined || /^(css|keyframes|html|tw)$/.test(name) || GLOBAL_TAG.test(name);
  // Inside a style, a tag such as `media.tablet` puts its rules under a condition of its own.
  if (!text || !(isKnown || (around.style?.owner && LOOKS_LIKE_CSS.test(text.text.trim())))) return {};
  script.taken.add(node.quasi);
  if (name === "html") return { markup: text };
  const outer = tag === undefined && around.style?.owner ? around.style : undefined;
  const owner = outer?.owner ?? ownerFor(node, tag ?? "", around.name, script);
  const own = isKnown ? [] : [{ test: writtenAs(node.tag, script), arm: true }];
  const when = outer ? [...branchesAt(visit, around, script), ...own] : [];
  // These libraries take `//` comments and nesting as Sass does.
  const source = { ...text, dialect: "scss", scoped: false, written: "template" } as const;
  const before = script.sink.blocks.length;
  if (name === "tw") {
    const list = draftClasses();
    addClasses(list, text, when);
    commitClasses(list, owner, text.locate(0), script.sink);
  } else if (name === "keyframes") readKeyframes(text, around.name, script);
  else if (GLOBAL_TAG.test(name) || chain[1] === "global") readStyles(source, script.sink);
  else if (name === "css" && around.libraries.lit && text.text.includes("{"))
    readStyles({ ...source, scoped: true }, script.sink);
  // With no colon it is a fragment of a value, such as css`1px solid`.
  else if (tag !== undefined || text.text.includes(":")) readStylesWhen({ ...source, owner }, script.sink, () => when);
  else if (text.text.includes(";")) readColonless({ ...source, owner }, script.sink);
  splitArms(script.sink.blocks.slice(before), node.quasi, script);
  for (const expression of node.quasi.expressions) readInterpolatedStyles(expression, owner, when, script);
  return { style: outer ?? { root: node, owner } };
}

function readKeyframes({ text, locate }: Excerpt, name: string, { sink }: Script): void {
  const opening = `@keyframes ${name.replace(/\W/g, "") || "unnamed"}{`;
  const inFile = (index: number): number => locate(Math.min(text.length, Math.max(0, index - opening.length)));
  readStyles(
    { text: `${opening}${text}\n}`, locate: inFile, dialect: "scss", scoped: false, written: "template" },
    sink,
  );
}

/** A plain string that an interpolation yields, as in `${(p) => p.on && "color: red;"}`. */
function readInterpolatedStyles(expression: Node, owner: Owner, outer: readonly Branch[], script: Script): void {
  for (const { node, when } of outcomesOf(expression, scriptOf(script.source, script.sink))) {
    const text = textOf(node, script);
    if (!text || !LOOKS_LIKE_CSS.test(text.text.trim()) || script.taken.has(node)) continue;
    script.taken.add(node);
    const source = { ...text, dialect: "scss", scoped: false, written: "template", owner } as const;
    readStylesWhen(source, { ...script.sink, problems: [] }, () => [...outer, ...when]);
  }
}

/** Reads a call that takes style objects. `chain` is that of its callee. */
export function readStyleCall(
  call: Call,
  chain: readonly string[],
  visit: Visit,
  around: Surroundings,
  script: Script,
): Style | undefined {
  const name = call.callee.type === "Identifier" ? call.callee.name : undefined;
  const tag = /^(attrs|withConfig)$/.test(chain.at(-1) ?? "") ? undefined : styledTag(call.callee, chain);
  const extracts = around.libraries.vanillaExtract;
  const [first, second] = call.arguments;
  if (tag !== undefined || name === "css" || (extracts && (name === "style" || name === "recipe"))) {
    const outer = around.style?.owner ? around.style : undefined;
    const owner = outer?.owner ?? ownerFor(call, tag ?? "", around.name, script);
    const when = outer ? branchesAt(visit, around, script) : [];
    for (const argument of call.arguments) readStyleExpression(argument, owner, "pixels", script, when);
    return outer ?? { root: call, owner };
  }
  if (extracts && name === "globalStyle" && first) {
    const selector =
      textOf(first, script)?.text.replace(/\s+/g, " ").trim() ?? ownerFor(call, "", around.name, script).selector;
    readStyleExpression(second, { selector, label: selector, anchor: selector }, "pixels", script);
  } else if (extracts && name === "styleVariants" && first?.type === "ObjectExpression" && !second) {
    for (const { name: variant, value } of propertiesOf(first))
      readStyleExpression(value, ownerFor(value, "", `${around.name}.${variant}`, script), "pixels", script);
  }
  return undefined;
}
