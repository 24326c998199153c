/**
 * The CSS Syntax 3 §4 tokenizer, with the Sass and Less additions that move a token's end.
 * It is the only code that decides where a token ends; every other pass asks it.
 */

export type Dialect = "css" | "scss" | "less";

export const Token = {
  End: 0,
  Space: 1,
  Comment: 2,
  Ident: 3,
  Function: 4,
  AtKeyword: 5,
  Hash: 6,
  String: 7,
  BadString: 8,
  Url: 9,
  BadUrl: 10,
  Delim: 11,
  Number: 12,
  Percentage: 13,
  Dimension: 14,
  Cdo: 15,
  Cdc: 16,
  Colon: 17,
  Semicolon: 18,
  Comma: 19,
  OpenSquare: 20,
  CloseSquare: 21,
  OpenParen: 22,
  CloseParen: 23,
  OpenCurly: 24,
  CloseCurly: 25,
} as const;
export type TokenType = (typeof Token)[keyof typeof Token];

const BACKSLASH = 0x5c;
const HYPHEN = 0x2d;
const DOT = 0x2e;
const PLUS = 0x2b;
const SLASH = 0x2f;
const STAR = 0x2a;
const CLOSE_PAREN = 0x29;
const OPEN_CURLY = 0x7b;
const CLOSE_CURLY = 0x7d;

const PUNCTUATION: readonly (TokenType | undefined)[] = Object.assign(new Array<TokenType | undefined>(128), {
  40: Token.OpenParen,
  41: Token.CloseParen,
  44: Token.Comma,
  58: Token.Colon,
  59: Token.Semicolon,
  91: Token.OpenSquare,
  93: Token.CloseSquare,
  123: Token.OpenCurly,
  125: Token.CloseCurly,
});
/** The code point that opens an interpolation when a brace follows it. */
const INTERPOLATION_SIGIL: Readonly<Record<Dialect, number>> = { css: -1, scss: 0x23, less: 0x40 };

const isDigit = (c: number): boolean => c >= 0x30 && c <= 0x39;
const isHex = (c: number): boolean => isDigit(c) || ((c | 0x20) >= 0x61 && (c | 0x20) <= 0x66);
const isNewline = (c: number): boolean => c === 0x0a || c === 0x0d || c === 0x0c;
const isSpace = (c: number): boolean => c === 0x20 || c === 0x09 || isNewline(c);
const isQuote = (c: number): boolean => c === 0x22 || c === 0x27;
// §3.3 turns NUL into U+FFFD, which is an ident code point.
const isNameStart = (c: number): boolean =>
  ((c | 0x20) >= 0x61 && (c | 0x20) <= 0x7a) || c === 0x5f || c >= 0x80 || c === 0;
const isName = (c: number): boolean => isNameStart(c) || isDigit(c) || c === HYPHEN;
const isNonPrintable = (c: number): boolean =>
  (c > 0 && c <= 8) || c === 0x0b || (c >= 0x0e && c <= 0x1f) || c === 0x7f;

export class Scanner {
  start = 0;
  end = 0;
  /** Where a numeric token's unit begins. */
  unitStart = 0;
  /** The input ended inside this comment, string, url or interpolation. */
  unclosed = false;
  /** Start and end of each interpolation passed so far, for the caller to drain. */
  readonly interpolations: number[] = [];
  readonly #text: string;
  readonly #dialect: Dialect;
  readonly #sigil: number;

  constructor(text: string, dialect: Dialect = "css") {
    this.#text = text;
    this.#dialect = dialect;
    this.#sigil = INTERPOLATION_SIGIL[dialect];
  }

  next(): TokenType {
    const text = this.#text;
    const at = this.end;
    this.start = at;
    if (at >= text.length) return Token.End;
    const c = text.charCodeAt(at);
    if (isSpace(c)) return this.#finish(Token.Space, this.#skipSpace(at));
    const punctuation = c < 128 ? PUNCTUATION[c] : undefined;
    if (punctuation !== undefined) return this.#finish(punctuation, at + 1);
    if (isNameStart(c)) return this.#identLike(at);
    if (isQuote(c)) return this.#string(at);
    if (this.#startsNumber(at)) return this.#numeric(at);
    if (c === HYPHEN && text.startsWith("-->", at)) return this.#finish(Token.Cdc, at + 3);
    if (this.#startsIdent(at)) return this.#identLike(at);
    const second = text.charCodeAt(at + 1);
    if (c === SLASH && second === STAR) return this.#comment(at);
    if (c === SLASH && second === SLASH && this.#dialect !== "css") return this.#lineComment(at);
    if (c === 0x23 && (isName(second) || this.#isEscape(at + 1))) return this.#finish(Token.Hash, this.#name(at + 1));
    if (c === 0x40 && this.#startsIdent(at + 1)) return this.#finish(Token.AtKeyword, this.#name(at + 1));
    if (c === 0x3c && text.startsWith("<!--", at)) return this.#finish(Token.Cdo, at + 4);
    return this.#finish(Token.Delim, at + 1);
  }

  #finish(type: TokenType, end: number): TokenType {
    this.end = end;
    return type;
  }

  #leftOpen(type: TokenType): TokenType {
    this.unclosed = true;
    return this.#finish(type, this.#text.length);
  }

  #skipSpace(from: number): number {
    let at = from;
    while (isSpace(this.#text.charCodeAt(at))) at += 1;
    return at;
  }

  #skipDigits(from: number): number {
    let at = from;
    while (isDigit(this.#text.charCodeAt(at))) at += 1;
    return at;
  }

  #comment(at: number): TokenType {
    const close = this.#text.indexOf("*/", at + 2);
    return close === -1 ? this.#leftOpen(Token.Comment) : this.#finish(Token.Comment, close + 2);
  }

  #lineComment(from: number): TokenType {
    let at = from;
    while (at < this.#text.length && !isNewline(this.#text.charCodeAt(at))) at += 1;
    return this.#finish(Token.Comment, at);
  }

  #isEscape(at: number): boolean {
    return this.#text.charCodeAt(at) === BACKSLASH && !isNewline(this.#text.charCodeAt(at + 1));
  }

  #isInterpolation(at: number): boolean {
    return this.#text.charCodeAt(at) === this.#sigil && this.#text.charCodeAt(at + 1) === OPEN_CURLY;
  }

  #startsIdent(from: number): boolean {
    const hyphen = this.#text.charCodeAt(from) === HYPHEN;
    const at = hyphen ? from + 1 : from;
    const c = this.#text.charCodeAt(at);
    return isNameStart(c) || (hyphen && c === HYPHEN) || this.#isEscape(at) || this.#isInterpolation(at);
  }

  #startsNumber(from: number): boolean {
    const text = this.#text;
    const first = text.charCodeAt(from);
    const at = first === PLUS || first === HYPHEN ? from + 1 : from;
    return isDigit(text.charCodeAt(at)) || (text.charCodeAt(at) === DOT && isDigit(text.charCodeAt(at + 1)));
  }

  #name(from: number): number {
    let at = from;
    for (;;) {
      if (isName(this.#text.charCodeAt(at))) at += 1;
      else if (this.#isEscape(at)) at = escapeEnd(this.#text, at);
      else if (this.#isInterpolation(at)) at = this.#interpolation(at);
      else return at;
    }
  }

  /** Skips `#{…}`, with the strings and braces inside it. */
  #interpolation(from: number): number {
    const text = this.#text;
    const open = [CLOSE_CURLY];
    let at = from + 2;
    while (open.length > 0 && at < text.length) {
      const c = text.charCodeAt(at);
      const inString = open.at(-1) !== CLOSE_CURLY;
      if (c === BACKSLASH) at += 1;
      else if (c === open.at(-1)) open.pop();
      else if (c === OPEN_CURLY && (!inString || text.charCodeAt(at - 1) === this.#sigil)) open.push(CLOSE_CURLY);
      else if (!inString && isQuote(c)) open.push(c);
      at += 1;
    }
    if (open.length > 0) this.unclosed = true;
    const end = Math.min(at, text.length);
    this.interpolations.push(from, end);
    return end;
  }

  #numeric(from: number): TokenType {
    const text = this.#text;
    let at = this.#skipDigits(text.charCodeAt(from) === DOT ? from : from + 1);
    if (text.charCodeAt(at) === DOT && isDigit(text.charCodeAt(at + 1))) at = this.#skipDigits(at + 1);
    if ((text.charCodeAt(at) | 0x20) === 0x65) {
      const sign = text.charCodeAt(at + 1);
      const digits = sign === PLUS || sign === HYPHEN ? at + 2 : at + 1;
      if (isDigit(text.charCodeAt(digits))) at = this.#skipDigits(digits);
    }
    this.unitStart = at;
    if (this.#startsIdent(at)) return this.#finish(Token.Dimension, this.#name(at));
    return text.charCodeAt(at) === 0x25 ? this.#finish(Token.Percentage, at + 1) : this.#finish(Token.Number, at);
  }

  #identLike(from: number): TokenType {
    const text = this.#text;
    const end = this.#name(from);
    if (text.charCodeAt(end) !== 0x28) return this.#finish(Token.Ident, end);
    const argument = this.#skipSpace(end + 1);
    const isUrl = decodeEscapes(text.slice(from, end)).toLowerCase() === "url" && !isQuote(text.charCodeAt(argument));
    if (!isUrl) return this.#finish(Token.Function, end + 1);
    const passed = this.interpolations.length;
    const type = this.#url(argument);
    if (type === Token.Url || this.#dialect === "css") return type;
    // Sass and Less read what is not a plain url as an expression: url($root + "/a.png").
    this.interpolations.length = passed;
    this.unclosed = false;
    return this.#finish(Token.Function, end + 1);
  }

  #url(from: number): TokenType {
    const text = this.#text;
    let type: TokenType = Token.Url;
    let at = from;
    // Outside plain CSS a bad url is read again as an expression, so its end is of no interest.
    while (at < text.length && (type === Token.Url || this.#dialect === "css")) {
      const c = text.charCodeAt(at);
      if (c === CLOSE_PAREN) return this.#finish(type, at + 1);
      if (this.#isEscape(at)) at = escapeEnd(text, at);
      else if (this.#isInterpolation(at)) at = this.#interpolation(at);
      else if (isSpace(c)) {
        at = this.#skipSpace(at);
        if (at < text.length && text.charCodeAt(at) !== CLOSE_PAREN) type = Token.BadUrl;
      } else {
        if (isQuote(c) || c === 0x28 || c === BACKSLASH || isNonPrintable(c)) type = Token.BadUrl;
        at += 1;
      }
    }
    return this.#leftOpen(type);
  }

  #string(from: number): TokenType {
    const text = this.#text;
    const quote = text.charCodeAt(from);
    let at = from + 1;
    while (at < text.length) {
      const c = text.charCodeAt(at);
      if (c === quote) return this.#finish(Token.String, at + 1);
      if (isNewline(c)) return this.#finish(Token.BadString, at);
      if (c === BACKSLASH) at = escapeEnd(text, at);
      else at = this.#isInterpolation(at) ? this.#interpolation(at) : at + 1;
    }
    return this.#leftOpen(Token.String);
  }
}

/** §4.3.7: up to six hex digits and one white space, or any one code point. CRLF counts as one. */
function escapeEnd(text: string, backslash: number): number {
  let at = backslash + 1;
  while (at < backslash + 7 && isHex(text.charCodeAt(at))) at += 1;
  if (at > backslash + 1 && !isSpace(text.charCodeAt(at))) return at;
  return Math.min(text.length, at + (text.startsWith("\r\n", at) ? 2 : 1));
}

/** What a name, or the inside of a string, spells. */
export function decodeEscapes(written: string): string {
  let backslash = written.indexOf("\\");
  if (backslash === -1) return written;
  let decoded = "";
  let from = 0;
  while (backslash !== -1) {
    const end = escapeEnd(written, backslash);
    decoded += written.slice(from, backslash) + spelledBy(written.slice(backslash + 1, end));
    from = end;
    backslash = written.indexOf("\\", end);
  }
  return decoded + written.slice(from);
}

function spelledBy(body: string): string {
  if (isNewline(body.charCodeAt(0))) return "";
  if (!isHex(body.charCodeAt(0))) return body === "" ? "\ufffd" : body;
  const point = Number.parseInt(body, 16);
  const valid = point > 0 && point <= 0x10ffff && (point < 0xd800 || point > 0xdfff);
  return valid ? String.fromCodePoint(point) : "\ufffd";
}
