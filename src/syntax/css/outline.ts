import type { AtRule, Declaration, FactSink } from "../../model/facts.ts";
import type { Statement } from "../../model/program.ts";
import { Token } from "../values/scanner.ts";
import { atRuleName } from "./at-rules.ts";
import type { Items } from "./items.ts";
import type { StyleSource } from "./source.ts";

const NO_FLAGS: readonly string[] = [];

/** What a pair of braces holds, and the facts that end where it closes. */
interface OpenBody {
  readonly statements: Statement[];
  readonly ending: readonly { end: number }[];
}

/** Records the at-rules of any stylesheet, and all the statements of one that a preprocessor runs. */
export class Outline {
  readonly #source: StyleSource;
  readonly #sink: FactSink;
  readonly #items: Items;
  readonly #open: OpenBody[] = [{ statements: [], ending: [] }];

  constructor(source: StyleSource, items: Items, sink: FactSink) {
    this.#source = source;
    this.#items = items;
    this.#sink = sink;
    const { preprocessor: language, locate, text } = source;
    const body = this.#open[0]?.statements ?? [];
    if (language) sink.programs.push({ language, body, start: locate(0), end: locate(text.length) });
  }

  /** The current item is a declaration. Without `colon` it was taken by a pattern, and holds nothing to mask. */
  declare(declaration: Declaration, first = 0, colon?: number): void {
    if (!this.#source.preprocessor) return;
    const { property, value, start, end } = declaration;
    const written = colon === undefined ? { name: property, value, flags: NO_FLAGS } : this.#written(first, colon);
    const name = written.name.includes("{") || written.name.includes(".$") ? written.name : property;
    this.#add({ kind: "declaration", ...written, name, declaration, start, end });
  }

  /** The current item is an at-rule or a Less call, with no block. */
  state(first: number, conditions: readonly string[]): void {
    this.#item(first, conditions, undefined);
  }

  /** The current item opens a block. */
  open(first: number, conditions: readonly string[]): void {
    const statements: Statement[] = [];
    this.#open.push({ statements, ending: this.#item(first, conditions, statements) });
  }

  /** Opens a block whose prelude was taken by a pattern, or is a nested property. */
  openRule(prelude: string, start: number): void {
    const body: Statement[] = [];
    const rule = { kind: "rule" as const, prelude, body, start, end: this.#source.locate(this.#source.text.length) };
    this.#add(rule);
    this.#open.push({ statements: body, ending: [rule] });
  }

  close(): void {
    for (const fact of this.#open.pop()?.ending ?? []) fact.end = this.#source.locate(this.#items.terminatorAt + 1);
  }

  #add(statement: Statement): void {
    if (this.#source.preprocessor) this.#open.at(-1)?.statements.push(statement);
  }

  #written(first: number, colon: number): { name: string; value: string; flags: readonly string[] } {
    const items = this.#items;
    const flags: string[] = [];
    let last = items.length;
    while (last - 2 > colon && items.isDelim(last - 2, "!") && items.type(last - 1) === Token.Ident) {
      flags.push(items.written(last - 1));
      last -= 2;
    }
    const [name, value] = [items.uncommented(first, colon), items.uncommented(colon + 1, last)];
    return { name, value, flags: flags.length > 0 ? flags : NO_FLAGS };
  }

  #item(first: number, conditions: readonly string[], body: Statement[] | undefined): { end: number }[] {
    const items = this.#items;
    const { locate, text } = this.#source;
    const start = locate(items.start(first));
    const end = locate(body ? text.length : items.end(items.length - 1));
    if (items.type(first) !== Token.AtKeyword) {
      const rule = { kind: "rule" as const, prelude: items.uncommented(first, items.length), body, start, end };
      this.#add(rule);
      return [rule];
    }
    const name = atRuleName(items, first);
    const prelude = items.uncommented(first + 1, items.length);
    const statement = { kind: "at-rule" as const, name, prelude, body, start, end };
    const atRule: AtRule = {
      name,
      prelude: items.plain(first + 1, items.length),
      preludeStart: locate(items.start(first + 1)),
      bodyStart: body && locate(items.terminatorAt + 1),
      conditions,
      depth: this.#open.length - 1,
      start,
      end,
    };
    this.#add(statement);
    this.#sink.atRules.push(atRule);
    return [statement, atRule];
  }
}
