import type { Problem } from "../../model/facts.ts";
import { HOLE, plural } from "../../model/message.ts";
import { PastLimit } from "../limits.ts";
import { CLOSER_OF, DEEPEST_VALUE } from "../values/parts.ts";
import { decodeEscapes, Scanner, Token, type TokenType } from "../values/scanner.ts";
import type { StyleSource } from "./source.ts";

/** What ended an item. */
export type Terminator = ";" | "{" | "}" | "end";

/** Only the first is shown. */
export const MOST_PROBLEMS = 100;
const LONGEST_ITEM = 200_000;

const LEFT_OPEN: ReadonlyMap<TokenType, string> = new Map([
  [Token.Comment, "a comment"],
  [Token.String, "a string"],
  [Token.Url, "a url()"],
  [Token.BadUrl, "a url()"],
]);

/**
 * Cuts a stylesheet into items: a declaration, a statement, or the prelude of a rule (CSS Syntax 3 §5.4).
 * Brackets nest, and inside them `{`, `}` and `;` are content. One item is held at a time, in reused arrays.
 */
export class Items {
  readonly text: string;
  /** How many tokens the current item has, white space and comments aside. */
  length = 0;
  /** The item is too broken to be worth a second complaint, or to be judged. */
  damaged = false;
  /** Whether the block that the item opens is a ruleset among a mixin's arguments. */
  opensArgument = false;
  /** Where the terminator stands. */
  terminatorAt = 0;
  readonly problems: Problem[] = [];
  /** Start and end of each interpolation in the item. */
  readonly interpolations: readonly number[];
  readonly #scanner: Scanner;
  readonly #locate: (index: number) => number;
  readonly #types: TokenType[] = [];
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];
  readonly #depths: number[] = [];
  #comments: number[] = [];
  #reportedEnd = false;
  readonly #isLess: boolean;
  /** For each open block, whether it is a ruleset that is handed to a Less mixin. */
  readonly #isArgument: boolean[] = [];
  #resumesCall = false;

  constructor({ text, dialect, locate }: StyleSource) {
    this.text = text;
    this.#locate = locate;
    this.#isLess = dialect === "less";
    this.#scanner = new Scanner(text, dialect);
    this.interpolations = this.#scanner.interpolations;
  }

  /** `<!--` and `-->` are passed over only at the top level. In a block they start a rule that a browser drops. */
  next(isTopLevel: boolean): Terminator {
    const scanner = this.#scanner;
    const open: { closer: TokenType; start: number }[] = [];
    this.length = 0;
    // What follows a ruleset is the rest of its call, and no statement.
    const isInCall = this.#resumesCall;
    if (isInCall) open.push({ closer: Token.CloseParen, start: scanner.end });
    this.damaged = isInCall;
    this.#resumesCall = false;
    if (this.#comments.length > 0) this.#comments = [];
    if (scanner.interpolations.length > 0) scanner.interpolations.length = 0;
    for (;;) {
      const type = scanner.next();
      this.terminatorAt = scanner.start;
      if (type === Token.Space) continue;
      if (this.length + this.#comments.length + scanner.interpolations.length > LONGEST_ITEM) {
        const reason = `one declaration or selector has more than ${plural(LONGEST_ITEM, "token")}`;
        throw new PastLimit(reason, this.#locate(this.start(0)));
      }
      if (type === Token.End) return this.#end(open[0]?.start);
      if (scanner.unclosed)
        this.#reportEnd(scanner.start, `${LEFT_OPEN.get(type) ?? "an interpolation"} is never closed`);
      if (type === Token.Comment) {
        if (this.length > 0) this.#comments.push(scanner.start, scanner.end);
        continue;
      }
      if (open.length === 0) {
        if (type === Token.Semicolon) return ";";
        if (type === Token.CloseCurly) return this.#closeBlock();
        if (type === Token.OpenCurly && !this.#isCustomProperty()) return this.#openBlock(false);
        if (isTopLevel && this.length === 0 && (type === Token.Cdo || type === Token.Cdc)) continue;
      } else if (type === Token.OpenCurly && this.#isLess && open.length === 1 && (isInCall || !this.#hasColon()))
        return this.#openBlock(true);
      this.#take(type, open);
    }
  }

  #hasColon(): boolean {
    return this.type(1) === Token.Colon;
  }

  #openBlock(isArgument: boolean): Terminator {
    this.#isArgument.push(isArgument);
    this.opensArgument = isArgument;
    return "{";
  }

  #closeBlock(): Terminator {
    this.#resumesCall = this.#isArgument.pop() === true;
    return "}";
  }

  /** What a sticky pattern matches of the next item. */
  peek(pattern: RegExp): RegExpExecArray | null {
    if (this.#resumesCall) return null;
    pattern.lastIndex = this.#scanner.end;
    return pattern.exec(this.text);
  }

  /** Goes on after an item that `peek` has matched. */
  skipTo(offset: number): void {
    if (this.text[offset - 1] === "{") this.#isArgument.push(false);
    this.#scanner.end = offset;
  }

  /** The input ended inside something, which explains any block that is still open. */
  get endedEarly(): boolean {
    return this.#reportedEnd;
  }

  #take(type: TokenType, open: { closer: TokenType; start: number }[]): void {
    const { start, end } = this.#scanner;
    if (type === open.at(-1)?.closer) open.pop();
    else if (open.length === 0 && (type === Token.CloseParen || type === Token.CloseSquare)) {
      // `url(var(--x))` is a bad url and a spare parenthesis: a browser drops that declaration and loses nothing else.
      if (this.type(this.length - 1) === Token.BadUrl) return;
      this.#report(start, `a ${type === Token.CloseParen ? "parenthesis" : "bracket"} closes nothing`);
    } else if (type === Token.BadString) this.#damage(start, "a string is not closed on its line");
    const at = this.length;
    this.length += 1;
    this.#types[at] = type;
    this.#starts[at] = start;
    this.#ends[at] = end;
    this.#depths[at] = open.length;
    const closer = CLOSER_OF.get(type);
    if (closer === undefined) return;
    open.push({ closer, start });
    if (open.length > DEEPEST_VALUE) this.#damage(start, `brackets nest more than ${DEEPEST_VALUE} deep`);
  }

  #end(openAt: number | undefined): Terminator {
    if (openAt !== undefined) this.#reportEnd(openAt, "a parenthesis or bracket is never closed");
    return "end";
  }

  #reportEnd(start: number, what: string): void {
    if (!this.#reportedEnd) this.problems.push({ start, reason: `${what}, so the rest was not read` });
    this.#reportedEnd = true;
    this.damaged ||= what !== "a comment is never closed";
  }

  #damage(start: number, reason: string): void {
    if (!this.damaged) this.#report(start, reason);
    this.damaged = true;
  }

  #report(start: number, reason: string): void {
    if (this.problems.length < MOST_PROBLEMS) this.problems.push({ start, reason });
  }

  #isCustomProperty(): boolean {
    if (this.type(0) !== Token.Ident || this.type(1) !== Token.Colon) return false;
    return /^--./s.test(decodeEscapes(this.written(0)));
  }

  type(index: number): TokenType {
    return (index < this.length ? this.#types[index] : undefined) ?? Token.End;
  }

  start(index: number): number {
    return (index < this.length ? this.#starts[index] : undefined) ?? this.terminatorAt;
  }

  end(index: number): number {
    return (index < this.length ? this.#ends[index] : undefined) ?? this.terminatorAt;
  }

  /** How many brackets enclose the token. */
  depth(index: number): number {
    return this.#depths[index] ?? 0;
  }

  written(index: number): string {
    return this.text.slice(this.start(index), this.end(index));
  }

  isDelim(index: number, character: string): boolean {
    return this.type(index) === Token.Delim && this.text[this.start(index)] === character;
  }

  /** White space or a comment lies before the token. */
  isSpaced(index: number): boolean {
    return this.start(index) > this.end(index - 1);
  }

  /** Tokens `from` up to `to` as plain CSS of the same length: comments become spaces, interpolations holes. */
  plain(from: number, to: number): string {
    return mask(this.uncommented(from, to), this.start(from), this.interpolations, HOLE);
  }

  /** As `plain`, with the interpolations left in. */
  uncommented(from: number, to: number): string {
    if (to <= from) return "";
    const start = this.start(from);
    return mask(this.text.slice(start, this.end(to - 1)), start, this.#comments, " ");
  }

  /** Tokens `from` up to `to` on one line, spaced the same way however they were formatted. */
  tidy(from: number, to: number, isTight: (index: number) => boolean): string {
    let text = "";
    for (let at = from; at < to; at += 1) {
      const type = this.type(at);
      const previous = this.type(at - 1);
      const hugs = CLOSER_OF.has(previous) || type === Token.CloseParen || type === Token.CloseSquare;
      const spaced = this.isSpaced(at) && !hugs && type !== Token.Comma;
      if (at > from && !isTight(at) && (spaced || previous === Token.Comma)) text += " ";
      text += this.interpolations.length > 0 ? this.plain(at, at + 1) : this.written(at);
    }
    return text;
  }
}

function mask(text: string, offset: number, ranges: readonly number[], filler: string): string {
  if (ranges.length === 0) return text;
  let masked = "";
  let [low, high] = [0, ranges.length / 2];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle * 2] ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  for (let at = low * 2; at < ranges.length; at += 2) {
    const [start, end] = [(ranges[at] ?? 0) - offset, (ranges[at + 1] ?? 0) - offset];
    if (end > text.length) break;
    masked += text.slice(masked.length, start) + filler.repeat(end - start);
  }
  return masked + text.slice(masked.length);
}
