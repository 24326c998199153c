import type { Node } from "@babel/types";
import { calleeChain, isCall, isMember, keyName, literalText } from "./tree.ts";

/** It has a dash, as all but a few utilities do. Most scripts only add a word of their own, and need no parsing. */
export const SETS_CLASSES =
  /(\.className \+?= |\.classList\.(add|toggle|replace)\(|\.setAttribute\(.class.)[^;]{0,200}[a-z]-/;

/** The expressions whose classes a node gives an element through the DOM. One plain name alone is as a rule the script's own. */
export function classesSetBy(node: Node): readonly Node[] {
  const given = givenBy(node);
  const [only, other] = given;
  return only && !other && /^[a-z-]+$/i.test(literalText(only) ?? " ") ? [] : given;
}

function givenBy(node: Node): readonly Node[] {
  if (node.type === "AssignmentExpression")
    return node.operator === "=" &&
      isMember(node.left) &&
      keyName(node.left.property, node.left.computed) === "className"
      ? [node.right]
      : [];
  if (!isCall(node) || !isMember(node.callee)) return [];
  const [holder, method] = [node.callee.object, calleeChain(node.callee).at(-1)];
  const [first] = node.arguments;
  if (method === "setAttribute") return first && literalText(first) === "class" ? node.arguments.slice(1) : [];
  if (!isMember(holder) || keyName(holder.property) !== "classList") return [];
  if (method === "toggle") return node.arguments.slice(0, 1);
  return method === "add" ? node.arguments : method === "replace" ? node.arguments.slice(1) : [];
}
