import type { Identifier, Node } from "@babel/types";
import type { Branch } from "../../model/facts.ts";
import { propAt } from "./props.ts";
import type { Script } from "./syntax.ts";
import { isFunction, literalText, spanOf, unwrap, type Visit } from "./tree.ts";

const LONGEST_TEST = 200;
const DEEPEST_TEST = 8;

/** What is so when a test holds, or when it does not. `!open` and `open` are one test, with opposite arms. */
export function branchesFor(wrapped: Node, holds: boolean, script: Script, depth = 0): Branch[] {
  const node = unwrap(wrapped);
  const inner = (each: Node, value: boolean): Branch[] => branchesFor(each, value, script, depth + 1);
  if (depth < DEEPEST_TEST) {
    const meant = node.type === "Identifier" ? schemeTestNamed(node, script) : undefined;
    if (meant) return inner(meant, holds);
    if (node.type === "UnaryExpression" && node.operator === "!") return inner(node.argument, !holds);
    if (node.type === "LogicalExpression" && node.operator === (holds ? "&&" : "||"))
      return [...inner(node.left, holds), ...inner(node.right, holds)];
  }
  if (node.type !== "BinaryExpression" || !/^[!=]==?$/.test(node.operator))
    return [{ test: testOf(node, script), arm: holds, prop: propAt(node, script) }];
  const [left, value] = [testOf(node.left, script), literalText(node.right)];
  const isEqual = holds === node.operator.startsWith("=");
  const prop = value === undefined ? undefined : propAt(node.left, script);
  const own = { test: `${left}==${testOf(node.right, script)}`, arm: isEqual, prop, equals: value };
  return isEqual && value !== undefined ? [{ test: left, arm: value, prop }, own] : [own];
}

/** After `const night = theme === "dark"`, it is the comparison that tells which theme `night` goes with. */
function schemeTestNamed(name: Identifier, script: Script): Node | undefined {
  const { value, writes = [], isOpen } = script.variables.at(name.name, name) ?? {};
  const isComparison = value?.type === "BinaryExpression" && writes.length === 0 && !isOpen;
  return isComparison && /(theme|mode|scheme)[!=]==?"(dark|light)"$/i.test(testOf(value, script)) ? value : undefined;
}

/** A test, whatever its spacing and quotes, and whichever name its props go by. */
function testOf(node: Node, { source: { text } }: Script): string {
  const { start, end } = spanOf(node);
  return text
    .slice(start, Math.min(end, start + LONGEST_TEST))
    .replace(/\s+|\b(p|props)\./g, "")
    .replaceAll("'", '"');
}

/** What is so in one child of a node, and not in the node as a whole. */
export function branchesInto(child: Node, parent: Node, script: Script): Branch[] {
  switch (parent.type) {
    case "ConditionalExpression":
    case "IfStatement":
      return child === parent.test ? [] : branchesFor(parent.test, child === parent.consequent, script);
    case "LogicalExpression":
      return child === parent.right ? branchesFor(parent.left, parent.operator === "&&", script) : [];
    case "SwitchStatement": {
      if (child.type !== "SwitchCase") return [];
      const arm = child.test ? (literalText(child.test) ?? testOf(child.test, script)) : "(default)";
      const prop = literalText(child.test) === undefined ? undefined : propAt(parent.discriminant, script);
      return [{ test: testOf(parent.discriminant, script), arm, prop }];
    }
    default:
      return [];
  }
}

/** The arms of the conditions around a node, from `root` inwards. */
export function branchesAround(visit: Visit, root: Node, script: Script): Branch[] {
  const branches: Branch[] = [];
  for (let at = visit; at.outer && at.node !== root; at = at.outer)
    branches.unshift(...branchesInto(at.node, at.outer.node, script));
  return branches;
}

/** The same for an element, from the tag or the function around it. Undefined for none. */
export function branchesOfChild(visit: Visit, script: Script): Branch[] | undefined {
  let root = visit.outer;
  while (root?.outer && root.node.type !== "JSXElement" && !isFunction(root.node)) root = root.outer;
  const branches = root ? branchesAround(visit, root.node, script) : [];
  return branches.length > 0 ? branches : undefined;
}
