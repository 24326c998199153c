import { HOLE } from "../../../model/message.ts";
import { type Color, colorKey, parseColor, toHex } from "../../../syntax/values/color.ts";

/** What an expression of Sass or Less comes to. */
export type Datum =
  | Quantity
  | Text
  | { readonly kind: "color"; readonly color: Color; readonly written?: string }
  | { readonly kind: "list"; readonly items: readonly Datum[]; readonly separator: string }
  | { readonly kind: "map"; readonly entries: ReadonlyMap<string, readonly [key: Datum, value: Datum]> }
  | { readonly kind: "boolean"; readonly value: boolean }
  | { readonly kind: "null" | "unknown" };

export interface Quantity {
  readonly kind: "number";
  readonly value: number;
  readonly unit: string;
}

/** It has holes where a part is not known. */
interface Text {
  readonly kind: "text";
  readonly text: string;
  readonly quote: string;
}

export const UNKNOWN: Datum = { kind: "unknown" };
export const NULL: Datum = { kind: "null" };
const LONGEST_TEXT = 10_000;
export const MOST_ITEMS = 5_000;

export function quantity(value: number, unit = ""): Datum {
  return Number.isFinite(value) ? { kind: "number", value, unit } : UNKNOWN;
}

export function truth(value: boolean | undefined): Datum {
  return value === undefined ? UNKNOWN : { kind: "boolean", value };
}

export function textual(text: string, quote = ""): Datum {
  return text.length > LONGEST_TEXT ? UNKNOWN : { kind: "text", text, quote };
}

export function listed(items: readonly Datum[], separator: string): Datum {
  return items.length > MOST_ITEMS ? UNKNOWN : { kind: "list", items, separator };
}

export function mapped(entries: readonly (readonly [Datum, Datum])[]): Datum {
  if (entries.length > MOST_ITEMS || !entries.every(([key]) => isKnown(key))) return UNKNOWN;
  return { kind: "map", entries: new Map(entries.map((entry) => [keyOf(entry[0]), entry])) };
}

/** A word as it stands, with no quotes and no interpolation. */
export function wordOf(word: string): Datum {
  if (word === "null") return NULL;
  if (word === "true" || word === "false") return truth(word === "true");
  const color = word.includes("(") ? undefined : parseColor(word);
  return color ? { kind: "color", color, written: word } : textual(word);
}

export function isKnown(datum: Datum): boolean {
  return !printed(datum).includes(HOLE) || datum.kind === "map";
}

export function isTrue(datum: Datum): boolean | undefined {
  if (datum.kind === "unknown") return undefined;
  return datum.kind === "boolean" ? datum.value : datum.kind !== "null";
}

export function itemsOf(datum: Datum): readonly Datum[] | undefined {
  if (datum.kind === "map") return [...datum.entries.values()].map((entry) => listed(entry, " "));
  return datum.kind === "list" ? datum.items : datum.kind === "unknown" ? undefined : [datum];
}

/** Equal keys are equal values. */
export function keyOf(datum: Datum): string {
  if (datum.kind === "map") return `map ${[...datum.entries.keys()].join()}`;
  return `${datum.kind} ${datum.kind === "color" ? colorKey(datum.color) : printed(datum, true)}`;
}

/** As CSS. An interpolation drops the quotes. */
export function printed(datum: Datum, isInterpolated = false, budget = { items: MOST_ITEMS }): string {
  switch (datum.kind) {
    case "number":
      return `${Number(datum.value.toFixed(10))}${datum.unit}`;
    case "text":
      return isInterpolated ? datum.text : datum.quote + datum.text + datum.quote;
    case "color":
      return datum.written ?? printedColor(datum.color);
    case "list": {
      // Lists may hold one another many times over.
      budget.items -= datum.items.length;
      if (budget.items < 0) return HOLE;
      const items = datum.items.filter(({ kind }) => kind !== "null");
      return items.map((item) => printed(item, isInterpolated, budget)).join(datum.separator);
    }
    case "boolean":
      return String(datum.value);
    default:
      return datum.kind === "null" ? "" : HOLE;
  }
}

function printedColor(color: Color): string {
  if (color.alpha >= 1) return toHex(color);
  const channels = [color.r, color.g, color.b].map((channel) => Math.round(channel * 255));
  return `rgba(${channels.join(", ")}, ${Number(color.alpha.toFixed(10))})`;
}
