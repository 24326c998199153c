import type { Node } from "../nodes.ts";

/** Thrown at whatever the quick parser does not know. It is no `Error`, whose stack would be slow to make. */
export const UNSURE: unique symbol = Symbol("unsure");

const RESERVED: ReadonlyMap<string, string> = new Map(
  `await break case catch class const continue debugger default delete do else enum export extends false finally for
  function if import in instanceof let new null return super switch this throw true try typeof var void while with yield`
    .split(/\s+/)
    .map((word) => [word, internal(word)]),
);
/** By first character, longest first. */
const PUNCTUATORS: readonly (readonly string[])[] = Array.from({ length: 128 }, (_, code) =>
  `( ) { } [ ] ; , : ~ @ \` ... . === == => = !== != ! ??= ?? ?. ? ++ += + -- -= - **= ** *= * /= / %= % ^= ^
  &&= && &= & ||= || |= | <<= << <= < >>>= >>> >>= >> >= >`
    .split(/\s+/)
    .filter((mark) => mark.charCodeAt(0) === code)
    .map(internal),
);
const IN_NAME = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w$]/.test(String.fromCharCode(code))));
const REST_OF_NAME = /[\p{ID_Continue}$\u200c\u200d]*/uy;
const NUMBER = /0[xob][\da-f_]+n?|(\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(e[+-]?\d[\d_]*)?n?/iy;
const REST_OF_LINE = /.*/y;
/** Going back over the text more often than this is left to a parser that has a deadline. */
const MOST_PASSES = 4;

/** The engine keeps one copy of each property name, and compares those by address. */
function internal(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}

/** JavaScript's tokens, one at a time. The parser says where a `/`, a backtick or a `<` begins something longer. */
export class Lexer {
  /** A punctuator, a reserved word, or `name`, `#name`, `string`, `number` or `end`. */
  token = "";
  /** The text of a name or a reserved word, and else empty. */
  word = "";
  start = 0;
  end = 0;
  /** Where the token before this one ended. */
  lastEnd = 0;
  afterNewline = false;
  /** The nodes of the types in `LISTED`, as each is completed. */
  readonly listed: Node[] = [];
  readonly text: string;
  #retraced = 0;

  constructor(text: string) {
    this.text = text;
    this.resume(text.startsWith("#!") ? this.match(REST_OF_LINE, 0) : 0);
  }

  next(): void {
    const { text } = this;
    this.lastEnd = this.end;
    const start = this.#skipSpace(this.end);
    this.start = start;
    this.word = "";
    if (start >= text.length) {
      this.token = "end";
      this.end = start;
      return;
    }
    const code = text.charCodeAt(start);
    if (isDigit(code) || (code === 0x2e && isDigit(text.charCodeAt(start + 1)))) {
      this.token = "number";
      this.end = this.match(NUMBER, start);
    } else if (code > 127 || IN_NAME[code] === 1) {
      this.end = this.#endOfName(start);
      this.word = text.slice(start, this.end);
      this.token = (code >= 0x61 && this.end - start <= 10 && RESERVED.get(this.word)) || "name";
    } else if (code === 0x22 || code === 0x27) {
      this.token = "string";
      this.end = this.#endOfString(start, code);
    } else if (code === 0x23) {
      this.token = "#name";
      this.end = this.#endOfName(start + 1);
    } else if (code === 0x3c || code === 0x3e) {
      this.token = code === 0x3c ? "<" : ">";
      this.end = start + 1;
    } else this.takeOperator();
  }

  /** Takes the longest punctuator here. `<` and `>` come singly until this is called, as types and tags need them. */
  takeOperator(): void {
    const { text, start } = this;
    const marks = PUNCTUATORS[text.charCodeAt(start)] as readonly string[];
    for (let at = 0; at < marks.length; at += 1) {
      const mark = marks[at] as string;
      if (mark.length > 1 && !text.startsWith(mark, start)) continue;
      if (mark === "?." && isDigit(text.charCodeAt(start + 2))) continue;
      this.token = mark;
      this.end = start + mark.length;
      return;
    }
    throw UNSURE;
  }

  /** Goes on after text that the parser has read itself. */
  resume(at: number): void {
    this.end = at;
    this.next();
  }

  /** A method, so that the type checker does not take the token to stay as it was. */
  is(token: string): boolean {
    return this.token === token;
  }

  eat(token: string): boolean {
    if (this.token !== token) return false;
    this.next();
    return true;
  }

  expect(token: string): void {
    if (this.token !== token) throw UNSURE;
    this.next();
  }

  /** The end of what a sticky pattern matches. */
  match(pattern: RegExp, at: number): number {
    pattern.lastIndex = at;
    if (!pattern.test(this.text)) throw UNSURE;
    return pattern.lastIndex;
  }

  /** Whether a sticky pattern matches where this token starts. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.start;
    return pattern.test(this.text);
  }

  /** Reads on a guess, and goes back unless it turns out right. */
  attempt(read: (lexer: Lexer) => boolean): boolean {
    const { lastEnd, start, listed } = this;
    const count = listed.length;
    try {
      if (read(this)) return true;
    } catch (error) {
      if (error !== UNSURE) throw error;
    }
    this.#retraced += this.end - start;
    if (this.#retraced > this.text.length * MOST_PASSES) throw UNSURE;
    listed.length = count;
    this.resume(lastEnd);
    return false;
  }

  #skipSpace(from: number): number {
    const { text } = this;
    let at = from;
    this.afterNewline = false;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (code === 0x20 || code === 0x09) at += 1;
      else if (code === 0x0a || code === 0x0d) {
        this.afterNewline = true;
        at += 1;
      } else if (code === 0x2f && text.charCodeAt(at + 1) === 0x2f) at = this.match(REST_OF_LINE, at);
      else if (code === 0x2f && text.charCodeAt(at + 1) === 0x2a) at = this.#endOfComment(at);
      else if (code === 0xa0 || code === 0xfeff) at += 1;
      else break;
    }
    return at;
  }

  #endOfComment(start: number): number {
    const close = this.text.indexOf("*/", start + 2);
    if (close === -1) this.#failAt(this.text.length);
    this.afterNewline ||= /[\n\r]/.test(this.text.slice(start, close));
    return close + 2;
  }

  #endOfName(start: number): number {
    const { text } = this;
    let at = start;
    for (; at < text.length; at += 1) {
      const code = text.charCodeAt(at);
      if (code > 127) at = this.match(REST_OF_NAME, at);
      if (code > 127 || IN_NAME[code] === 0) break;
    }
    if (at === start) throw UNSURE;
    return at;
  }

  #endOfString(start: number, quote: number): number {
    const { text } = this;
    let at = start + 1;
    for (; at < text.length; at += 1) {
      const code = text.charCodeAt(at);
      if (code === quote) return at + 1;
      if (code === 0x5c) at += text.startsWith("\r\n", at + 1) ? 2 : 1;
      else if (code === 0x0a || code === 0x0d) break;
    }
    return this.#failAt(at);
  }

  /** The text up to here counts as gone over. */
  #failAt(at: number): never {
    this.end = at;
    throw UNSURE;
  }
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}
