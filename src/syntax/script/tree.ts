import type { Function as FunctionNode, MemberExpression, Node, OptionalMemberExpression } from "@babel/types";
import type { Span } from "../../model/facts.ts";

export type Member = MemberExpression | OptionalMemberExpression;

/** A node, with the way to it. */
export interface Visit {
  readonly node: Node;
  readonly outer: Visit | undefined;
}

/** These hold positions, raw text or types, and never an expression. */
const NOT_CODE = new Set(["loc", "extra", "typeAnnotation", "typeParameters", "typeArguments", "returnType"]);

/** No call that takes styles is at the end of a longer one. */
const LONGEST_CHAIN = 64;

export function spanOf({ start, end }: Node): Span {
  return { start: start ?? 0, end: end ?? 0 };
}

export function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "type" in value;
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  if (node.type === "StringLiteral" || node.type === "JSXText" || node.type === "JSXIdentifier") return children;
  if (node.type === "Identifier" && !node.decorators) return children;
  for (const key of Object.keys(node)) {
    const value: unknown = node[key as keyof Node];
    if (typeof value !== "object" || value === null || NOT_CODE.has(key)) continue;
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) children.push(item);
  }
  return children;
}

/** Visits each node before its children. `visit` gives the state for the children, or undefined to pass over them. */
export function walk<State>(root: Node, state: State, visit: (node: Node, state: State) => State | undefined): void {
  const [nodes, states] = [[root], [state]];
  for (let node = nodes.pop(); node; node = nodes.pop()) {
    const inner = visit(node, states.pop() as State);
    if (inner === undefined) continue;
    for (const child of childrenOf(node).reverse()) {
      nodes.push(child);
      states.push(inner);
    }
  }
}

/** The nodes that pass the test, outermost first. */
export function nodesIn<T extends Node>(root: Node, isWanted: (node: Node) => node is T): T[] {
  const wanted: T[] = [];
  walk(root, true, (node) => {
    if (isWanted(node)) wanted.push(node);
    return true;
  });
  return wanted;
}

/** The expression inside type assertions and JSX braces. */
export function unwrap(node: Node): Node {
  switch (node.type) {
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSInstantiationExpression":
    case "TSTypeAssertion":
    case "TypeCastExpression":
    case "JSXExpressionContainer":
      return unwrap(node.expression);
    default:
      return node;
  }
}

export function isMember(node: Node): node is Member {
  return node.type === "MemberExpression" || node.type === "OptionalMemberExpression";
}

export type Call = Extract<Node, { type: "CallExpression" | "OptionalCallExpression" }>;

export function isCall(node: Node): node is Call {
  return node.type === "CallExpression" || node.type === "OptionalCallExpression";
}

export function isFunction(node: Node): node is FunctionNode {
  return /^(ArrowFunctionExpression|FunctionExpression|FunctionDeclaration|ObjectMethod|Class(Private)?Method)$/.test(
    node.type,
  );
}

/** The text of a string, or of a template with nothing in it to work out. */
export function literalText(node: Node | null | undefined): string | undefined {
  if (node?.type === "StringLiteral") return node.value;
  const isPlain = node?.type === "TemplateLiteral" && node.expressions.length === 0;
  return isPlain ? (node.quasis[0]?.value.cooked ?? undefined) : undefined;
}

/** The name that a key or a member is written with. Undefined when it has to be worked out. */
export function keyName(key: Node, computed = false): string | undefined {
  if (key.type === "Identifier") return computed ? undefined : key.name;
  return key.type === "NumericLiteral" ? String(key.value) : literalText(key);
}

/** The `a` of `a.b[c]`. */
export function rootName(wrapped: Node): string | undefined {
  let node = unwrap(wrapped);
  while (isMember(node)) node = unwrap(node.object);
  return node.type === "Identifier" ? node.name : undefined;
}

/** The names that a parameter or the left side of a declaration binds. */
export function namesBoundBy(pattern: Node | null | undefined): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return namesBoundBy(pattern.left);
    case "RestElement":
      return namesBoundBy(pattern.argument);
    case "ObjectProperty":
      return namesBoundBy(pattern.value);
    case "ObjectPattern":
      return pattern.properties.flatMap(namesBoundBy);
    case "ArrayPattern":
      return pattern.elements.flatMap(namesBoundBy);
    case "TSParameterProperty":
      return namesBoundBy(pattern.parameter);
    case "VariableDeclaration":
      return pattern.declarations.flatMap(({ id }) => namesBoundBy(id));
    default:
      return [];
  }
}

/** `styled.div.attrs(…)` is `["styled", "div", "attrs"]`. */
export function calleeChain(wrapped: Node): string[] {
  const chain: string[] = [];
  let node = unwrap(wrapped);
  for (let links = 0; links < LONGEST_CHAIN && (isCall(node) || isMember(node)); links += 1) {
    if (isMember(node)) chain.unshift(keyName(node.property) ?? "");
    node = unwrap(isCall(node) ? node.callee : node.object);
  }
  return [node.type === "Identifier" ? node.name : "", ...chain];
}

/** The properties and methods of an object whose names are written out. Any other node has none. */
export function membersOf(node: Node | undefined): Map<string, Node> {
  const members = new Map<string, Node>();
  for (const each of node?.type === "ObjectExpression" ? node.properties : []) {
    if (each.type === "SpreadElement") continue;
    const name = keyName(each.key, each.computed);
    if (name !== undefined) members.set(name, each.type === "ObjectMethod" ? each : unwrap(each.value));
  }
  return members;
}

/** The values that a statement at the top of a script makes, each with the name that it gives it. */
export function topValuesOf(statement: Node): (readonly [name: string | undefined, value: Node])[] {
  const isExport = statement.type === "ExportNamedDeclaration" || statement.type === "ExportDefaultDeclaration";
  const node = isExport ? statement.declaration : statement;
  if (node?.type === "VariableDeclaration")
    return node.declarations.flatMap(({ id, init }) => (init ? [[keyName(id), unwrap(init)] as const] : []));
  if (node?.type === "ExpressionStatement") return [[undefined, unwrap(node.expression)]];
  return node ? [[node.type === "FunctionDeclaration" ? node.id?.name : undefined, unwrap(node)]] : [];
}

/** Whether it is an object, and `membersOf` gives all that is in it. */
export function isWrittenOut(node: Node | undefined): boolean {
  return node?.type === "ObjectExpression" && node.properties.length === membersOf(node).size;
}

/** The terms of `a + b + c`, in order. Any other expression is its own one term. */
export function termsOf(sum: Node): Node[] {
  const terms: Node[] = [];
  let rest = sum;
  for (; rest.type === "BinaryExpression" && rest.operator === "+"; rest = rest.left) terms.push(rest.right);
  return [rest, ...terms.reverse()];
}

/** Whether the script is ready for the value to be missing: it tests it, or has another at hand. */
export function isGuarded({ node, outer }: Visit): boolean {
  const parent = outer?.node;
  switch (parent?.type) {
    case "LogicalExpression":
      return parent.left === node || (parent.operator !== "&&" && outer !== undefined && isGuarded(outer));
    case "ConditionalExpression":
    case "IfStatement":
      return parent.test === node;
    default:
      return parent?.type === "UnaryExpression" && parent.operator !== "-";
  }
}
