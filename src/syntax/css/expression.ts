/** The expressions of Sass and Less. */

export type Expression =
  | { readonly kind: "number"; readonly value: number; readonly unit: string }
  /** A word, a colour or a string, with its interpolations. */
  | { readonly kind: "text"; readonly pieces: readonly (string | Expression)[]; readonly quote: string }
  | { readonly kind: "variable"; readonly name: string; readonly namespace: string | undefined }
  | { readonly kind: "call"; readonly name: string; readonly namespace: string | undefined; readonly args: Argument[] }
  | { readonly kind: "binary"; readonly operator: string; readonly left: Expression; readonly right: Expression }
  | { readonly kind: "unary"; readonly operator: string; readonly operand: Expression }
  | { readonly kind: "list"; readonly items: readonly Expression[]; readonly separator: " " | ", " }
  | { readonly kind: "map"; readonly entries: readonly (readonly [Expression, Expression])[] }
  | { readonly kind: "group"; readonly inner: Expression }
  | { readonly kind: "unread" };

/** An argument of a call, or a parameter with its default. */
export interface Argument {
  readonly name: string | undefined;
  readonly value: Expression;
  readonly isRest: boolean;
  readonly isDefault: boolean;
}

export type Language = "sass" | "less";

export const UNREAD: Expression = { kind: "unread" };
const DEEPEST = 60;
const MOST_TERMS = 500;
const OPERATORS: readonly RegExp[] = [/or\b/y, /and\b/y, /[=!]=/y, /[<>]=?/y, /[+-]/y, /[*/%]/y];
const SPACE = /\s*/y;
const NUMBER = /[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?/iy;
const UNIT = /%|[a-z]+/iy;
const WORD = /(?:[\w\u0080-\udfff\uf900-\uffff-]|\\.)+/y;
const PLAIN_URL = /url\((?!\s*["'$@])[^()#@]*\)/iy;
const ENDS_LIST = /[),:;\]}]|\.\.\.|!(?!=)|$/y;

class Unreadable extends Error {}

/** `unread` for what does not parse. */
export function parseExpression(text: string, language: Language): Expression {
  return new Parser(text, language).whole((parser) => parser.commaList()) ?? UNREAD;
}

/** The inside of the parentheses of a call, or of a definition. */
export function parseArguments(text: string, language: Language): Argument[] | undefined {
  return new Parser(text, language).whole((parser) => parser.arguments());
}

/** A name, a selector or a custom property's value: text as it stands, but for its interpolations. */
export function parseInterpolated(text: string, language: Language): Expression {
  return new Parser(text, language).whole((parser) => parser.text(/(?:[^#@]|[#@](?!\{))+/y, "")) ?? UNREAD;
}

class Parser {
  readonly #source: string;
  readonly #isSass: boolean;
  readonly #variable: RegExp;
  #at = 0;
  #depth = 0;

  constructor(source: string, language: Language) {
    this.#source = source;
    this.#isSass = language === "sass";
    this.#variable = this.#isSass ? /(?:([a-zA-Z_][\w-]*)\.)?(\$[\w-]+)/y : /()(@[\w-]+)/y;
  }

  whole<T>(read: (parser: Parser) => T): T | undefined {
    try {
      const result = read(this);
      this.#take(SPACE);
      return this.#at === this.#source.length ? result : undefined;
    } catch (error) {
      if (error instanceof Unreadable) return undefined;
      throw error;
    }
  }

  #peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#source);
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    const match = this.#peek(pattern);
    this.#at += match?.[0].length ?? 0;
    return match;
  }

  #accept(mark: string): boolean {
    this.#take(SPACE);
    const isThere = this.#source.startsWith(mark, this.#at);
    if (isThere) this.#at += mark.length;
    return isThere;
  }

  #expect(mark: string): void {
    if (!this.#accept(mark)) throw new Unreadable();
  }

  #endsList(): boolean {
    this.#take(SPACE);
    return this.#peek(ENDS_LIST) !== null;
  }

  commaList(first: Expression = this.#spaceList()): Expression {
    if (!this.#accept(",")) return first;
    const items = [first];
    do if (!this.#endsList()) items.push(this.#spaceList());
    while (this.#accept(","));
    return { kind: "list", items, separator: ", " };
  }

  #spaceList(): Expression {
    const items = [this.#binary(0)];
    while (!this.#endsList()) items.push(this.#binary(0));
    return items.length === 1 ? (items[0] as Expression) : { kind: "list", items, separator: " " };
  }

  #binary(level: number): Expression {
    const pattern = OPERATORS[level];
    if (!pattern) return this.#unary();
    let left = this.#binary(level + 1);
    for (let terms = 0; terms < MOST_TERMS; terms += 1) {
      const from = this.#at;
      const isSpaced = this.#take(SPACE)?.[0] !== "";
      const operator = this.#take(pattern)?.[0];
      if (operator === undefined || (isSpaced && this.#isSign(operator))) {
        this.#at = from;
        return left;
      }
      left = { kind: "binary", operator, left, right: this.#binary(level + 1) };
    }
    throw new Unreadable();
  }

  /** `0 -4px` is a list. Sass, unlike Less, subtracts in `0 -$gap`. */
  #isSign(operator: string): boolean {
    if (operator !== "-" && (operator !== "+" || this.#isSass)) return false;
    return this.#peek(this.#isSass ? /[\s$(]|[\w-]+\.\$/y : /\s/y) === null;
  }

  #unary(): Expression {
    this.#take(SPACE);
    this.#depth += 1;
    if (this.#depth > DEEPEST) throw new Unreadable();
    const [operator] =
      this.#take(/[+-](?=[$@(]|[a-zA-Z][\w-]*\.)|not\b(?!-)/y) ?? ((this.#isSass && this.#take(/-(?=\s+[$(])/y)) || []);
    const result: Expression = operator ? { kind: "unary", operator, operand: this.#unary() } : this.#primary();
    this.#depth -= 1;
    return result;
  }

  #primary(): Expression {
    const number = this.#take(NUMBER);
    if (number) return { kind: "number", value: Number(number[0]), unit: this.#take(UNIT)?.[0] ?? "" };
    const variable = this.#take(this.#variable);
    if (variable) return { kind: "variable", name: variable[2] ?? "", namespace: variable[1] || undefined };
    if (this.#accept("(")) return this.#group();
    const plain = this.#take(PLAIN_URL) ?? this.#take(/#[\da-f]{3,8}\b/iy);
    if (plain) return { kind: "text", pieces: [plain[0]], quote: "" };
    const quote = this.#take(/~?["']/y)?.[0];
    if (quote) return this.#string(quote);
    const call = this.#take(/(?:([a-zA-Z_][\w-]*)\.)?([a-zA-Z_-][\w-]*)\(/y);
    if (!call) return this.text(WORD, "");
    const args = this.arguments();
    this.#expect(")");
    return { kind: "call", name: call[2] ?? "", namespace: call[1], args };
  }

  /** Less's `~"…"` loses its quotes. */
  #string(opening: string): Expression {
    const quote = opening.slice(-1);
    const inside = quote === '"' ? /(?:[^"\\#@]|\\.|[#@](?!\{))+/y : /(?:[^'\\#@]|\\.|[#@](?!\{))+/y;
    const text = this.text(inside, opening === quote ? quote : "", true);
    this.#expect(quote);
    return text;
  }

  text(run: RegExp, quote: string, mayBeEmpty = false): Expression {
    const pieces: (string | Expression)[] = [];
    for (let piece = this.#piece(run); piece !== undefined; piece = this.#piece(run)) pieces.push(piece);
    if (pieces.length === 0 && !mayBeEmpty) throw new Unreadable();
    return { kind: "text", pieces, quote };
  }

  #piece(run: RegExp): string | Expression | undefined {
    const name = this.#isSass ? undefined : this.#take(/@\{([\w-]+)\}/y)?.[1];
    if (name) return { kind: "variable", name: `@${name}`, namespace: undefined };
    if (!this.#isSass || !this.#take(/#\{/y)) return this.#take(run)?.[0];
    const inner = this.commaList();
    this.#expect("}");
    return inner;
  }

  #group(): Expression {
    if (this.#accept(")")) return { kind: "list", items: [], separator: ", " };
    const first = this.#spaceList();
    if (!this.#accept(":")) {
      const inner = this.commaList(first);
      this.#expect(")");
      return { kind: "group", inner };
    }
    const entries: [Expression, Expression][] = [[first, this.#spaceList()]];
    while (this.#accept(",") && !this.#endsList()) {
      const key = this.#spaceList();
      this.#expect(":");
      entries.push([key, this.#spaceList()]);
    }
    this.#expect(")");
    return { kind: "map", entries };
  }

  arguments(): Argument[] {
    const args: Argument[] = [];
    while (!this.#endsList()) {
      const name = this.#take(/([$@][\w-]+)\s*:/y)?.[1];
      const value = this.#spaceList();
      args.push({ name, value, isRest: this.#accept("..."), isDefault: this.#accept("!default") });
      if (!this.#accept(",") && !this.#accept(";")) break;
    }
    return args;
  }
}
