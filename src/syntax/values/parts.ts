import type { Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { decodeEscapes, Scanner, Token, type TokenType } from "./scanner.ts";

/** A component value (CSS Syntax 3 §5), decoded. Its span is within the value's text. */
export type Part = Span &
  (
    | { readonly type: "ident"; readonly name: string; readonly text: string }
    | { readonly type: "hash" | "string" | "delim"; readonly text: string }
    | { readonly type: "number"; readonly value: number; readonly unit: string }
    /** A bracketed group is a function with no name. */
    | { readonly type: "function"; readonly name: string; readonly args: readonly Part[] }
    /** `$name` or `@name`. */
    | { readonly type: "variable"; readonly name: string }
    | { readonly type: "url" }
    /** Holds a template expression, so its value cannot be known. */
    | { readonly type: "unknown"; readonly text: string }
  );
export type FunctionPart = Extract<Part, { type: "function" }>;

/** Deeper values are flattened here, which bounds every recursion over parts. Readers report them. */
export const DEEPEST_VALUE = 100;

interface OpenGroup {
  readonly name: string;
  readonly start: number;
  readonly closer: TokenType;
  readonly outer: Part[];
}

export const CLOSER_OF: ReadonlyMap<TokenType, TokenType> = new Map([
  [Token.Function, Token.CloseParen],
  [Token.OpenParen, Token.CloseParen],
  [Token.OpenSquare, Token.CloseSquare],
  [Token.OpenCurly, Token.CloseCurly],
]);

/** The parts of a value, without white space and comments. */
export function partsOf(value: string): readonly Part[] {
  const scanner = new Scanner(value);
  const open: OpenGroup[] = [];
  let parts: Part[] = [];
  const close = (group: OpenGroup, end: number): void => {
    open.pop();
    const { name, start, outer } = group;
    outer.push(name === "url" ? { type: "url", start, end } : { type: "function", name, args: parts, start, end });
    parts = outer;
  };
  for (let type = scanner.next(); type !== Token.End; type = scanner.next()) {
    if (type === Token.Space || type === Token.Comment) continue;
    const closer = CLOSER_OF.get(type);
    const innermost = open.at(-1);
    if (closer !== undefined && open.length < DEEPEST_VALUE) {
      const name = decodeEscapes(value.slice(scanner.start, scanner.end - 1)).toLowerCase();
      open.push({ name, start: scanner.start, closer, outer: parts });
      parts = [];
    } else if (type === innermost?.closer) close(innermost, scanner.end);
    else pushLeaf(parts, leaf(type, value, scanner));
  }
  for (let group = open.at(-1); group; group = open.at(-1)) close(group, value.length);
  return parts;
}

function leaf(type: TokenType, value: string, { start, end, unitStart, unclosed }: Scanner): Part {
  const written = value.slice(start, end);
  if (type === Token.Url || type === Token.BadUrl) return { type: "url", start, end };
  if (written.includes(HOLE)) return { type: "unknown", text: written, start, end };
  switch (type) {
    case Token.Ident: {
      const text = decodeEscapes(written);
      return { type: "ident", name: text.toLowerCase(), text, start, end };
    }
    case Token.Hash:
      return { type: "hash", text: decodeEscapes(written.slice(1)), start, end };
    case Token.AtKeyword:
      return { type: "variable", name: written, start, end };
    case Token.String:
      return { type: "string", text: decodeEscapes(written.slice(1, unclosed ? undefined : -1)), start, end };
    case Token.Number:
    case Token.Percentage:
    case Token.Dimension: {
      const unit = decodeEscapes(value.slice(unitStart, end)).toLowerCase();
      return { type: "number", value: Number(value.slice(start, unitStart)), unit, start, end };
    }
    default:
      return { type: "delim", text: written, start, end };
  }
}

/** Joins `$name`, and Sass's `module.$name`, into one variable. */
function pushLeaf(parts: Part[], part: Part): void {
  const sigil = parts.at(-1);
  if (part.type !== "ident" || !isDelim(sigil, "$") || sigil.end !== part.start) {
    parts.push(part);
    return;
  }
  const [module, dot] = [parts.at(-3), parts.at(-2)];
  const qualified = module?.type === "ident" && isDelim(dot, ".") && dot.end === sigil.start;
  parts.length -= qualified ? 3 : 1;
  parts.push({ type: "variable", name: `$${part.text}`, start: qualified ? module.start : sigil.start, end: part.end });
}

export function isDelim(part: Part | undefined, text: string): part is Part & { type: "delim" } {
  return part?.type === "delim" && part.text === text;
}

export function splitAtCommas(parts: readonly Part[]): Part[][] {
  const groups: Part[][] = [[]];
  for (const part of parts) {
    if (isDelim(part, ",")) groups.push([]);
    else groups.at(-1)?.push(part);
  }
  return groups;
}

/** Every part at every depth, outermost first. */
export function flatten(parts: readonly Part[], flat: Part[] = []): Part[] {
  for (const part of parts) {
    flat.push(part);
    if (part.type === "function") flatten(part.args, flat);
  }
  return flat;
}

/** One spelling for values that differ only in case, spacing, quotes or escapes. */
export function spell(parts: readonly Part[]): string {
  return parts.map(spellPart).join(" ");
}

function spellPart(part: Part): string {
  switch (part.type) {
    case "ident":
      return part.text.startsWith("--") ? part.text : part.name;
    case "hash":
      return `#${part.text.toLowerCase()}`;
    case "string":
      return JSON.stringify(part.text);
    case "number":
      return `${part.value}${part.unit}`;
    case "function":
      return `${part.name}(${spell(part.args)})`;
    case "variable":
      return part.name;
    case "url":
      return "url()";
    case "unknown":
      return HOLE;
    case "delim":
      return part.text;
  }
}
