// The grammar takes any operands in a math function. CSS Values 4 §10.8 and §10.9 do not.
import { code } from "../../model/message.ts";
import { type FunctionPart, flatten, isDelim, type Part, partsOf, splitAtCommas } from "../../syntax/values/parts.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import type { Grammar } from "./grammar.ts";

/** The power of each dimension. A plain number has none. */
type MathType = Readonly<Record<string, number>>;

/** What to do about a fault. Undefined stands for a type that cannot be known. */
type Typed = MathType | string | undefined;

const MATH = /^(calc|min|max|clamp)$/;
const CONSTANT = /^(e|pi|-?infinity|nan)$/;
const LONGEST_SUM = 400;
/** A percentage takes the dimension of what it is added to. Each has a literal that stands for its values. */
const LITERALS: Readonly<Record<string, string>> = { percent: "1%", length: "1px", angle: "1deg", time: "1s" };
const UNLIKE = "give every term a unit of the same kind, zero too";

const isSign = (part: Part | undefined): boolean => isDelim(part, "+") || isDelim(part, "-");
const spell = (type: MathType): string =>
  Object.entries(type)
    .filter(([, power]) => power !== 0)
    .map(([dimension, power]) => (power === 1 ? dimension : `${dimension}^${power}`))
    .sort()
    .join(" ");

/** The math functions that stand in no other. */
function outermostIn(parts: readonly Part[]): FunctionPart[] {
  return parts.flatMap((part) =>
    part.type !== "function" ? [] : MATH.test(part.name) ? part : outermostIn(part.args),
  );
}

/** The arguments of math functions, and what stands in parentheses inside those. */
function sumsIn(parts: readonly Part[], isInMath = false): (readonly Part[])[] {
  return parts.flatMap((part) => {
    if (part.type !== "function") return [];
    const isSum = MATH.test(part.name) || (isInMath && part.name === "");
    return [...(isSum ? [part.args] : []), ...sumsIn(part.args, isSum)];
  });
}

/** With no spaces `100%-4px` is two numbers, and `100vh-4px` is one whose unit is `vh-4px`. */
function isCramped(part: Part, at: number, parts: readonly Part[]): boolean {
  const [before, after] = [parts[at - 1], parts[at + 1]];
  if (isSign(part)) return before?.end === part.start || after?.start === part.end;
  return (
    part.type === "number" && (part.unit.includes("-") || before?.type === "number" || before?.type === "function")
  );
}

export function hasCrampedSum(value: string): boolean {
  const sums = value.length <= LONGEST_SUM ? sumsIn(partsOf(value)) : [];
  // Of two numbers with a space between them, the first may stand for a variable that holds the operator.
  const isSigned = ({ start, end }: Part): boolean => /\S[+-]|^ [+-]$/.test(value.slice(start - 1, end));
  return sums.some((parts) => parts.some((part, at) => isSigned(part) && isCramped(part, at, parts)));
}

/** Works out the type of a calculation, with a percentage taken for one dimension. */
class Typing {
  readonly #grammar: Grammar;
  readonly #percent: string;

  constructor(grammar: Grammar, percent: string) {
    this.#grammar = grammar;
    this.#percent = percent;
  }

  ofFunction({ name, args }: FunctionPart): Typed {
    const sums = splitAtCommas(args);
    if (name === "clamp" && sums.length !== 3) return `give ${code("clamp()")} three values, with commas between them`;
    if (/^(calc)?$/.test(name) && sums.length > 1) return "put an operator in place of the comma";
    const isBound = ([first, more]: readonly Part[]): boolean =>
      more !== undefined || first?.type !== "ident" || first.name !== "none";
    return this.#common((name === "clamp" ? sums.filter(isBound) : sums).map((sum) => this.#ofSum(sum)));
  }

  #common(terms: readonly Typed[]): Typed {
    const fault = terms.find((term) => typeof term === "string");
    const types = terms.filter((term) => typeof term === "object");
    return fault ?? (new Set(types.map(spell)).size > 1 ? UNLIKE : types[0]);
  }

  #ofSum(parts: readonly Part[]): Typed {
    const products: Part[][] = [[]];
    for (const part of parts) isSign(part) ? products.push([]) : products.at(-1)?.push(part);
    return this.#common(products.map((product) => this.#ofProduct(product)));
  }

  #ofProduct(parts: readonly Part[]): Typed {
    const isOperator = (part: Part): boolean => isDelim(part, "*") || isDelim(part, "/");
    if (parts.length % 2 === 0 || parts.some((part, at) => isOperator(part) !== (at % 2 === 1)))
      return "put one operator between each two values";
    const product: Record<string, number> = {};
    let isKnown = true;
    for (const [at, part] of parts.entries()) {
      const factor = at % 2 === 0 ? this.#ofValue(part) : {};
      if (typeof factor === "string") return factor;
      isKnown &&= factor !== undefined;
      for (const [dimension, power] of Object.entries(factor ?? {}))
        product[dimension] = (product[dimension] ?? 0) + (isDelim(parts[at - 1], "/") ? -power : power);
    }
    return isKnown ? product : undefined;
  }

  #ofValue(part: Part): Typed {
    if (part.type === "function") return part.name === "" || MATH.test(part.name) ? this.ofFunction(part) : undefined;
    if (part.type === "ident") {
      if (isCustom(part.text)) return `read the variable with ${code(`var(${part.text})`)}`;
      if (CONSTANT.test(part.name)) return {};
      return this.#grammar.isKeyword(part.name) ? `write a number in place of ${code(part.text)}` : undefined;
    }
    if (part.type !== "number") return undefined;
    if (part.unit === "") return {};
    const dimension = part.unit === "%" ? this.#percent : this.#grammar.dimensionOf(part.unit);
    if (dimension && dimension !== "flex") return { [dimension]: 1 };
    return /^(.+)\1$/.test(part.unit)
      ? `take one unit off ${code(`${part.value}${part.unit}`)}`
      : `write a unit that a calculation takes in place of ${code(part.unit)}`;
  }
}

/** What to do about a calculation that the browser cannot work out, or whose result the property does not take. */
export function mathFault(
  property: string,
  value: string,
  parts: readonly Part[],
  grammar: Grammar,
): string | undefined {
  const cramped = sumsIn(parts).find((sum) => sum.some(isCramped));
  if (cramped)
    return /[+-]/.test(value.slice(cramped[0]?.start, cramped.at(-1)?.end))
      ? `put a space on both sides of ${code("+")} and ${code("-")}`
      : "put a comma or an operator between its numbers";
  for (const part of outermostIn(parts)) {
    const written = flatten(part.args).map((each) => each.type === "number" && grammar.dimensionOf(each.unit));
    const meanings = Object.keys(LITERALS).filter((each) => each === "percent" || written.includes(each));
    const results = meanings.map((percent) => new Typing(grammar, percent).ofFunction(part));
    const types = results.filter((result) => typeof result !== "string");
    if (types.length === 0) return (results.find((result) => result !== UNLIKE) as string | undefined) ?? UNLIKE;
    const isTaken = (type: MathType | undefined): boolean => {
      const kind = type && spell(type);
      if (kind === undefined || !/^(|percent|length|angle|time)$|[ ^]/.test(kind)) return true;
      const literal = kind === "" ? "1" : LITERALS[kind];
      return (
        literal !== undefined && grammar.accepts(property, value.slice(0, part.start) + literal + value.slice(part.end))
      );
    };
    // Sass makes a plain zero of a product with zero, and a property that drops it is as a rule zero too.
    const mayBeZero = /(?<![\w.])0(?![\w.%])/.test(value.slice(part.start, part.end));
    if (!mayBeZero && !types.some(isTaken) && grammar.accepts(property, value))
      return types.some((type) => type && spell(type) === "")
        ? "give one of its numbers a unit"
        : `keep the unit on one factor, so that the result is one that ${code(property)} takes`;
  }
  return undefined;
}
