import { type Part, partsOf } from "./parts.ts";

export const DEFAULT_REM = 16;

const PIXELS_PER: ReadonlyMap<string, number> = new Map([
  ["px", 1],
  ["pt", 96 / 72],
  ["pc", 16],
  ["in", 96],
  ["cm", 96 / 2.54],
  ["mm", 96 / 25.4],
]);

/** CSS pixels. Undefined for a length that depends on layout, such as `em`, `%` or `vw`. */
export function pixelsOf(part: Part | undefined, rem: number = DEFAULT_REM): number | undefined {
  if (part?.type !== "number") return undefined;
  if (part.value === 0) return 0;
  const scale = part.unit === "rem" ? rem : PIXELS_PER.get(part.unit);
  return scale === undefined ? undefined : round(part.value * scale);
}

/** A value that is one length, or a `calc()` over lengths that are all known. */
export function parsePixels(value: string, rem: number = DEFAULT_REM): number | undefined {
  const [only, ...rest] = partsOf(value);
  if (!only || rest.length > 0) return undefined;
  if (only.type !== "function") return pixelsOf(only, rem);
  const result = operand(only, rem);
  return result?.isLength && Number.isFinite(result.value) ? round(result.value) : undefined;
}

interface Quantity {
  readonly value: number;
  readonly isLength: boolean;
}

function operand(part: Part | undefined, rem: number): Quantity | undefined {
  if (part?.type === "function") return part.name === "calc" || part.name === "" ? sum(part.args, rem) : undefined;
  if (part?.type === "number" && part.unit === "") return { value: part.value, isLength: false };
  const value = pixelsOf(part, rem);
  return value === undefined ? undefined : { value, isLength: true };
}

function sum(parts: readonly Part[], rem: number): Quantity | undefined {
  let total = 0;
  let term = operand(parts[0], rem);
  for (let at = 1; term && at < parts.length; at += 2) {
    const operator = parts[at];
    const next = operand(parts[at + 1], rem);
    if (!next || operator?.type !== "delim") return undefined;
    const isLength: boolean = term.isLength || next.isLength;
    if (operator.text === "*") term = { value: term.value * next.value, isLength };
    else if (operator.text === "/")
      term = { value: term.value / next.value, isLength: term.isLength && !next.isLength };
    else {
      total += term.value;
      term = { value: operator.text === "-" ? -next.value : next.value, isLength };
    }
  }
  return term && { value: total + term.value, isLength: term.isLength };
}

function round(pixels: number): number {
  return Math.round(pixels * 1000) / 1000;
}
