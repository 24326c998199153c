import type { Span } from "../../../model/facts.ts";
import type { Node } from "../nodes.ts";
import { expression } from "./expressions.ts";
import { type Lexer, UNSURE } from "./lexer.ts";
import { other, stringOf } from "./literals.ts";
import { skipTypeParameters } from "./types.ts";

const NAME = /[\w$.:-]+/y;
const TEXT = /[^<{]*/y;
const SPACE = /\s*/y;
const QUOTED = /"[^"]*"|'[^']*'/y;
const CLOSING_TAG = /<\/[\w$.:-]*\s*>/y;
const ENTITY = /&(?:#x([\da-fA-F]{1,5})|#(\d{1,6})|(#?\w+));/g;
/** The usual ones. A script with any other is left to Babel, which has them all. */
const ENTITIES: ReadonlyMap<string, string> = new Map(
  `amp& lt< gt> quot" apos' nbsp\u00a0 ensp\u2002 emsp\u2003 thinsp\u2009 lrm\u200e rlm\u200f shy\u00ad copy© reg® trade™ times× middot· bull• hellip…
ndash– mdash— lsquo‘ rsquo’ ldquo“ rdquo” laquo« raquo» lsaquo‹ rsaquo› larr← uarr↑ rarr→ darr↓ deg° euro€ minus−`
    .split(/[ \n]/)
    .map((entry) => [entry.slice(0, -1), entry.slice(-1)]),
);

/** An element or a fragment, from its `<` on. */
export function jsxElement(lexer: Lexer): Node {
  const node = element(lexer);
  lexer.resume(node.end);
  return node;
}

/** It takes no token after its last `>`, since text may follow. */
function element(lexer: Lexer): Node {
  const { start, text } = lexer;
  lexer.next();
  const name = lexer.is(">") ? undefined : nameOf(lexer);
  skipTypeParameters(lexer);
  const attributes: Node[] = [];
  while (!lexer.is(">") && !lexer.is("/")) attributes.push(attribute(lexer));
  const isEmpty = lexer.eat("/");
  if (!lexer.is(">")) throw UNSURE;
  const opened = lexer.end;
  const children: Node[] = [];
  const end = isEmpty ? opened : readContent(lexer, name ? text.slice(name.start, name.end) : "", children);
  if (!name) return { type: "Other", start, end };
  const openingElement = { start, end: opened, name, attributes };
  const node: Node = { type: "JSXElement", start, end, openingElement, children };
  lexer.listed.push(node);
  return node;
}

function nameOf(lexer: Lexer): Span {
  if (lexer.word === "") throw UNSURE;
  const { start } = lexer;
  const end = lexer.match(NAME, start);
  if (end < lexer.end) throw UNSURE;
  lexer.resume(end);
  return { start, end };
}

function attribute(lexer: Lexer): Node {
  const { start } = lexer;
  if (lexer.eat("{")) {
    lexer.expect("...");
    expression(lexer);
    lexer.expect("}");
    return other(lexer, start);
  }
  const name = nameOf(lexer);
  const value = lexer.is("=") ? attributeValue(lexer) : null;
  return { type: "JSXAttribute", start, end: lexer.lastEnd, name, value };
}

/** A string here has entities in place of escapes, and may span lines. */
function attributeValue(lexer: Lexer): Node {
  const { text } = lexer;
  const start = lexer.match(SPACE, lexer.end);
  let node: Node;
  if (text[start] === "{") node = container(lexer, start);
  else {
    const end = lexer.match(QUOTED, start);
    node = stringOf(lexer, start, end, decoded(text.slice(start + 1, end - 1)));
  }
  lexer.resume(node.end);
  return node;
}

function container(lexer: Lexer, start: number): Node {
  lexer.resume(start + 1);
  const inner = lexer.is("}") ? other(lexer, start) : expression(lexer);
  if (!lexer.is("}")) throw UNSURE;
  return { type: "JSXExpressionContainer", start, end: lexer.end, expression: inner };
}

/** Gathers the children, and returns the end of the closing tag. */
function readContent(lexer: Lexer, tag: string, children: Node[]): number {
  const { text } = lexer;
  for (let start = lexer.end; ; ) {
    const end = lexer.match(TEXT, start);
    if (end > start) children.push({ type: "JSXText", start, end, value: decoded(text.slice(start, end)) });
    if (end === text.length) throw UNSURE;
    if (text.startsWith("</", end)) {
      const closed = lexer.match(CLOSING_TAG, end);
      if (text.slice(end + 2, closed - 1).trimEnd() !== tag) throw UNSURE;
      return closed;
    }
    lexer.resume(end);
    const child = lexer.is("{") ? container(lexer, end) : element(lexer);
    children.push(child);
    start = child.end;
  }
}

function decoded(text: string): string {
  return text.includes("&") ? text.replace(ENTITY, characterOf) : text;
}

function characterOf(_entity: string, hex?: string, decimal?: string, name = ""): string {
  const character = name ? ENTITIES.get(name) : String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal));
  if (character === undefined) throw UNSURE;
  return character;
}
