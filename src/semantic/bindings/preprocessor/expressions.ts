import type { Argument, Expression, Language } from "../../../syntax/css/expression.ts";
import { calculated } from "./operators.ts";
import {
  type Datum,
  isTrue,
  itemsOf,
  listed,
  mapped,
  printed,
  quantity,
  textual,
  truth,
  UNKNOWN,
  wordOf,
} from "./values.ts";

export interface Arguments {
  readonly positional: readonly Datum[];
  readonly named: ReadonlyMap<string, Datum>;
  /** It spreads something that is not known, which may fill any parameter. */
  readonly isOpen: boolean;
}

/** What the names in an expression mean where it stands. */
export interface Names {
  readonly language: Language;
  variable(name: string, namespace: string | undefined): Datum;
  call(name: string, namespace: string | undefined, args: Arguments): Datum;
}

/** The browser does the arithmetic in these. */
const CALCULATION = /^(-\w+-)?(calc|clamp|min|max)$/i;

/** Sass takes `-` and `_` in a name for one. */
export function sassName(name: string): string {
  return name.replaceAll("_", "-");
}

/** `divides` is set in parentheses and in arithmetic, where a slash is no separator. */
export function evaluate(node: Expression, names: Names, divides = false): Datum {
  switch (node.kind) {
    case "number":
      return node;
    case "text": {
      const [only, other] = node.pieces;
      if (typeof only === "string" && other === undefined && node.quote === "") return wordOf(only);
      const pieces = node.pieces.map((piece) =>
        typeof piece === "string" ? piece : printed(evaluate(piece, names), true),
      );
      return textual(pieces.join(""), node.quote);
    }
    case "variable":
      return names.variable(node.name, node.namespace);
    case "group":
      return evaluate(node.inner, names, node.inner.kind !== "list" || names.language === "less");
    case "list":
      return listed(
        node.items.map((item) => evaluate(item, names)),
        node.separator,
      );
    case "map":
      return mapped(node.entries.map(([key, value]) => [evaluate(key, names), evaluate(value, names, true)]));
    case "unary": {
      const operand = evaluate(node.operand, names, true);
      if (node.operator === "not") return operand.kind === "unknown" ? operand : truth(!isTrue(operand));
      return operand.kind === "number"
        ? quantity(operand.value * (node.operator === "-" ? -1 : 1), operand.unit)
        : UNKNOWN;
    }
    case "binary":
      return binary(node, names, divides);
    case "call":
      return call(node, names);
    default:
      return UNKNOWN;
  }
}

function binary(
  { operator, left, right }: Extract<Expression, { kind: "binary" }>,
  names: Names,
  divides: boolean,
): Datum {
  const isSass = names.language === "sass";
  const inner = divides || (isSass && operator !== "/");
  const a = evaluate(left, names, inner);
  if (operator === "and" || operator === "or") {
    if (a.kind === "unknown") return a;
    return isTrue(a) === (operator === "and") ? evaluate(right, names) : a;
  }
  const b = evaluate(right, names, inner);
  const isDivision =
    a.kind === "number" && b.kind === "number" && (divides || (isSass && [left, right].some(isComputed)));
  if (operator !== "/" || isDivision) return calculated(operator, a, b, names.language);
  // Less divides here or does not, as the build's `math` option says.
  if (!isSass && a.kind === "number" && b.kind === "number" && [left, right].some(isComputed)) return UNKNOWN;
  return textual(`${printed(a)}/${printed(b)}`);
}

function isComputed({ kind }: Expression): boolean {
  return kind !== "number";
}

function call(node: Extract<Expression, { kind: "call" }>, names: Names): Datum {
  const { name, namespace, args } = node;
  if (namespace === undefined && CALCULATION.test(name)) {
    const terms = args.map(({ value }) => termOf(value, names));
    const extreme = names.language === "sass" ? extremeOf(name, terms) : undefined;
    return extreme ?? textual(`${name}(${terms.map(({ text }) => text).join(", ")})`);
  }
  const [test, whenTrue, whenFalse] = args;
  if (name !== "if" || names.language !== "sass" || !test || !whenTrue || !whenFalse)
    return names.call(name, namespace, argumentsOf(args, names));
  const holds = isTrue(evaluate(test.value, names));
  return holds === undefined ? UNKNOWN : evaluate((holds ? whenTrue : whenFalse).value, names);
}

/** A part of a calculation: as the browser would get it, and what it comes to if the compiler can work it out. */
interface Term {
  readonly text: string;
  readonly datum: Datum;
}

function termOf(node: Expression, names: Names): Term {
  if (node.kind === "group") {
    const { text, datum } = termOf(node.inner, names);
    return { text: `(${text})`, datum };
  }
  if (node.kind !== "binary") {
    const datum = evaluate(node, names);
    return { text: printed(datum), datum };
  }
  const [left, right] = [termOf(node.left, names), termOf(node.right, names)];
  const text = `${left.text} ${node.operator} ${right.text}`;
  return { text, datum: calculated(node.operator, left.datum, right.datum, names.language) };
}

/** Sass works out `min()` and `max()` itself where the units agree, and there a bare number goes with any unit. */
function extremeOf(name: string, terms: readonly Term[]): Datum | undefined {
  const numbers = terms.flatMap(({ datum }) => (datum.kind === "number" ? datum : []));
  const units = new Set(numbers.flatMap(({ unit }) => unit || []));
  if (!/^(min|max)$/.test(name) || numbers.length < terms.length || units.size > 1) return undefined;
  return numbers.toSorted((a, b) => (name === "min" ? a.value - b.value : b.value - a.value))[0];
}

export function argumentsOf(args: readonly Argument[], names: Names): Arguments {
  const [positional, named]: [Datum[], Map<string, Datum>] = [[], new Map()];
  let isOpen = false;
  for (const { name, value, isRest } of args) {
    const datum = evaluate(value, names);
    if (name) named.set(names.language === "sass" ? sassName(name) : name, datum);
    else if (!isRest) positional.push(datum);
    else if (datum.kind === "unknown" || datum.kind === "map") isOpen = true;
    else positional.push(...(itemsOf(datum) ?? []));
  }
  return { positional, named, isOpen };
}

/** Gives each parameter its argument, or its default, which may read the parameters before it. */
export function bindParameters(
  parameters: readonly Argument[],
  { positional, named, isOpen }: Arguments,
  names: Names,
  bind: (name: string, datum: Datum) => void,
): void {
  for (const [at, { name: withDefault, value, isRest }] of parameters.entries()) {
    const written = withDefault ?? (value.kind === "variable" ? value.name : "");
    const name = names.language === "sass" ? sassName(written) : written;
    const given = isRest ? listed(positional.slice(at), ", ") : (positional[at] ?? named.get(name));
    bind(name, isOpen ? UNKNOWN : (given ?? (withDefault ? evaluate(value, names) : UNKNOWN)));
  }
}
