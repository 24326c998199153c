import type { FactSink, Span } from "../../model/facts.ts";
import { Token } from "../values/scanner.ts";
import type { Items } from "./items.ts";
import { holdsOnlyRules, namesOf, type Scope } from "./scope.ts";
import type { StyleSource } from "./source.ts";

/** Of the semicolons before one rule. Each holds a copy of its prelude. */
const MOST_RUNS = 10;

/** Records what a browser throws away of a stylesheet that it can read on in (CSS Syntax 3 §5.5). */
export class Discards {
  readonly #source: StyleSource;
  readonly #items: Items;
  readonly #sink: FactSink;
  /** The runs of semicolons since the last rule. */
  #semicolons: { start: number; end: number }[] = [];

  constructor(source: StyleSource, items: Items, sink: FactSink) {
    this.#source = source;
    this.#items = items;
    this.#sink = sink;
  }

  /** The next item must be shown to `noteSemicolons`. */
  get awaitsRule(): boolean {
    return this.#semicolons.length > 0;
  }

  /** Between rules a semicolon ends nothing, and starts the next prelude. Sass, Less and CSS-in-JS take it away. */
  noteSemicolons(isSemicolon: boolean, scope: Scope): void {
    const items = this.#items;
    if (items.length === 0 && isSemicolon) {
      if (this.#source.dialect === "css" && holdsOnlyRules(scope)) this.#addSemicolon(items.terminatorAt);
      return;
    }
    if (!this.awaitsRule) return;
    const label = items.tidy(0, items.length, () => false);
    const anchor = [...scope.conditions, label].join(" ");
    // With nothing after it, or only a template's tags, no rule is known to be lost.
    for (const { start, end } of /[^\s\ue000]/.test(label) ? this.#semicolons : []) {
      const text = items.text.slice(start, end);
      this.#sink.discards.push({
        kind: "semicolon",
        anchor,
        label,
        text,
        isDoubtful: false,
        ...this.#span(start, end),
      });
    }
    this.#semicolons = [];
  }

  #addSemicolon(at: number): void {
    const last = this.#semicolons.at(-1);
    if (last && this.#items.text.slice(last.end, at).trim() === "") last.end = at + 1;
    else if (this.#semicolons.length < MOST_RUNS) this.#semicolons.push({ start: at, end: at + 1 });
  }

  /** A list of selectors takes no empty member. Sass and Less take one away, and a template's tag may fill it. */
  noteCommas(first: number, scope: Scope): void {
    const items = this.#items;
    const isComma = (at: number): boolean => items.type(at) === Token.Comma && items.depth(at) === 0;
    let at = first;
    while (at < items.length && !(isComma(at) && (at === first || at === items.length - 1 || isComma(at + 1)))) at += 1;
    if (at === items.length || this.#source.written || first > 0) return;
    const label = items.tidy(0, items.length, () => false);
    const anchor = [...scope.conditions, label].join(" ");
    const span = this.#span(items.start(at), items.end(at));
    this.#sink.discards.push({ kind: "comma", anchor, label, text: ",", isDoubtful: false, ...span });
  }

  /** Says whether the item, from token `first` on, is a declaration but for its colon. A compiler refuses such a file. */
  noteDeclaration(first: number, scope: Scope): boolean {
    const items = this.#items;
    const { preprocessor, written } = this.#source;
    if (preprocessor || holdsOnlyRules(scope) || !this.#lacksColon(first)) return false;
    // The text of an object is ours, so a fault in it is a value that we cannot know.
    if (written === "object" || written === "system") return true;
    const text = items.plain(first, items.length);
    const span = this.#span(items.start(first), items.end(items.length - 1));
    this.#sink.discards.push({ kind: "declaration", ...namesOf(scope), text, isDoubtful: first > 0, ...span });
    // Its tokens are in use, and are not to be deleted before the colon is written.
    for (const [, name = ""] of text.matchAll(/var\(\s*(--[\w-]+)/gi)) this.#sink.mentions.read.push(name);
    return true;
  }

  /** What runs on from a word to a colon is a name in some syntax that is not read. */
  #lacksColon(first: number): boolean {
    const items = this.#items;
    // After a template's expression, which may have written the name, a value may begin with a number too.
    if (items.type(first) !== Token.Ident) return first > 0 && items.type(first) !== Token.Delim;
    if (items.isSpaced(first + 1)) return true;
    for (let at = first + 1; at < items.length; at += 1) if (items.type(at) === Token.Colon) return false;
    return true;
  }

  #span(start: number, end: number): Span {
    return { start: this.#source.locate(start), end: this.#source.locate(end) };
  }
}
