import type { Category } from "../../semantic/tokens/categories.ts";
import { pixelsOf } from "../../syntax/values/length.ts";
import { fontShorthandSize } from "../../syntax/values/literals.ts";
import { isDelim, type Part, partsOf } from "../../syntax/values/parts.ts";
import type { Quantity } from "./divergence.ts";

export interface Written extends Quantity {
  readonly text: string;
}

/** Past this, a bare line height is React Native's, in pixels. */
const LARGEST_RATIO = 4;

function quantityOf(part: Part, category: Category, rem: number): Quantity | undefined {
  if (part.type !== "number") return undefined;
  const { value, unit } = part;
  // Points and millimetres are for paper.
  const pixels = unit === "px" || unit === "rem" ? pixelsOf(part, rem) : undefined;
  const length = pixels === undefined ? undefined : { category, value: pixels, inPixels: true };
  switch (category) {
    case "font-weight":
    case "z-index":
      return unit === "" ? { category, value } : undefined;
    case "opacity":
      return unit === "" || unit === "%" ? { category, value: unit === "%" ? value / 100 : value } : undefined;
    case "line-height":
      if (unit === "" || unit === "em") return { category, value, inPixels: unit === "" && value > LARGEST_RATIO };
      return unit === "%" ? { category, value: value / 100 } : length;
    case "letter-spacing":
      return unit === "em" ? { category, value } : length;
    case "spacing":
      // A hairline, or what makes up for one.
      return pixels !== undefined && Math.abs(pixels) <= 1 ? undefined : length;
    default:
      return length;
  }
}

function written(parts: readonly Part[], category: Category, value: string, rem: number): Written[] {
  return parts.flatMap((part) => {
    const quantity = quantityOf(part, category, rem);
    return quantity ? [{ ...quantity, text: value.slice(part.start, part.end) }] : [];
  });
}

/** The numbers that fill a whole slot. One in a `calc()` or a Sass sum adjusts a value, and is not one. */
export function quantitiesOf(value: string, category: Category, rem: number): Written[] {
  const parts = partsOf(value);
  const isSum = parts.some((part) => part.type === "delim" && !(category === "radius" && part.text === "/"));
  return isSum ? [] : written(parts, category, value, rem);
}

/** The weight, the size and the line height of a `font` shorthand. */
export function quantitiesOfFont(value: string, rem: number): Written[] {
  const parts = partsOf(value);
  const [size] = fontShorthandSize(parts);
  if (!size || parts.some((part) => part.type === "delim" && "+-*".includes(part.text))) return [];
  const at = parts.indexOf(size);
  return [
    ...written(parts.slice(0, at), "font-weight", value, rem),
    ...written([size], "font-size", value, rem),
    ...(isDelim(parts[at + 1], "/") ? written(parts.slice(at + 2, at + 3), "line-height", value, rem) : []),
  ];
}

/** A value in rem is shown with its pixels, which is what the scale is in. */
export function inPixelsToo({ text, value }: Written): string {
  return /rem$/i.test(text) ? ` (${value}px)` : "";
}
