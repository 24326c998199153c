import type { Span } from "../../../model/facts.ts";
import type { Node, StringLiteral, TemplateLiteral } from "../nodes.ts";
import { type Lexer, UNSURE } from "./lexer.ts";

const ESCAPE = /\\(?:u\{([\da-fA-F]{1,5})\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|(0\d|\r\n|.))/gs;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", v: "\v", 0: "\0" };
const REGULAR_EXPRESSION = /\/(?:[^\\/[\n\r]|\\.|\[(?:[^\]\\\n\r]|\\.)*\])+\/[a-z]*/y;

/** A node that no reader looks into, from `start` to the last token taken. */
export function other(lexer: Lexer, start: number): Node {
  return { type: "Other", start, end: lexer.lastEnd };
}

export function stringLiteral(lexer: Lexer): StringLiteral {
  const { start, end, text } = lexer;
  lexer.expect("string");
  const written = text.slice(start + 1, end - 1);
  return stringOf(lexer, start, end, written.includes("\\") ? written.replace(ESCAPE, unescaped) : written);
}

export function stringOf(lexer: Lexer, start: number, end: number, value: string): StringLiteral {
  const node: StringLiteral = { type: "StringLiteral", start, end, value };
  if (value.includes("--")) lexer.listed.push(node);
  return node;
}

function unescaped(_escape: string, point?: string, unit?: string, byte?: string, character = ""): string {
  const hex = point ?? unit ?? byte;
  if (hex !== undefined) return String.fromCodePoint(Number.parseInt(hex, 16));
  // An octal escape, or one that is cut short.
  if (/^([1-9ux]|0\d)/.test(character)) throw UNSURE;
  return /^[\n\r\u2028\u2029]/.test(character) ? "" : (ESCAPED[character] ?? character);
}

export function numericLiteral(lexer: Lexer): Node {
  const { start, end, text } = lexer;
  const written = text.slice(start, end);
  if (/^0\d/.test(written)) throw UNSURE;
  lexer.next();
  if (written.endsWith("n")) return other(lexer, start);
  return { type: "NumericLiteral", start, end, value: Number(written.replaceAll("_", "")) };
}

export function regularExpression(lexer: Lexer): Node {
  const { start } = lexer;
  lexer.resume(lexer.match(REGULAR_EXPRESSION, start));
  return other(lexer, start);
}

/** `inside` reads what stands in `${}`: an expression, or in a type another type. */
export function templateLiteral(lexer: Lexer, inside: (lexer: Lexer) => Node): TemplateLiteral {
  const { start, text } = lexer;
  const quasis: Span[] = [];
  const expressions: Node[] = [];
  let holdsName = false;
  for (;;) {
    const from = lexer.end;
    const to = endOfQuasi(lexer, from);
    quasis.push({ start: from, end: to });
    holdsName ||= text.slice(from, to).includes("--");
    if (text[to] === "`") {
      lexer.resume(to + 1);
      break;
    }
    lexer.resume(to + 2);
    expressions.push(inside(lexer));
    if (!lexer.is("}")) throw UNSURE;
  }
  const node: TemplateLiteral = { type: "TemplateLiteral", start, end: lexer.lastEnd, quasis, expressions };
  if (holdsName) lexer.listed.push(node);
  return node;
}

function endOfQuasi(lexer: Lexer, from: number): number {
  const { text } = lexer;
  for (let at = from; at < text.length; at += 1) {
    const code = text.charCodeAt(at);
    if (code === 0x60 || (code === 0x24 && text.charCodeAt(at + 1) === 0x7b)) return at;
    if (code === 0x5c) at += 1;
  }
  lexer.end = text.length;
  throw UNSURE;
}
