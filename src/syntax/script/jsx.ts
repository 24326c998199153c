import type { Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { readStyles } from "../css/stylesheet.ts";
import { addText, draftElement, type ElementDraft } from "../elements.ts";
import { classListsOf } from "./class-lists.ts";
import type { JSXAttribute, JSXElement, Node } from "./nodes.ts";
import { type Numbers, readStyleExpression } from "./style-objects.ts";
import { fileSpan, outcomesOf, type Script, textOf, unwrap } from "./syntax.ts";

const STYLE_ATTRIBUTES: ReadonlyMap<string, Numbers> = new Map([
  ["style", "pixels"],
  ["css", "pixels"],
  ["sx", "theme"],
]);
const CLASS_ATTRIBUTE = /^(class|tw|classList|(\w+C|c)lassName)$/;

function writtenAs({ start, end }: Span, { source }: Script): string {
  return source.text.slice(start, end);
}

export function draftJsxElement(node: JSXElement, parent: number, within: string, script: Script): ElementDraft {
  const { openingElement } = node;
  const draft = draftElement(writtenAs(openingElement.name, script), fileSpan(openingElement, script), parent, within);
  for (const attribute of openingElement.attributes) {
    if (attribute.type === "JSXAttribute") readAttribute(attribute, draft, script);
    else draft.attributes[HOLE] = HOLE;
  }
  for (const child of node.children) {
    const inner = unwrap(child);
    if (draft.tag === "style") readStyleElement(inner, draft, script);
    else if (inner.type === "JSXText" || inner.type === "StringLiteral") addText(draft, inner.value);
    else if (inner.type === "Identifier" || inner.type === "MemberExpression")
      addText(draft, `{${writtenAs(inner, script)}}`);
    else if (inner.type === "CallExpression" && inner.arguments[0]?.type === "StringLiteral")
      addText(draft, `{${inner.arguments[0].value}}`);
  }
  return draft;
}

function readAttribute({ name: key, value }: JSXAttribute, draft: ElementDraft, script: Script): void {
  const name = writtenAs(key, script);
  const numbers = STYLE_ATTRIBUTES.get(name);
  if (CLASS_ATTRIBUTE.test(name)) for (const list of classListsOf(value, script)) draft.classLists.push(list);
  else if (numbers) draft.styles.push((owner) => readStyleExpression(value, owner, numbers, script));
  else draft.attributes[name.toLowerCase()] = value ? literalOf(unwrap(value), script) : "";
}

function literalOf(node: Node, script: Script): string {
  if (node.type === "StringLiteral") return node.value.slice(0, 200);
  const written = writtenAs(node, script);
  return /^(-?\d+|true|false)$/.test(written) ? written : HOLE;
}

/** `<style>{`…`}</style>`, as in styled-jsx. */
function readStyleElement(child: Node, { attributes }: ElementDraft, script: Script): void {
  const scoped = "jsx" in attributes && !("global" in attributes);
  for (const node of outcomesOf(child, script)) {
    const text = textOf(node, script);
    if (!text || script.taken.has(node)) continue;
    script.taken.add(node);
    readStyles({ ...text, dialect: "scss", scoped }, script.sink);
  }
}
