import type { Node } from "../nodes.ts";
import { assignment, chain, listItem, memberName } from "./expressions.ts";
import type { Lexer } from "./lexer.ts";
import { numericLiteral, other, stringLiteral } from "./literals.ts";
import { arrayExpression } from "./primaries.ts";
import { block, endStatement } from "./statements.ts";
import { skipAnnotation, skipType, skipTypeParameters } from "./types.ts";

// Objects, classes and functions, which share their keys and parameters.

const MODIFIERS: ReadonlySet<string> = new Set(
  "get set async static public private protected readonly declare abstract override accessor".split(" "),
);
const STARTS_KEY: ReadonlySet<string> = new Set(["string", "number", "[", "*", "#name"]);

/** It also reads a pattern and the body of an enum, which are not listed. */
export function objectExpression(lexer: Lexer, isListed: boolean): Node {
  const { start } = lexer;
  const properties: Node[] = [];
  lexer.expect("{");
  while (!lexer.eat("}")) {
    properties.push(lexer.is("...") ? listItem(lexer) : property(lexer));
    if (!lexer.is("}")) lexer.expect(",");
  }
  const node: Node = { type: "ObjectExpression", start, end: lexer.lastEnd, properties };
  if (isListed) lexer.listed.push(node);
  return node;
}

function property(lexer: Lexer): Node {
  const { start } = lexer;
  const computed = lexer.is("[");
  const key = keyOf(lexer);
  if (lexer.is("(") || lexer.is("<")) {
    signature(lexer);
    block(lexer);
    return other(lexer, start);
  }
  const value = lexer.eat(":") || lexer.eat("=") ? assignment(lexer) : key;
  return { type: "ObjectProperty", start, end: lexer.lastEnd, key, value, computed };
}

/** With the modifiers before it. */
function keyOf(lexer: Lexer): Node {
  lexer.eat("*");
  if (lexer.is("string")) return stringLiteral(lexer);
  if (lexer.is("number")) return numericLiteral(lexer);
  if (lexer.eat("[")) {
    const key = assignment(lexer);
    skipAnnotation(lexer);
    lexer.expect("]");
    return key;
  }
  const { word } = lexer;
  const key = memberName(lexer);
  return (lexer.word !== "" || STARTS_KEY.has(lexer.token)) && MODIFIERS.has(word) ? keyOf(lexer) : key;
}

/** From `class` on. Returns its name. */
export function classOf(lexer: Lexer): Node | null {
  lexer.expect("class");
  const id = lexer.is("name") && lexer.word !== "implements" ? memberName(lexer) : null;
  skipTypeParameters(lexer);
  if (lexer.eat("extends")) chain(lexer, true);
  skipTypeParameters(lexer);
  if (lexer.word === "implements") {
    lexer.next();
    do skipType(lexer);
    while (lexer.eat(","));
  }
  lexer.expect("{");
  while (!lexer.eat("}")) if (!lexer.eat(";")) classMember(lexer);
  return id;
}

function classMember(lexer: Lexer): void {
  skipDecorators(lexer);
  const { word } = lexer;
  keyOf(lexer);
  if (!lexer.eat("?")) lexer.eat("!");
  const isMethod = lexer.is("(") || lexer.is("<");
  if (isMethod) signature(lexer);
  else skipAnnotation(lexer);
  if (lexer.is("{") && (isMethod || word === "static")) block(lexer);
  else {
    if (lexer.eat("=")) assignment(lexer);
    endStatement(lexer);
  }
}

export function skipDecorators(lexer: Lexer): void {
  while (lexer.eat("@")) chain(lexer, true);
}

/** From `function` on. Returns its name. An overload has no body. */
export function functionOf(lexer: Lexer): Node | null {
  lexer.expect("function");
  lexer.eat("*");
  const id = lexer.is("name") ? memberName(lexer) : null;
  signature(lexer);
  if (lexer.is("{")) block(lexer);
  else endStatement(lexer);
  return id;
}

export function signature(lexer: Lexer): void {
  skipTypeParameters(lexer);
  lexer.expect("(");
  while (!lexer.eat(")")) {
    skipDecorators(lexer);
    lexer.eat("...");
    if (lexer.word === "") binding(lexer);
    else keyOf(lexer);
    lexer.eat("?");
    skipAnnotation(lexer);
    if (lexer.eat("=")) assignment(lexer);
    if (!lexer.is(")")) lexer.expect(",");
  }
  skipAnnotation(lexer);
}

/** A name or a pattern. */
export function binding(lexer: Lexer): void {
  if (lexer.is("{")) objectExpression(lexer, false);
  else if (lexer.is("[")) arrayExpression(lexer);
  else lexer.expect("name");
}
