import type { Span } from "../../model/facts.ts";

/** All that the readers may ask of a script's syntax. Babel's nodes have these shapes, and the quick parser makes no more. */
export type Node =
  | Identifier
  | StringLiteral
  | TemplateLiteral
  | ObjectExpression
  | ObjectProperty
  | CallExpression
  | TaggedTemplateExpression
  | JSXElement
  | JSXAttribute
  | Shape<"NumericLiteral", { value: number }>
  | Shape<"JSXText", { value: string }>
  | Shape<"ArrayExpression", { elements: readonly (Node | null)[] }>
  | Shape<"MemberExpression", { object: Node; property: Node; computed: boolean }>
  | Shape<"ConditionalExpression", { consequent: Node; alternate: Node }>
  | Shape<"LogicalExpression" | "BinaryExpression", { operator: string; left: Node; right: Node }>
  | Shape<"UnaryExpression", { operator: string; argument: Node }>
  | Shape<"SpreadElement", { argument: Node }>
  | Shape<"ArrowFunctionExpression", { body: Node }>
  | Shape<"BlockStatement", { body: readonly Node[] }>
  | Shape<"ReturnStatement", { argument: Node | null }>
  | Shape<"VariableDeclarator", { id: Node; init: Node | null }>
  | Shape<"FunctionDeclaration" | "ClassDeclaration", { id: Node | null }>
  | Shape<"ImportDeclaration", { source: StringLiteral; specifiers: readonly Node[] }>
  | Shape<Wrapper, { expression: Node }>
  /** Stands for every type that no reader looks into. */
  | Shape<"Other" | "AssignmentExpression", unknown>;

type Shape<Type extends string, Fields> = Span & { readonly type: Type } & Readonly<Fields>;

/** These leave the value of their expression as it is. */
type Wrapper =
  | "TSAsExpression"
  | "TSSatisfiesExpression"
  | "TSNonNullExpression"
  | "TSInstantiationExpression"
  | "TypeCastExpression"
  | "JSXExpressionContainer";

export type Identifier = Shape<"Identifier", { name: string }>;
export type StringLiteral = Shape<"StringLiteral", { value: string }>;
/** `quasis` are the stretches of text between the expressions. */
export type TemplateLiteral = Shape<"TemplateLiteral", { quasis: readonly Span[]; expressions: readonly Node[] }>;
export type ObjectExpression = Shape<"ObjectExpression", { properties: readonly Node[] }>;
export type ObjectProperty = Shape<"ObjectProperty", { key: Node; value: Node; computed: boolean }>;
export type CallExpression = Shape<"CallExpression", { callee: Node; arguments: readonly Node[] }>;
export type TaggedTemplateExpression = Shape<"TaggedTemplateExpression", { tag: Node; quasi: TemplateLiteral }>;
export type JSXAttribute = Shape<"JSXAttribute", { name: Span; value: Node | null }>;
export type JSXElement = Shape<
  "JSXElement",
  { openingElement: Span & { readonly name: Span; readonly attributes: readonly Node[] }; children: readonly Node[] }
>;

/** The types of node that a parser lists, wherever in the script they stand. Strings are listed if they hold `--`. */
export const LISTED: ReadonlySet<string> = new Set<Node["type"]>([
  "ImportDeclaration",
  "VariableDeclarator",
  "FunctionDeclaration",
  "ClassDeclaration",
  "CallExpression",
  "TaggedTemplateExpression",
  "JSXElement",
  "ObjectExpression",
  "StringLiteral",
  "TemplateLiteral",
]);
