import type { JSXAttribute, JSXElement, Node } from "@babel/types";
import { CONTENT } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { readStyles } from "../css/stylesheet.ts";
import {
  addAttributeStyle,
  addProp,
  addShown,
  addText,
  commitClasses,
  draftClasses,
  draftElement,
  type ElementDraft,
  valueOfBare,
} from "../elements.ts";
import type { ClassReader } from "./class-lists.ts";
import { ownerFor } from "./css-in-js.ts";
import { outcomesOf, propReadBy, resultsOf } from "./outcomes.ts";
import { propAt, propsKeptFrom } from "./props.ts";
import { textIn } from "./shown-text.ts";
import { importOf } from "./skim.ts";
import { addStyleExpression, type Numbers } from "./style-objects.ts";
import { fileSpan, importNamed, literalOf, propertiesOf, type Script, textOf, writtenAs } from "./syntax.ts";
import { isCall, isMember, keyName, literalText, unwrap } from "./tree.ts";
import { isProps } from "./variables.ts";

const STYLE_ATTRIBUTES: ReadonlyMap<string, Numbers> = new Map([
  ["style", "pixels"],
  ["css", "pixels"],
  ["sx", "theme"],
]);
const CLASS_ATTRIBUTE = /^(class|tw|classList|className)$/;
const DEEPEST_CHILD = 6;

export function draftJsxElement(
  node: JSXElement,
  parent: number,
  within: string,
  script: Script,
  classes: ClassReader,
  picked: ReadonlySet<string>,
): ElementDraft {
  const { openingElement, children } = node;
  const draft = draftElement(tagOf(openingElement.name, script), fileSpan(openingElement, script), parent, within);
  for (const attribute of openingElement.attributes) {
    if (attribute.type === "JSXAttribute") readAttribute(attribute, draft, script, classes);
    else {
      draft.attributes[HOLE] = HOLE;
      readGivenLook(unwrap(attribute.argument), draft, script, classes);
    }
  }
  const { attributes, list } = draft;
  // The spread of one prop, as `{...tooltip}`, brings neither the component's content nor its classes.
  const isRest = (each: Node): boolean =>
    each.type === "JSXSpreadAttribute" && !picked.has(writtenAs(each.argument, script));
  const spread = openingElement.attributes.flatMap((each) =>
    each.type === "JSXSpreadAttribute" ? unwrap(each.argument) : [],
  );
  const spreads = spread.map((each) => spreadOf(each, script, picked));
  if (openingElement.attributes.some(isRest)) {
    draft.slot = children.length === 0 && spreads.some((each) => each !== "behaviour");
    list.passesClass ||= list.classes.length + list.moduleClasses.length + list.recipes.length === 0;
  }
  if (spread.length === 1) draft.kept = propsKeptFrom(spread[0] as Node, script);
  // Props that are spread after the classes, and still hold their own, replace them.
  if (draft.kept?.some((name) => /^class/.test(name)) === false && isSpreadLast(openingElement.attributes, script))
    list.passesClass &&= list.classes.length + list.moduleClasses.length + list.recipes.length === 0;
  if (spreads.length > 0 && !spreads.includes(undefined))
    draft.spread = spreads.includes("props") ? "props" : "behaviour";
  if (draft.tag === "link" && attributes.rel === "stylesheet" && attributes.href && attributes.href !== HOLE)
    script.sink.imports.push({ ...importOf(attributes.href, false, draft.start), kind: "style" });
  for (const child of children.map(unwrap)) {
    if (draft.tag === "style") readStyleElement(child, draft, script);
    else addText(draft, textIn(child, script));
  }
  addShown(draft, namesShownAmong(children));
  return draft;
}

function isSpreadLast(attributes: JSXElement["openingElement"]["attributes"], script: Script): boolean {
  const setsClass = (each: (typeof attributes)[number]): boolean =>
    each.type !== "JSXAttribute" || CLASS_ATTRIBUTE.test(writtenAs(each.name, script));
  return attributes.findLast(setsClass)?.type === "JSXSpreadAttribute";
}

/** A getter of props hands back those that it is given. */
function readGivenLook(spread: Node, draft: ElementDraft, script: Script, classes: ClassReader): void {
  const [given] = isCall(spread) ? spread.arguments : [];
  for (const { name = "", value } of given?.type === "ObjectExpression" ? propertiesOf(given) : []) {
    if (name === "className") classes.read(value, script, draft.list);
    else if (name === "style") draft.hasUnknownStyle = true;
  }
}

/** What a hook hands out, or a call makes of literals as `register("fare")` does, brings handlers and no look. */
function spreadOf(node: Node, script: Script, picked: ReadonlySet<string>): ElementDraft["spread"] {
  if (isCall(node)) {
    const isOwn = resultsOf(node.callee, script).some((each) => each.node.type === "ObjectExpression");
    const isOfLiterals = node.arguments.every(({ type }) => /Literal$|^ObjectExpression$/.test(type));
    return isOfLiterals && !isOwn ? "behaviour" : undefined;
  }
  const name = writtenAs(node, script);
  if (picked.has(name)) return "behaviour";
  const isGiven = name === "this.props" || script.variables.at(name, node)?.isParameter || propsKeptFrom(node, script);
  return isGiven ? "props" : undefined;
}

export function namesShownAmong(children: readonly Node[]): string[] {
  return children.flatMap((child) => (child.type === "JSXExpressionContainer" ? namesShownBy(child) : []));
}

/** The names whose values a child is: a variable, a function that it calls, or one that it maps a list with. */
export function namesShownBy(wrapped: Node, depth = 0): string[] {
  const node = unwrap(wrapped);
  const among = (...nodes: Node[]): string[] =>
    depth > DEEPEST_CHILD ? [] : nodes.flatMap((each) => namesShownBy(each, depth + 1));
  if (node.type === "Identifier") return [node.name];
  if (isMember(node)) {
    const name = keyName(node.property, node.computed);
    return name !== undefined && (name === CONTENT || isProps(node.object)) ? [name] : [];
  }
  if (node.type === "LogicalExpression")
    return node.operator === "&&" ? among(node.right) : among(node.left, node.right);
  if (node.type === "ConditionalExpression") return among(node.consequent, node.alternate);
  if (node.type === "ArrowFunctionExpression") return among(node.body);
  return isCall(node) ? among(...(isMember(node.callee) ? node.arguments.slice(0, 1) : [node.callee])) : [];
}

/** After `const Tag = asChild ? Slot : "button"`, a `<Tag>` is a button, or lends its styles to what stands for one. */
function tagOf(name: Node, script: Script): string {
  const written = writtenAs(name, script);
  if (written === "Html" && importNamed(written, script)?.specifier === "next/document") return "html";
  const variable = /^[A-Z]/.test(written) ? script.variables.at(written, name) : undefined;
  const [only, other] = outcomesOf(variable?.isOpen ? undefined : variable?.value, script).flatMap(
    ({ node }) => literalText(node) ?? [],
  );
  return only && other === undefined ? only : written;
}

function readAttribute(attribute: JSXAttribute, draft: ElementDraft, script: Script, classes: ClassReader): void {
  const { value } = attribute;
  const name = writtenAs(attribute.name, script);
  const numbers = STYLE_ATTRIBUTES.get(name);
  const whole = value && unwrap(value);
  const isByPart = name === "classNames" && whole?.type === "ObjectExpression";
  if (CLASS_ATTRIBUTE.test(name)) classes.read(value, script, draft.list);
  else if (isByPart || name.endsWith("ClassName")) {
    // These classes are for elements inside the component.
    for (const { node, value: own } of isByPart ? propertiesOf(whole) : [{ node: attribute, value }]) {
      const list = draftClasses();
      if (!own || unwrap(own).type !== "ObjectExpression") classes.read(own, script, list);
      const owner = { ...ownerFor(node, "", `${draft.within}.${name}`, script), label: `<${draft.tag}>` };
      commitClasses(list, owner, fileSpan(node, script).start, script.sink);
    }
  } else if (numbers) addStyleExpression(draft, value, numbers, script);
  else {
    draft.attributes[name.toLowerCase()] = value
      ? literalOf(unwrap(value), script)
      : name.includes("-")
        ? "true"
        : valueOfBare(draft);
    const isContent = value && name !== CONTENT && propReadBy(unwrap(value), script) === CONTENT;
    if (value)
      addProp(draft, name.toLowerCase(), isContent ? { name: CONTENT, fallback: HOLE } : propAt(value, script));
    const text = value && unwrap(value).type === "StringLiteral" ? textOf(unwrap(value), script) : undefined;
    if (text) addAttributeStyle(draft, name.toLowerCase(), text, script.sink);
  }
}

/** `<style>{`…`}</style>`, as in styled-jsx. */
function readStyleElement(child: Node, { attributes }: ElementDraft, script: Script): void {
  const scoped = "jsx" in attributes && !("global" in attributes);
  for (const { node } of outcomesOf(child, script)) {
    const text = textOf(node, script);
    if (!text || script.taken.has(node)) continue;
    script.taken.add(node);
    readStyles({ ...text, dialect: "scss", scoped, written: "template" }, script.sink);
  }
}
