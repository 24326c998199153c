import { type Color, parseColor } from "./color.ts";
import { evaluateColor } from "./color-math.ts";
import { flatten, type Part, partsOf, splitAtCommas } from "./parts.ts";

/** `color-mix()`, a relative colour or a `calc()` channel. */
const NEEDS_MATH = /color-mix\(|\(\s*from\s|(?:rgb|hsl|lch|lab|hwb)a?\([^;]{0,80}calc\(/i;

function derived(value: string): Color | undefined {
  const text = evaluateColor(value);
  return text === undefined ? undefined : parseColor(text);
}

/** The colour of a value whose variables are already written out. */
export function computeColor(value: string, scheme: "light" | "dark" = "light"): Color | undefined {
  const plain = parseColor(value);
  if (plain || !value.includes("(")) return plain;
  const [only, other] = partsOf(value);
  if (only?.type !== "function" || other) return undefined;
  const [first = [], second = []] = splitAtCommas(only.args);
  const textOf = (parts: readonly Part[]): string => value.slice(parts[0]?.start ?? 0, parts.at(-1)?.end ?? 0);
  if (only.name === "light-dark") return computeColor(textOf(scheme === "light" ? first : second), scheme);
  const [alpha] = second;
  if (only.name === "rgba" && first.length === 1 && first[0]?.type !== "number" && alpha?.type === "number") {
    // Sass's rgba($colour, $alpha).
    const base = computeColor(textOf(first), scheme);
    return base && { ...base, alpha: alpha.unit === "%" ? alpha.value / 100 : alpha.value };
  }
  const known = flatten(only.args).every((part) => part.type !== "unknown" && part.type !== "variable");
  return known && NEEDS_MATH.test(value) ? derived(value) : undefined;
}
