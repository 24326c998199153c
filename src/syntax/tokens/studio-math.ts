const DEEPEST_NESTING = 50;
const QUANTITY = /(?<![\w.#])(\d+\.?\d*|\.\d+)([a-z]+|%)?/gi;
const FUNCTIONS: ReadonlyMap<string, (...args: number[]) => number> = new Map([
  ["", (value: number): number => value],
  ["round", Math.round],
  ["floor", Math.floor],
  ["ceil", Math.ceil],
  ["abs", Math.abs],
  ["sqrt", Math.sqrt],
  ["min", Math.min],
  ["max", Math.max],
  ["roundTo", (value: number, digits = 0): number => Math.round(value * 10 ** digits) / 10 ** digits],
]);

/** Tokens Studio's arithmetic, as in `roundTo(8px * 1.25)`. Undefined for any other text, and for mixed units. */
export function evaluateMath(text: string): string | undefined {
  const units = new Set([...text.matchAll(QUANTITY)].flatMap(([, , unit]) => unit ?? []));
  // `0 -1` is two values, and no subtraction.
  if (units.size > 1 || /[\w%)]\s+-[\d.]/.test(text)) return undefined;
  const expression = new Expression(text.replace(QUANTITY, "$1").match(/[\d.]+|[a-z]*\(|\S/gi) ?? []);
  const value = expression.value();
  return Number.isFinite(value) ? `${Number(value.toFixed(4))}${[...units].join("")}` : undefined;
}

/** What does not parse comes to NaN. */
class Expression {
  readonly #tokens: readonly string[];
  #at = 0;
  #depth = 0;

  constructor(tokens: readonly string[]) {
    this.#tokens = tokens;
  }

  value(): number {
    const value = this.#sum();
    return this.#at === this.#tokens.length ? value : Number.NaN;
  }

  #take(token: string): boolean {
    if (this.#tokens[this.#at] !== token) return false;
    this.#at += 1;
    return true;
  }

  #sum(): number {
    let value = this.#product();
    for (;;) {
      if (this.#take("+")) value += this.#product();
      else if (this.#take("-")) value -= this.#product();
      else return value;
    }
  }

  #product(): number {
    let value = this.#power();
    for (;;) {
      if (this.#take("*")) value *= this.#power();
      else if (this.#take("/")) value /= this.#power();
      else return value;
    }
  }

  #power(): number {
    if (this.#depth > DEEPEST_NESTING) return Number.NaN;
    this.#depth += 1;
    const base = this.#take("-") ? -this.#power() : this.#operand();
    const value = this.#take("^") ? base ** this.#power() : base;
    this.#depth -= 1;
    return value;
  }

  #operand(): number {
    const token = this.#tokens[this.#at] ?? "?";
    this.#at += 1;
    if (!token.endsWith("(")) return Number(token);
    const args = [this.#sum()];
    while (this.#take(",")) args.push(this.#sum());
    const apply = FUNCTIONS.get(token.slice(0, -1));
    return apply && this.#take(")") ? apply(...args) : Number.NaN;
  }
}
