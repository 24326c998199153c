import { emptyFacts, type FactSink, mixinAt } from "../../model/facts.ts";
import { code, HOLE, plural } from "../../model/message.ts";
import { Allowance } from "../limits.ts";
import { scanMentions } from "../mentions.ts";
import { isCustom, isVariable } from "../values/properties.ts";
import { Token } from "../values/scanner.ts";
import { LONGEST_SELECTOR } from "../values/selector.ts";
import { atRuleScope, noteMixin, readStatement, templateScope } from "./at-rules.ts";
import { colonOf, propertyNamed, propertyOf, readDeclaration, runsIntoBlock, themeColonOf } from "./declaration.ts";
import { Discards } from "./discards.ts";
import { Items, MOST_PROBLEMS, type Terminator } from "./items.ts";
import { MOST_SELECTORS, resolveSelectors } from "./nesting.ts";
import { Outline } from "./outline.ts";
import { PLAIN_DECLARATION, PLAIN_PRELUDE } from "./plain.ts";
import { holdsOnlyRules, innerScope, openBlock, rootScope, type Scope } from "./scope.ts";
import type { StyleSource } from "./source.ts";

const DEEPEST_NESTING = 200;
/** The tokens of a longer item count against a limit, so it is left to the tokenizer. */
const SHORT_ITEM = 250;

/** Reads a stylesheet, or a declaration list, into blocks. It never throws, and reads on past what it reports. */
export function readStyles(source: StyleSource, sink: FactSink): void {
  new StyleReader(source, sink).read();
}

/** Text with no colon is most often no list of declarations, so nothing is taken from it but those that it may have meant. */
export function readColonless(source: StyleSource, sink: FactSink): void {
  const own = emptyFacts();
  readStyles(source, own);
  for (const discard of own.discards) sink.discards.push({ ...discard, isDoubtful: true });
}

class StyleReader {
  readonly #source: StyleSource;
  readonly #sink: FactSink;
  readonly #items: Items;
  readonly #outline: Outline;
  readonly #discards: Discards;
  readonly #outer: Scope[] = [];
  readonly #rules = new Allowance(300_000, "rules");
  readonly #statements = new Allowance(1_000_000, "declarations");
  readonly #anchors = new Allowance(50_000_000, "characters of selectors once its nesting is written out");
  readonly #longValues = new Allowance(1_000_000, "tokens in long values and selectors");
  readonly #variables = new Allowance(200_000, "definitions of variables");
  readonly #imports = new Allowance(10_000, "imports");
  #scope: Scope;

  constructor(source: StyleSource, sink: FactSink) {
    this.#source = source;
    this.#sink = sink;
    this.#items = new Items(source);
    this.#outline = new Outline(source, this.#items, sink);
    this.#discards = new Discards(source, this.#items, sink);
    this.#scope = rootScope(source, sink);
  }

  read(): void {
    const items = this.#items;
    let terminator: Terminator;
    for (;;) {
      if (!this.#source.isTokenized && !this.#discards.awaitsRule && this.#readPlainItem()) continue;
      terminator = items.next(this.#outer.length === 0);
      this.#noteInterpolations();
      this.#discards.noteSemicolons(terminator === ";", this.#scope);
      if (items.terminatorAt - items.start(0) > SHORT_ITEM)
        this.#longValues.use(items.length, this.#source.locate(items.start(0)));
      if (terminator === "{") this.#rules.use(1, this.#source.locate(items.start(0)));
      // Each word of an `@apply` is a declaration.
      else if (items.length > 0)
        this.#statements.use(items.type(0) === Token.AtKeyword ? items.length : 1, this.#source.locate(items.start(0)));
      if (terminator !== "{") this.#statement();
      else if (this.#outer.length < DEEPEST_NESTING) this.#enter(this.#scopeOfPrelude(this.#skipLeadingHoles(true)));
      else {
        this.#report(items.terminatorAt, `rules nest more than ${DEEPEST_NESTING} deep, so the rest was not read`);
        break;
      }
      if (terminator === "}") this.#close();
      if (terminator === "end") break;
    }
    const unclosed = this.#outer[1] ?? (this.#outer.length > 0 ? this.#scope : undefined);
    for (const { start, reason } of items.problems)
      this.#sink.problems.push({ start: this.#source.locate(start), reason });
    if (unclosed && terminator === "end" && !items.endedEarly) {
      this.#sink.problems.push({ start: unclosed.start, reason: "a block is never closed" });
    }
  }

  /** Says whether the next item was one. */
  #readPlainItem(): boolean {
    return holdsOnlyRules(this.#scope) ? this.#readPlainPrelude() : this.#readPlainDeclaration();
  }

  #readPlainDeclaration(): boolean {
    const match = this.#items.peek(PLAIN_DECLARATION);
    if (!match || this.#scope.prefix !== "") return false;
    const { 1: name = "", 2: colon = "", 3: spaced = "", 4: flag = "", index } = match;
    if (name.length + colon.length + spaced.length > SHORT_ITEM) return false;
    const value = spaced.trimEnd();
    const { locate } = this.#source;
    const from = this.#items.text.indexOf(name, index);
    const at = from + name.length + colon.length;
    const [start, valueStart, valueEnd] = [locate(from), locate(at), locate(at + value.length)];
    const property = isCustom(name) ? name : propertyNamed(name);
    this.#statements.use(1, start);
    if (isCustom(name)) this.#variables.use(1, start);
    const declaration = {
      property,
      value,
      valueStart: valueEnd - valueStart === value.length ? valueStart : -1,
      important: flag !== "",
      start,
      end: flag === "" ? valueEnd : locate(at + spaced.length + flag.length),
    };
    this.#scope.declarations.push(declaration);
    this.#outline.declare(declaration);
    this.#items.skipTo(PLAIN_DECLARATION.lastIndex);
    return true;
  }

  #readPlainPrelude(): boolean {
    const outer = this.#scope;
    const match =
      outer.selectors.length === 0 && this.#outer.length < DEEPEST_NESTING && this.#items.peek(PLAIN_PRELUDE);
    if (!match) return false;
    const { 1: written = "", 2: brace = "" } = match;
    if (written.length > SHORT_ITEM) return false;
    const end = PLAIN_PRELUDE.lastIndex;
    const start = this.#source.locate(end - brace.length - written.length);
    this.#rules.use(1, start);
    const selectors = written.includes(",") ? written.split(/,\s*/) : [written];
    this.#outline.openRule(written, start);
    this.#enter(innerScope(outer, start, { kind: outer.kind === "keyframes" ? "keyframe" : "style", selectors }));
    this.#items.skipTo(end);
    return true;
  }

  #report(index: number, reason: string): void {
    if (this.#sink.problems.length < MOST_PROBLEMS)
      this.#sink.problems.push({ start: this.#source.locate(index), reason });
  }

  #noteInterpolations(): void {
    const { interpolations, text } = this.#items;
    for (let at = 0; at < interpolations.length; at += 2) {
      scanMentions(text.slice(interpolations[at], interpolations[at + 1]), this.#sink);
    }
  }

  #close(): void {
    const outer = this.#outer.pop();
    if (outer) {
      this.#scope = outer;
      this.#outline.close();
    } else this.#report(this.#items.terminatorAt, "a brace closes no block");
  }

  #enter(opened: Scope): void {
    const scope = this.#withinLimits(opened);
    const sharesBlock = scope.declarations === this.#scope.declarations;
    if (scope.kind !== "sheet" && scope.kind !== "keyframes" && !sharesBlock) {
      openBlock(scope, scope.kind, this.#source, this.#sink);
    }
    this.#outer.push(this.#scope);
    this.#scope = scope;
  }

  /** A selector or a condition that is too long to be read counts as unknown. */
  #withinLimits(scope: Scope): Scope {
    const { selectors, conditions, prefix, start } = scope;
    let [total, longest] = [prefix.length, 0];
    for (const { length } of conditions.length === 0 ? selectors : selectors.concat(conditions)) {
      total += length;
      longest = Math.max(longest, length);
    }
    this.#anchors.use(total, start);
    if (longest <= LONGEST_SELECTOR) return scope;
    const reason = `it has a selector or a condition of more than ${plural(LONGEST_SELECTOR, "character")}, which is not read`;
    this.#sink.gaps.push({ start, reason });
    const known = (text: string): string => (text.length > LONGEST_SELECTOR ? HOLE : text);
    return { ...scope, selectors: selectors.map(known), conditions: conditions.map(known) };
  }

  #scopeOfPrelude(first: number): Scope {
    const items = this.#items;
    const outer = this.#scope;
    const { dialect, locate } = this.#source;
    const start = locate(items.start(first));
    if (items.opensArgument) {
      if (!items.damaged) noteMixin(items, first, outer, this.#source);
      this.#outline.openRule("&", start);
      return templateScope(
        outer,
        start,
        items.damaged ? "(ruleset)" : items.plain(first, first + 2).replace(/\($/, ""),
      );
    }
    const colon = dialect === "css" ? -1 : colonOf(items, first, dialect);
    if (dialect === "scss" && colon !== -1 && (colon === items.length - 1 || items.isSpaced(colon + 1))) {
      if (colon < items.length - 1) this.#declare(first, colon);
      this.#outline.openRule("&", start);
      const prefix = `${outer.prefix}${propertyOf(items, first, colon)}-`;
      return innerScope(outer, start, { prefix, declarations: outer.declarations });
    }
    this.#outline.open(first, outer.conditions);
    if (dialect === "less" && (colon === items.length - 1 || this.#isLessMixin(first))) {
      return templateScope(outer, start, items.plain(first, first + 2).replace(/[(:]$/, ""));
    }
    if (items.type(first) === Token.AtKeyword) return atRuleScope(items, first, outer, start, this.#sink);
    const parents = outer.kind === "keyframes" ? [] : outer.selectors;
    const selectors = resolveSelectors(items, first, items.length, parents);
    if (!selectors) this.#report(items.start(first), `nesting expands this rule past ${MOST_SELECTORS} selectors`);
    if (dialect === "css" && (this.#startsLineComment(first) || runsIntoBlock(items, first))) this.#discard(first);
    const kind = outer.kind === "keyframes" ? "keyframe" : outer.kind === "template" ? "template" : "style";
    if (dialect === "css") this.#discards.noteCommas(first, outer);
    // A script writes the backslash of an escape twice.
    const cooked = this.#source.written ? selectors?.map((each) => each.replaceAll("\\\\", "\\")) : selectors;
    return innerScope(outer, start, { kind, selectors: cooked ?? [HOLE] });
  }

  #isLessMixin(first: number): boolean {
    const items = this.#items;
    const next = items.type(first + 1);
    return items.type(first) === Token.Hash
      ? next === Token.OpenParen
      : items.isDelim(first, ".") && next === Token.Function;
  }

  #startsLineComment(first: number): boolean {
    return this.#items.isDelim(first, "/") && this.#items.isDelim(first + 1, "/");
  }

  #statement(): void {
    const items = this.#items;
    if (items.length === 0 || items.damaged) return;
    const first = this.#skipLeadingHoles(false);
    if (first === items.length) return;
    const { dialect } = this.#source;
    const plain = colonOf(items, first, dialect);
    const colon = plain === -1 && this.#scope.kind === "theme" ? themeColonOf(items, first) : plain;
    const isLessCall = dialect === "less" && /^[.#&]/.test(items.written(first));
    if (colon !== -1) this.#declare(first, colon);
    else if (items.type(first) === Token.AtKeyword) {
      this.#outline.state(first, this.#scope.conditions);
      const before = this.#sink.imports.length;
      readStatement(items, first, this.#scope, this.#source, this.#sink);
      this.#imports.use(this.#sink.imports.length - before, this.#source.locate(items.start(first)));
    } else if (isLessCall || (dialect === "less" && items.type(first) === Token.Function)) {
      scanMentions(items.plain(first, items.length), this.#sink);
      this.#outline.state(first, this.#scope.conditions);
      noteMixin(items, first, this.#scope, this.#source);
    } else if (!items.plain(first, items.length).includes(HOLE) && !this.#discards.noteDeclaration(first, this.#scope))
      this.#discard(first);
  }

  #declare(first: number, colon: number): void {
    const scope = this.#scope;
    const declaration = readDeclaration(this.#items, first, colon, scope.prefix, this.#source);
    if (isVariable(declaration.property)) this.#variables.use(1, declaration.start);
    if (holdsOnlyRules(scope)) {
      const { property } = declaration;
      if (
        !(isVariable(property) || property.includes(".$")) ||
        (property.startsWith("--") && this.#source.dialect === "css")
      ) {
        this.#report(this.#items.start(first), `${code(property)} stands outside any rule, so a browser discards it`);
        return;
      }
      if (!scope.declarations.findLast((known) => isVariable(known.property))) {
        openBlock(scope, "file", this.#source, this.#sink);
      }
    }
    scope.declarations.push(declaration);
    this.#outline.declare(declaration, first, colon);
  }

  #discard(first: number): void {
    const items = this.#items;
    const reason = this.#startsLineComment(first)
      ? "`//` does not start a comment in CSS, so a browser discards what follows it"
      : `${code(items.plain(first, items.length), 40)} is neither a declaration nor a rule`;
    this.#report(items.start(first), reason);
  }

  /**
   * A template expression that stands alone, such as `${mixin}` or `{% if %}`, needs no semicolon after it.
   * Returns the index of the item's first token of its own.
   */
  #skipLeadingHoles(beforeBrace: boolean): number {
    const items = this.#items;
    let first = 0;
    for (; first < items.length && items.text[items.start(first)] === HOLE; first += 1) {
      const next = items.type(first + 1);
      const gap = items.text.slice(items.end(first), items.start(first + 1));
      const alone = beforeBrace
        ? gap.includes("\n") && next !== Token.End && next !== Token.Comma
        : next !== Token.Colon && (gap !== "" || next === Token.End);
      if (!alone || /[^\ue000]/.test(items.written(first))) break;
      const [start, end] = [this.#source.locate(items.start(first)), this.#source.locate(items.end(first))];
      this.#scope.declarations.push(mixinAt(HOLE, { start, end }));
    }
    return first;
  }
}
