import type { Node } from "@babel/types";
import type { Excerpt } from "../css/source.ts";
import { addLoneValue, PROSE_ATTRIBUTE } from "../elements.ts";
import { scanCode } from "../mentions.ts";
import { partsOf } from "../values/parts.ts";
import { type Script, textOf } from "./syntax.ts";
import { calleeChain, isCall, isGuarded, isMember, keyName, spanOf, type Visit } from "./tree.ts";

/** A shade of the palette, or a ground with its text. Few other strings in a script have either. */
export const COLOR_UTILITY = /["' :](?:(?:bg|text|border)-[a-z]+-(?:50|[1-9][05]0)\b|bg-[\w/-]{1,40} text-[a-z])/;
const CLASS_NAME = /^[!a-z\d@*[-][^\s<>{};"]*(?<![,.:])$/;
/** It reads a variable, and has no sign of a declaration, a class list or an expression. */
const MAY_BE_VALUE = /^(?=.*var\(--[\w-]*[a-z\d]\s*[,)])[\w #%.,()/+*-]{1,200}$/;
/** The words that stand beside a variable in a value. With any other, it is a sentence. */
const KEYWORD = /^(solid|dashed|dotted|inset|transparent|auto|ease[a-z-]*|linear|(sans-)?serif|monospace)$/;
/** What such a string stands in when it is handed on, and not compared or searched for. */
const HOLDERS =
  /^(ObjectProperty|ArrayExpression|VariableDeclarator|ReturnStatement|AssignmentPattern|(Assignment|Conditional|Logical|ArrowFunction|Call|TSAs)Expression)$/;

/** Reads a string with `--` in it that is part of no style, such as a chart's colour. */
export function readLooseString(visit: Visit, script: Script): void {
  const { node, outer } = visit;
  const value = variableReadBy(visit, script) ?? (isHandedOn(visit) ? textOf(node, script) : undefined);
  const name = value && isValue(value.text) ? holderOf(outer) : undefined;
  noteMentions(node, script);
  if (value && name && !PROSE_ATTRIBUTE.test(name))
    addLoneValue(`(${name})`, value, { anchor: name, label: name, written: "value" }, script.sink);
}

/** Whether a string that no element takes is most likely classes all the same, as in a table of a badge's colours. */
export function isLooseClassList(visit: Visit): boolean {
  const { node } = visit;
  if (node.type !== "StringLiteral" || !COLOR_UTILITY.test(`"${node.value}`) || !isHandedOn(visit)) return false;
  const words = node.value.trim().split(/\s+/);
  const dashed = words.filter((word) => /[-:]/.test(word));
  // One word may be a key or a file, and two grounds are a safelist.
  const isOfOneElement = words.length > 1 && words.filter((word) => /^bg-\w+-\d+$/.test(word)).length < 2;
  return isOfOneElement && words.every((word) => CLASS_NAME.test(word)) && dashed.length * 2 > words.length;
}

/** `getPropertyValue("--sea")` reads as `var(--sea)` does, unless the script is ready for it to be empty. */
function variableReadBy({ node, outer }: Visit, script: Script): Excerpt | undefined {
  const isRead = outer && isCall(outer.node) && calleeChain(outer.node.callee).at(-1) === "getPropertyValue";
  const name = isRead && node.type === "StringLiteral" ? textOf(node, script) : undefined;
  if (!name || !outer) return undefined;
  let whole = outer;
  // As in `.trim()`.
  while (whole.outer && isMember(whole.outer.node) && whole.outer.outer && isCall(whole.outer.outer.node))
    whole = whole.outer.outer;
  if (isGuarded(whole)) return undefined;
  const { length } = name.text;
  return {
    text: `var(${name.text})`,
    locate: (index) => name.locate(Math.min(length, Math.max(0, index - "var(".length))),
  };
}

function isValue(text: string): boolean {
  return MAY_BE_VALUE.test(text) && partsOf(text).every((part) => part.type !== "ident" || KEYWORD.test(part.name));
}

function isHandedOn({ node, outer }: Visit): boolean {
  const parent = outer?.node;
  if (!parent || !HOLDERS.test(parent.type)) return false;
  if (parent.type === "ArrayExpression") return !(outer.outer && isMember(outer.outer.node));
  if (isCall(parent)) return !(isMember(parent.callee) && parent.arguments[0] === node);
  return parent.type !== "ObjectProperty" || parent.value === node;
}

/** The nearest key or variable around it. */
function holderOf(from: Visit | undefined): string {
  for (let at = from; at; at = at.outer) {
    const { node } = at;
    const id =
      node.type === "ObjectProperty"
        ? node.key
        : node.type === "JSXAttribute"
          ? node.name
          : "id" in node
            ? node.id
            : undefined;
    const name = id?.type === "JSXIdentifier" ? id.name : id && keyName(id);
    if (name) return name;
  }
  return "this string";
}

/** With what stands around the string, which tells a name that is set from one that is read. */
function noteMentions(node: Node, { source: { text }, sink }: Script): void {
  const { start, end } = spanOf(node);
  const before = /(?:(?:set|get|remove)Property(?:Value)?\(\s*)?$/.exec(text.slice(Math.max(0, start - 32), start));
  const after = /^\s*(?:\]?\s*[:=]|\+\s*\w)?/.exec(text.slice(end, end + 16));
  scanCode(`${before?.[0]}${text.slice(start, end)}${after?.[0]}`, sink);
}
