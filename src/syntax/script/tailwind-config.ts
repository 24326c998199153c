import { emptyFacts, type TokenDocument, type TokenNode } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import { beforeDeadline } from "./deadline.ts";
import type { Node } from "./nodes.ts";
import { parseProgram } from "./parsing.ts";
import { fileSpan, outcomesOf, propertiesOf, type Script } from "./syntax.ts";

/** The sections of a Tailwind 3 theme that hold tokens, and the type of each. */
const SECTIONS: ReadonlyMap<string, string> = new Map([
  ["colors", "color"],
  ["spacing", "dimension"],
  ["borderRadius", "dimension"],
  ["fontSize", "dimension"],
]);
const DEEPEST_GROUP = 6;

/** The literal part of the theme in a Tailwind config. The config is parsed and never run. */
export function readTailwindTheme(source: Excerpt): TokenDocument {
  return beforeDeadline(source, () => readTheme(source));
}

function readTheme(source: Excerpt): TokenDocument {
  const parsed = parseProgram(source, ({ type }) => type === "VariableDeclarator" || type === "ObjectExpression");
  const all = Array.isArray(parsed) ? parsed : [];
  const constants = new Map(
    all.flatMap((node): [string, Node][] =>
      node.type === "VariableDeclarator" && node.id.type === "Identifier" && node.init
        ? [[node.id.name, node.init]]
        : [],
    ),
  );
  const script: Script = { source, sink: emptyFacts(), constants, taken: new Set() };
  const nodes: TokenNode[] = [];
  const visit = (expression: Node, path: readonly string[], at: Node): void => {
    const [node] = outcomesOf(expression, script);
    const value = node?.type === "ArrayExpression" ? node.elements[0] : node;
    const type = SECTIONS.get(path[0] ?? "");
    if (type && value?.type === "StringLiteral") {
      const text = value.value.replace(/\s*\/\s*<alpha-value>/, "");
      nodes.push({ path, type, value: text, inherits: undefined, reserved: false, ...fileSpan(at, script) });
    }
    if (node?.type !== "ObjectExpression" || path.length > DEEPEST_GROUP) return;
    for (const { name, value: inner, node: property } of propertiesOf(node)) {
      const isTransparent = name === "DEFAULT" || (name === "extend" && path.length === 0);
      if (name && (isTransparent || type || SECTIONS.has(name)))
        visit(inner, isTransparent ? path : [...path, name], property);
    }
  };
  for (const node of all) {
    const theme =
      node.type === "ObjectExpression" ? propertiesOf(node).find(({ name }) => name === "theme") : undefined;
    if (theme) visit(theme.value, [], theme.node);
  }
  return { format: "Tailwind config", nodes, pairings: [] };
}
