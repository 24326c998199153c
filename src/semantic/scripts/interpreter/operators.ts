import { HOLE } from "../../../model/message.ts";
import { across, isNullish, primitive, printed, type ScriptValue, type Source, truthOf, UNKNOWN } from "../values.ts";

const LONGEST_STRING = 100_000;

const NUMERIC = new Map<string, (a: number, b: number) => number | boolean>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
  ["%", (a, b) => a % b],
  ["**", (a, b) => a ** b],
  ["&", (a, b) => a & b],
  ["|", (a, b) => a | b],
  ["^", (a, b) => a ^ b],
  ["<<", (a, b) => a << b],
  [">>", (a, b) => a >> b],
  [">>>", (a, b) => a >>> b],
  ["<", (a, b) => a < b],
  ["<=", (a, b) => a <= b],
  [">", (a, b) => a > b],
  [">=", (a, b) => a >= b],
]);

/** Text that may have holes in it, as a value. */
export function textValue(text: string, at?: Source): ScriptValue {
  if (text.length > LONGEST_STRING) return UNKNOWN;
  return text.includes(HOLE) ? { kind: "unknown", text, at } : primitive(text, at);
}

export function concatenated(parts: readonly ScriptValue[], at?: Source): ScriptValue {
  return parts.reduce(
    (before, part) => across(before, (left) => across(part, (right) => textValue(printed(left) + printed(right), at))),
    primitive("", at),
  );
}

export function operate(operator: string, left: ScriptValue, right: ScriptValue, at?: Source): ScriptValue {
  return across(left, (a) => across(right, (b) => operateOnce(operator, a, b, at)));
}

function isText(value: ScriptValue): boolean {
  return value.kind === "primitive" ? typeof value.value === "string" : value.kind === "unknown" && !!value.text;
}

function operateOnce(operator: string, a: ScriptValue, b: ScriptValue, at?: Source): ScriptValue {
  if (operator === "+" && (isText(a) || isText(b))) return concatenated([a, b], at);
  if (a.kind === "unknown" || b.kind === "unknown") return UNKNOWN;
  if (/^[=!]==?$/.test(operator)) {
    const isEqual = areEqual(a, b, operator.length === 2);
    return isEqual === undefined ? UNKNOWN : primitive(isEqual === operator.startsWith("="));
  }
  if (operator === "in" && a.kind === "primitive" && b.kind === "object") {
    const member = b.members.get(String(a.value));
    if (member) return member.kind === "choice" ? UNKNOWN : primitive(true);
    return b.rest ? UNKNOWN : primitive(false);
  }
  const numeric = NUMERIC.get(operator);
  if (!numeric || a.kind !== "primitive" || b.kind !== "primitive" || (isText(a) && isText(b))) return UNKNOWN;
  return primitive(numeric(Number(a.value), Number(b.value)), at);
}

function areEqual(a: ScriptValue, b: ScriptValue, isLoose: boolean): boolean | undefined {
  if (isLoose && (isNullish(a) || isNullish(b))) return isNullish(a) && isNullish(b);
  if (a.kind !== "primitive" || b.kind !== "primitive") return a === b;
  return isLoose && typeof a.value !== typeof b.value ? undefined : a.value === b.value;
}

export function operateOn(operator: string, operand: ScriptValue, at: Source): ScriptValue {
  return across(operand, (value) => {
    if (operator === "void") return primitive(undefined);
    if (value.kind === "unknown") return UNKNOWN;
    if (operator === "!") return primitive(!truthOf(value));
    if (operator === "typeof")
      return primitive(
        value.kind === "primitive" ? typeof value.value : value.kind === "function" ? "function" : "object",
      );
    if (value.kind !== "primitive" || (operator !== "-" && operator !== "+")) return UNKNOWN;
    return primitive(operator === "-" ? -Number(value.value) : Number(value.value), at);
  });
}
