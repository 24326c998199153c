import type { Node, ObjectExpression, ObjectProperty, TemplateLiteral } from "@babel/types";
import { groupBy, memoize } from "../../model/collections.ts";
import type { Branch, FactSink, Link, Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Excerpt, overwrite, subExcerpt } from "../css/source.ts";
import { branchesFor } from "./branches.ts";
import { isCall, isMember, keyName, spanOf, unwrap } from "./tree.ts";

/** One script being read. */
export interface Script {
  readonly source: Excerpt;
  readonly sink: FactSink;
  /** Constants whose name is declared once in the file. */
  readonly constants: ReadonlyMap<string, Node>;
  readonly imports: Readonly<Record<string, Link>>;
  /** Nodes already read as classes or styles, so that a shared constant is reported once. */
  readonly taken: Set<Node>;
  /** By depth and name. Constants that each name the next twice would otherwise be followed along every path. */
  readonly outcomes: Map<string, readonly Outcome[]>;
  readonly membersOf: (object: ObjectExpression) => ReadonlyMap<string | undefined, readonly Property[]>;
}

/** An expression that another may evaluate to, and when it does. */
export interface Outcome {
  readonly node: Node;
  readonly when: readonly Branch[];
}

export interface Property {
  readonly node: ObjectProperty;
  readonly key: Node;
  /** Undefined when it is computed. */
  readonly name: string | undefined;
  readonly value: Node;
}

const DEEPEST_OUTCOME = 16;
/** No call that takes styles is at the end of a longer one. */
const LONGEST_CHAIN = 64;

export function scriptOf(
  source: Excerpt,
  sink: FactSink,
  constants: Script["constants"] = new Map(),
  imports: Script["imports"] = {},
): Script {
  const membersOf = memoize((object: ObjectExpression) => groupBy(propertiesOf(object), ({ name }) => name));
  return { source, sink, constants, imports, taken: new Set(), outcomes: new Map(), membersOf };
}

export function fileSpan(node: Node, { source }: Pick<Script, "source">): Span {
  const { start, end } = spanOf(node);
  return { start: source.locate(start), end: source.locate(end) };
}

export function writtenAs(node: Node, { source }: Pick<Script, "source">): string {
  const { start, end } = spanOf(node);
  return source.text.slice(start, end);
}

export function importNamed(name: string, { imports }: Script): Link | undefined {
  return Object.hasOwn(imports, name) ? imports[name] : undefined;
}

/** The expressions that a node may evaluate to, through conditions, functions and the file's constants. */
export function outcomesOf(wrapped: Node | null | undefined, script: Script, depth = 0): readonly Outcome[] {
  if (!wrapped || depth > DEEPEST_OUTCOME) return [];
  const node = unwrap(wrapped);
  if (node.type !== "Identifier") return outcomesBelow(node, script, depth);
  const constant = script.constants.get(node.name);
  if (!constant) return [{ node, when: [] }];
  const key = `${depth} ${node.name}`;
  const outcomes = script.outcomes.get(key) ?? outcomesOf(constant, script, depth + 1);
  script.outcomes.set(key, outcomes);
  return outcomes;
}

function outcomesBelow(node: Node, script: Script, depth: number): readonly Outcome[] {
  const follow = (next: Node | null | undefined, when: readonly Branch[] = []): readonly Outcome[] => {
    const outcomes = outcomesOf(next, script, depth + 1);
    return when.length === 0 ? outcomes : outcomes.map((each) => ({ node: each.node, when: [...when, ...each.when] }));
  };
  const arm = (next: Node, test: Node, holds: boolean): readonly Outcome[] =>
    follow(next, branchesFor(test, holds, script.source));
  switch (node.type) {
    case "ConditionalExpression":
      return distinct([...arm(node.consequent, node.test, true), ...arm(node.alternate, node.test, false)]);
    case "LogicalExpression": {
      if (node.operator === "&&") return arm(node.right, node.left, true);
      // In `looks[name] ?? looks.plain` the fallback is one of the variants, and does not hold beside the others.
      const chosen = arm(node.left, node.left, true);
      const nodes = new Set(chosen.map((each) => each.node));
      return [...chosen, ...arm(node.right, node.left, false).filter((each) => !nodes.has(each.node))];
    }
    case "ArrowFunctionExpression":
      return follow(node.body);
    case "BlockStatement":
      return distinct(node.body.flatMap((each) => (each.type === "ReturnStatement" ? follow(each.argument) : [])));
    case "SpreadElement":
      return follow(node.argument);
    case "MemberExpression":
    case "OptionalMemberExpression": {
      const wanted = keyName(node.property, node.computed);
      const members = follow(node.object).flatMap(({ node: object, when }) => {
        if (object.type !== "ObjectExpression") return [];
        if (wanted !== undefined)
          return (script.membersOf(object).get(wanted) ?? []).flatMap(({ value }) => follow(value, when));
        const test = writtenAs(node.property, script);
        return propertiesOf(object).flatMap(({ key, value, name = writtenAs(key, script) }) =>
          follow(value, [...when, { test, arm: name }]),
        );
      });
      return members.length > 0 ? distinct(members) : [{ node, when: [] }];
    }
    default:
      return [{ node, when: [] }];
  }
}

/** What two ways lead to holds wherever they agree. */
function distinct(outcomes: readonly Outcome[]): Outcome[] {
  const byNode = new Map<Node, Outcome>();
  for (const outcome of outcomes) {
    const when = byNode.get(outcome.node)?.when.filter((each) => outcome.when.includes(each));
    byNode.set(outcome.node, when ? { node: outcome.node, when } : outcome);
  }
  return [...byNode.values()];
}

export function propertiesOf(object: ObjectExpression): Property[] {
  return object.properties.flatMap((node) => {
    if (node.type !== "ObjectProperty") return [];
    const key = unwrap(node.key);
    return [{ node, key, name: keyName(key, node.computed), value: node.value }];
  });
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

/** The inside of a string or template literal as written, with holes for its expressions. */
export function textOf(node: Node, { source }: Script): Excerpt | undefined {
  if (node.type !== "StringLiteral" && node.type !== "TemplateLiteral") return undefined;
  const { start, end } = spanOf(node);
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

/** Where its expressions stand, with their braces, counted from `origin`. */
export function holesOf({ quasis }: TemplateLiteral, origin: number): Span[] {
  const spans = quasis.map(spanOf);
  return spans.slice(1).map(({ start }, index) => ({ start: (spans[index]?.end ?? 0) - origin, end: start - origin }));
}
