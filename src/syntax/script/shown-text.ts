import type { Node } from "@babel/types";
import { HOLE } from "../../model/message.ts";
import { outcomesOf } from "./outcomes.ts";
import { type Script, textOf, writtenAs } from "./syntax.ts";
import { type Call, calleeChain, isCall, isFunction, isMember, literalText, unwrap } from "./tree.ts";

/** React's own words for what is markup, and for what makes it. */
const NAMES_MARKUP = /render|children|slot|portal|element|component|node|icon|layout|routes|fallback|^undefined$/i;

/** The words that a child shows. An expression stands in braces, or as a hole. */
export function textIn(node: Node, script: Script): string {
  if (node.type === "JSXText" || node.type === "StringLiteral") return node.value;
  if (
    (node.type === "Identifier" || isMember(node)) &&
    outcomesOf(node, script).every((each) => each.node.type.startsWith("JSX"))
  )
    return "";
  if (node.type === "Identifier" || isMember(node)) return `{${writtenAs(node, script)}}`;
  const key = isCall(node) ? keyLookedUpBy(node) : undefined;
  if (key !== undefined) return `{${key}}`;
  return outcomesOf(node, script).some((outcome) => isText(outcome.node, script)) ? HOLE : "";
}

/** A call that takes a word, as `t("fare")` does, looks up a message. `renderRow("left")` and `join(", ")` do not. */
function keyLookedUpBy({ callee, arguments: [first] }: Call): string | undefined {
  const key = /^render/.test(calleeChain(callee).at(-1) ?? "") ? undefined : literalText(first);
  return /[\p{L}\p{N}]/u.test(key ?? "") ? key : undefined;
}

/** Whether an expression comes to words or a number, as far as its form shows. */
export function isText(node: Node, script: Script): boolean {
  if (textOf(node, script) !== undefined || node.type === "BinaryExpression" || node.type === "NumericLiteral")
    return true;
  // Lingui marks a message with a tag.
  if (node.type === "TaggedTemplateExpression") return /^(t|msg)$/.test(calleeChain(node.tag).at(-1) ?? "");
  if (!isCall(node))
    return (node.type === "Identifier" || isMember(node)) && !NAMES_MARKUP.test(writtenAs(node, script));
  const name = calleeChain(node.callee).at(-1) ?? "";
  const callee = unwrap(node.callee);
  const own = callee.type === "Identifier" || isFunction(callee) ? outcomesOf(callee, script) : [];
  const makesMarkup = own.some((each) => each.node !== callee && /^JSX|Call/.test(each.node.type));
  const takesMarkup = /map$/i.test(name) || node.arguments.some(({ type }) => /Function|JSX/.test(type));
  return keyLookedUpBy(node) !== undefined || !(makesMarkup || takesMarkup || NAMES_MARKUP.test(name));
}
