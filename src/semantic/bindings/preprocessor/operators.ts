import type { Language } from "../../../syntax/css/expression.ts";
import { type Datum, isKnown, keyOf, printed, type Quantity, quantity, textual, truth, UNKNOWN } from "./values.ts";

const ARITHMETIC: Readonly<Record<string, (a: number, b: number) => number | boolean>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a - b * Math.floor(a / b),
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

export function calculated(operator: string, a: Datum, b: Datum, language: Language): Datum {
  if (operator === "==" || operator === "!=") {
    const isComparable = isKnown(a) && isKnown(b) && (a.kind !== "map" || b.kind !== "map");
    return truth(isComparable ? (keyOf(a) === keyOf(b)) === (operator === "==") : undefined);
  }
  if (a.kind === "number" && b.kind === "number") {
    const [result, unit] = [ARITHMETIC[operator]?.(a.value, b.value), unitOf(operator, a, b, language)];
    if (result === undefined || unit === undefined) return UNKNOWN;
    return typeof result === "boolean" ? truth(result) : quantity(result, unit);
  }
  const isJoined = language === "sass" && operator === "+" && (a.kind === "text" || b.kind === "text");
  if (!isJoined) return UNKNOWN;
  return textual(printed(a, true) + printed(b, true), a.kind === "text" ? a.quote : b.kind === "text" ? b.quote : "");
}

/** Undefined where units would have to be converted or multiplied. */
function unitOf(operator: string, a: Quantity, b: Quantity, language: Language): string | undefined {
  if (b.unit === "") return a.unit;
  const isSass = language === "sass";
  if (a.unit === "") return isSass && operator === "/" ? undefined : b.unit;
  if (a.unit !== b.unit || (isSass && operator === "*")) return undefined;
  return isSass && operator === "/" ? "" : a.unit;
}
