import { groupBy, memoizeWeakly } from "../../model/collections.ts";
import type { FactSink, Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Excerpt, overwrite, subExcerpt } from "../css/source.ts";
import type { Node, ObjectExpression, TemplateLiteral } from "./nodes.ts";

/** One script being read. */
export interface Script {
  readonly source: Excerpt;
  readonly sink: FactSink;
  /** Constants whose name is declared once in the file. */
  readonly constants: ReadonlyMap<string, Node>;
  /** Nodes already read as classes or styles, so that a shared constant is reported once. */
  readonly taken: Set<Node>;
}

export function fileSpan(node: Span, { source }: Pick<Script, "source">): Span {
  return { start: source.locate(node.start), end: source.locate(node.end) };
}

/** The expression inside type assertions and parentheses. */
export function unwrap(node: Node): Node {
  switch (node.type) {
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSInstantiationExpression":
    case "TypeCastExpression":
    case "JSXExpressionContainer":
      return unwrap(node.expression);
    default:
      return node;
  }
}

/** The expressions that a node may evaluate to, through conditions, functions and the file's constants. */
export function outcomesOf(wrapped: Node | null | undefined, script: Script, depth = 0): readonly Node[] {
  if (!wrapped || depth > 16) return [];
  const node = unwrap(wrapped);
  if (node.type !== "Identifier") return outcomesBelow(node, script, depth);
  // Constants that each name the next twice would otherwise be followed along every path.
  const [known, key] = [outcomesByName(script.constants), `${depth} ${node.name}`];
  const outcomes = known.get(key) ?? outcomesOf(script.constants.get(node.name), script, depth + 1);
  known.set(key, outcomes);
  return outcomes;
}

const outcomesByName = memoizeWeakly((_constants: Script["constants"]) => new Map<string, readonly Node[]>());

function outcomesBelow(node: Node, script: Script, depth: number): readonly Node[] {
  const follow = (nodes: readonly (Node | null | undefined)[]): Node[] => [
    ...new Set(nodes.flatMap((next) => outcomesOf(next, script, depth + 1))),
  ];
  switch (node.type) {
    case "ConditionalExpression":
      return follow([node.consequent, node.alternate]);
    case "LogicalExpression":
      return node.operator === "&&" ? follow([node.right]) : follow([node.left, node.right]);
    case "ArrowFunctionExpression":
      return follow([node.body]);
    case "BlockStatement":
      return follow(node.body.map((statement) => (statement.type === "ReturnStatement" ? statement.argument : null)));
    case "SpreadElement":
      return follow([node.argument]);
    case "MemberExpression": {
      const wanted = node.computed ? undefined : keyName(node.property);
      const members = follow([node.object]).flatMap((object) => {
        if (object.type !== "ObjectExpression") return [];
        return wanted === undefined ? propertiesOf(object) : (propertiesByName(object).get(wanted) ?? []);
      });
      return follow(members.map(({ value }) => value));
    }
    default:
      return [node];
  }
}

export interface Property {
  readonly node: Node;
  readonly key: Node;
  /** Undefined when it is computed. */
  readonly name: string | undefined;
  readonly value: Node;
}

export function propertiesOf(object: ObjectExpression): Property[] {
  return object.properties.flatMap((node) => {
    if (node.type !== "ObjectProperty") return [];
    const key = unwrap(node.key);
    return [
      { node, key, name: node.computed && key.type === "Identifier" ? undefined : keyName(key), value: node.value },
    ];
  });
}

const propertiesByName = memoizeWeakly((object: ObjectExpression) => groupBy(propertiesOf(object), ({ name }) => name));

export function keyName(key: Node): string | undefined {
  if (key.type === "Identifier") return key.name;
  return key.type === "StringLiteral" || key.type === "NumericLiteral" ? String(key.value) : undefined;
}

/** `styled.div.attrs(…)` is `["styled", "div", "attrs"]`. */
export function calleeChain(wrapped: Node): string[] {
  const node = unwrap(wrapped);
  if (node.type === "CallExpression") return calleeChain(node.callee);
  if (node.type === "MemberExpression") return [...calleeChain(node.object), keyName(node.property) ?? ""];
  return [node.type === "Identifier" ? node.name : ""];
}

/** No call that takes styles is at the end of a longer one. */
const LONGEST_CHAIN = 64;

/** The first of `calleeChain`, without making the chain. */
export function calleeHead(wrapped: Node): string {
  let node = unwrap(wrapped);
  for (let links = 0; links < LONGEST_CHAIN; links += 1) {
    if (node.type !== "CallExpression" && node.type !== "MemberExpression") break;
    node = unwrap(node.type === "CallExpression" ? node.callee : node.object);
  }
  return node.type === "Identifier" ? node.name : "";
}

/** The inside of a string or template literal as written, with holes for its expressions. */
export function textOf(node: Node, { source }: Script): Excerpt | undefined {
  if (node.type !== "StringLiteral" && node.type !== "TemplateLiteral") return undefined;
  const { start, end } = node;
  const inside = subExcerpt(source, start + 1, end - 1);
  const masked = node.type === "TemplateLiteral" ? overwrite(inside.text, holesOf(node, start + 1), HOLE) : inside.text;
  // An escaped quote or line break is one character to CSS; a space keeps the length.
  return {
    text: masked.replace(/\\([\\"'`nt])/g, (all, escaped: string) =>
      escaped === "\\" ? all : /[nt]/.test(escaped) ? "  " : ` ${escaped}`,
    ),
    locate: inside.locate,
  };
}

function holesOf({ quasis }: TemplateLiteral, origin: number): Span[] {
  return quasis.slice(1).map((quasi, index) => ({
    start: (quasis[index]?.end ?? 0) - origin,
    end: quasi.start - origin,
  }));
}
