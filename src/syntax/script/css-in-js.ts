import type { Excerpt, Owner } from "../css/source.ts";
import { readStyles } from "../css/stylesheet.ts";
import { ownSelector, readClassLists } from "../elements.ts";
import { classListsOf, isClassHelper } from "./class-lists.ts";
import type { CallExpression, Node, TaggedTemplateExpression } from "./nodes.ts";
import { readStyleExpression } from "./style-objects.ts";
import { calleeChain, calleeHead, fileSpan, outcomesOf, propertiesOf, type Script, textOf, unwrap } from "./syntax.ts";

/** Where in the script a node stands. */
export interface Surroundings {
  /** The nearest declared name. */
  readonly name: string;
  /** The styled component whose template holds it. */
  readonly owner: Owner | undefined;
  readonly libraries: Libraries;
}

export interface Libraries {
  readonly lit: boolean;
  readonly vanillaExtract: boolean;
}

const GLOBAL_TAG = /^(createGlobalStyle|injectGlobal)$/;
const TAKES_STYLES = /^(styled|css|style|recipe|globalStyle|styleVariants)$/;
const LOOKS_LIKE_CSS = /^[\w&:.@-][^:{]*[:{].*[;}]$/s;

export function ownerFor(node: Node, tag: string, name: string, script: Script): Owner {
  const label = name || (tag ? `<${tag}>` : "this style");
  return { selector: ownSelector(tag, fileSpan(node, script).start), label, anchor: `${name}(${tag})` };
}

/** The element that `styled.button` or `styled("button")` makes; empty for a component, undefined for other calls. */
function styledTag(callee: Node): string | undefined {
  const [head, member = ""] = calleeChain(callee);
  if (head !== "styled") return undefined;
  let node = unwrap(callee);
  for (; node.type === "CallExpression" || node.type === "MemberExpression"; ) {
    const inner: Node = unwrap(node.type === "CallExpression" ? node.callee : node.object);
    if (inner.type === "Identifier" && node.type === "MemberExpression") return member;
    if (inner.type === "Identifier" && node.type === "CallExpression") {
      return node.arguments[0]?.type === "StringLiteral" ? node.arguments[0].value : "";
    }
    node = inner;
  }
  return undefined;
}

/** Reads a tagged template that holds styles. Returns the owner of what is nested in it, or the markup that it holds. */
export function readTaggedTemplate(
  node: TaggedTemplateExpression,
  around: Surroundings,
  script: Script,
): { owner?: Owner; markup?: Excerpt } {
  const chain = calleeChain(node.tag);
  const [name = ""] = chain;
  const text = textOf(node.quasi, script);
  const tag = styledTag(node.tag);
  if (!text || (tag === undefined && !/^(css|keyframes|html|tw)$/.test(name) && !GLOBAL_TAG.test(name))) return {};
  script.taken.add(node.quasi);
  if (name === "html") return { markup: text };
  const owner = (tag === undefined && around.owner) || ownerFor(node, tag ?? "", around.name, script);
  // These libraries take `//` comments and nesting as Sass does.
  const source = { ...text, dialect: "scss", scoped: false } as const;
  if (name === "tw") readClassLists([text], owner, script.sink);
  else if (name === "keyframes") readKeyframes(text, around.name, script);
  else if (GLOBAL_TAG.test(name) || chain[1] === "global") readStyles(source, script.sink);
  else if (name === "css" && around.libraries.lit && text.text.includes("{"))
    readStyles({ ...source, scoped: true }, script.sink);
  // With no colon it is a fragment of a value, such as css`1px solid`.
  else if (tag !== undefined || text.text.includes(":")) readStyles({ ...source, owner }, script.sink);
  return { owner };
}

function readKeyframes({ text, locate }: Excerpt, name: string, { sink }: Script): void {
  const opening = `@keyframes ${name.replace(/\W/g, "") || "unnamed"}{`;
  const inFile = (index: number): number => locate(Math.min(text.length, Math.max(0, index - opening.length)));
  readStyles({ text: `${opening}${text}\n}`, locate: inFile, dialect: "scss", scoped: false }, sink);
}

/** A plain string that an interpolation yields, as in `${(p) => p.on && "color: red;"}`. */
export function readInterpolatedStyles(expression: Node, owner: Owner, script: Script): void {
  for (const node of outcomesOf(expression, { ...script, constants: new Map() })) {
    const text = textOf(node, script);
    if (text && LOOKS_LIKE_CSS.test(text.text.trim()) && !script.taken.has(node)) {
      script.taken.add(node);
      readStyles({ ...text, dialect: "scss", scoped: false, owner }, { ...script.sink, problems: [] });
    }
  }
}

/** False for most calls, of which `readStyleCall` would make nothing. */
export function mayTakeStyles({ callee }: CallExpression): boolean {
  const name = calleeHead(callee);
  return TAKES_STYLES.test(name) || isClassHelper(name);
}

/** Reads a call that takes classes or style objects. */
export function readStyleCall(call: CallExpression, around: Surroundings, script: Script): void {
  if (script.taken.has(call)) return;
  const chain = calleeChain(call.callee);
  const name = chain.length === 1 && call.callee.type === "Identifier" ? chain[0] : undefined;
  const tag = /^(attrs|withConfig)$/.test(chain.at(-1) ?? "") ? undefined : styledTag(call.callee);
  const owner = (): Owner => around.owner ?? ownerFor(call, tag ?? "", around.name, script);
  const extracts = around.libraries.vanillaExtract;
  const [first, second] = call.arguments;
  if (chain.length === 1 && isClassHelper(chain[0] ?? ""))
    readClassLists(classListsOf(call, script), owner(), script.sink);
  else if (tag !== undefined || name === "css" || (extracts && (name === "style" || name === "recipe"))) {
    for (const argument of call.arguments) readStyleExpression(argument, owner(), "pixels", script);
  } else if (extracts && name === "globalStyle" && first) {
    const selector = textOf(first, script)?.text ?? owner().selector;
    readStyleExpression(second, { selector, label: selector, anchor: selector }, "pixels", script);
  } else if (extracts && name === "styleVariants" && first?.type === "ObjectExpression" && !second) {
    for (const { name: variant, value } of propertiesOf(first)) {
      readStyleExpression(value, ownerFor(value, "", `${around.name}.${variant}`, script), "pixels", script);
    }
  }
}
