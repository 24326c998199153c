import type { Identifier, Node, ObjectExpression, ObjectProperty, TemplateLiteral } from "@babel/types";
import { groupBy, memoize } from "../../model/collections.ts";
import type { Branch, FactSink, Link, Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Excerpt, overwrite, subExcerpt } from "../css/source.ts";
import { Allowance } from "../limits.ts";
import { type Components, NO_COMPONENTS } from "./components.ts";
import { keyName, spanOf, unwrap } from "./tree.ts";
import { type Variable, Variables } from "./variables.ts";

/** One script being read. */
export interface Script {
  readonly source: Excerpt;
  readonly sink: FactSink;
  readonly variables: Variables;
  readonly components: Components;
  /** The names that the template of its component gives other values. */
  readonly setByTemplate?: ReadonlySet<string> | undefined;
  /** For an expression in a template: those scripts of its component that may declare a name. */
  readonly declaring: (name: string) => readonly Script[];
  readonly imports: Readonly<Record<string, Link>>;
  /** Nodes already read as classes or styles, and so no loose strings. */
  readonly taken: Set<Node>;
  /** Of the style constants that are written out again for one more owner. */
  readonly copies: Allowance;
  /** Variables that each name the next twice would otherwise be followed along every path. */
  readonly outcomes: Map<Variable | Node, readonly Outcome[]>;
  readonly membersOf: (object: ObjectExpression) => ReadonlyMap<string | undefined, readonly Property[]>;
}

/** An expression that another may evaluate to, and when it does. */
export interface Outcome {
  readonly node: Node;
  readonly when: readonly Branch[];
  /** The script that it is written in. */
  readonly script: Script;
}

export interface Property {
  readonly node: ObjectProperty;
  readonly key: Node;
  /** Undefined when it is computed. */
  readonly name: string | undefined;
  readonly value: Node;
}

export function scriptOf(
  source: Excerpt,
  sink: FactSink,
  {
    variables = new Variables(),
    components = NO_COMPONENTS,
    setByTemplate,
    imports = {},
    declaring = () => [],
  }: Partial<Script> = {},
): Script {
  const membersOf = memoize((object: ObjectExpression) => groupBy(propertiesOf(object), ({ name }) => name));
  return {
    source,
    sink,
    variables,
    components,
    setByTemplate,
    declaring,
    imports,
    taken: new Set(),
    copies: new Allowance(10_000_000, "characters of styles once its constants are written out"),
    outcomes: new Map(),
    membersOf,
  };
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

/** The same, or for an expression in a template, what its component's script imports. */
export function importSeen(name: string, script: Script): Link | undefined {
  return [script, ...script.declaring(name)].map((each) => importNamed(name, each)).find(Boolean);
}

/** The variable that a name means, and the script that declares it. */
export function declarationOf(name: Identifier, script: Script): { variable: Variable; script: Script } | undefined {
  const own = script.variables.at(name.name, name);
  if (own) return { variable: own, script };
  for (const outer of script.declaring(name.name)) {
    const variable = outer.variables.inTemplate(name.name);
    if (variable) return { variable, script: outer };
  }
  return undefined;
}

/** The value as an attribute has it: its text, or a hole if it is worked out. */
export function literalOf(node: Node, script: Script): string {
  if (node.type === "StringLiteral") return node.value.slice(0, 200);
  const written = writtenAs(node, script);
  return /^(-?\d+|true|false)$/.test(written) ? written : HOLE;
}

export function propertyOf(node: ObjectProperty): Property {
  const key = unwrap(node.key);
  return { node, key, name: keyName(key, node.computed), value: node.value };
}

export function propertiesOf(object: ObjectExpression): Property[] {
  return object.properties.flatMap((node) => (node.type === "ObjectProperty" ? propertyOf(node) : []));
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
