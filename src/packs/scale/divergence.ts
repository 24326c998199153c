import { code } from "../../model/message.ts";
import type { Category } from "../../semantic/tokens/categories.ts";
import type { Observation, Site } from "../detector.ts";
import type { Scale } from "./steps.ts";

/** A number in its category's unit, or in pixels for a line height or a letter spacing that is written as a length. */
export interface Quantity {
  readonly category: Category;
  readonly value: number;
  readonly inPixels?: boolean;
}

/** What is known of the thing that has the value. Lengths are in pixels. */
export interface Surroundings {
  readonly number: (property: "font-size" | "width" | "height") => number | undefined;
  readonly name: string;
}

export const NO_SURROUNDINGS: Surroundings = { number: () => undefined, name: "" };

export interface Divergence {
  readonly quantity: Quantity;
  /** What to write, with its unit. */
  readonly target: string;
  readonly aside?: string | undefined;
  /** No idiom explains the value, so it may block. */
  readonly certain: boolean;
}

const NOUNS: Readonly<Record<Category, string>> = {
  spacing: "spacing",
  size: "size",
  "font-size": "type",
  "font-weight": "weight",
  "line-height": "line height",
  "letter-spacing": "letter spacing",
  radius: "radius",
  "border-width": "border width",
  opacity: "opacity",
  "z-index": "z-index",
  breakpoint: "breakpoint",
};
/** Enough for a rem that was rounded to three places. */
const PIXEL_TOLERANCE = 0.02;
const RATIO_TOLERANCE = 0.006;
/** From here on a radius is a pill, and a margin puts something off the screen. */
const ENDLESS = 999;
/** The line height of each of Tailwind's text sizes, in pixels. */
const TAILWIND_LEADING: ReadonlyMap<number, number> = new Map([
  [12, 16],
  [14, 20],
  [18, 28],
  [20, 28],
  [24, 32],
  [30, 36],
  [36, 40],
]);

const rounded = (value: number): number => Number(value.toFixed(3));
const px = (value: number): string => (value === 0 ? "0" : `${rounded(value)}px`);

type Verdict = Omit<Divergence, "quantity"> | undefined;
type Judge = (quantity: Quantity, scale: Scale, around: Surroundings) => Verdict;

function length(category: Category, value: number, scale: Scale, certain = true): Verdict {
  const size = Math.abs(value);
  if (size === 0 || scale.allows(category, size, PIXEL_TOLERANCE)) return undefined;
  return { target: px(Math.sign(value) * scale.snap(category, size)), certain };
}

function unitless(category: Category, value: number, scale: Scale): Verdict {
  return scale.allows(category, value, 0.001)
    ? undefined
    : { target: String(scale.snap(category, value)), certain: true };
}

function isBeyond(category: Category, value: number, scale: Scale): boolean {
  return Math.abs(value) > (scale.steps(category).at(-1) ?? 0);
}

const spacing: Judge = ({ value }, scale) => {
  if (Math.abs(value) >= ENDLESS) return undefined;
  const verdict = length(
    "spacing",
    value,
    scale,
    Math.abs(value) > 1 && !(isBeyond("spacing", value, scale) && value % 4 === 0),
  );
  return verdict && value === 18 && verdict.target === "20px" && scale.isDefault("spacing")
    ? { ...verdict, aside: `or ${code("16px")} in a compact layout` }
    : verdict;
};

const radius: Judge = ({ value }, scale, { number }) => {
  const verdict = value >= ENDLESS ? undefined : length("radius", value, scale);
  const pill = scale.steps("radius").find((step) => step >= ENDLESS);
  if (!verdict || pill === undefined) return verdict;
  const side = Math.min(number("width") ?? Infinity, number("height") ?? Infinity);
  if (value * 2 >= side) return { target: px(pill), aside: "since it is fully round", certain: false };
  // `border-radius: 100px` on a button is a pill too.
  return value >= 50 && number("height") === undefined
    ? { target: px(pill), aside: `if it is a pill, and else ${code(verdict.target)}`, certain: false }
    : verdict;
};

const lineHeight: Judge = ({ value, inPixels }, scale, { number, name }) => {
  const size = number("font-size") || undefined;
  // A line as high as its box centres the text.
  if (value === 0 || scale.steps("line-height").length === 0) return undefined;
  if (inPixels && (value === number("height") || (scale.isDefault("line-height") && value % 4 === 0))) return undefined;
  if (inPixels && size === undefined) return length("spacing", value, scale, false);
  const ratio = inPixels ? value / (size ?? 1) : value;
  const isTailwinds = ([font, line]: [number, number]): boolean =>
    Math.abs(line / font - ratio) <= RATIO_TOLERANCE && (size === font || (line * 100) % font !== 0);
  if (scale.allows("line-height", ratio, RATIO_TOLERANCE)) return undefined;
  if (scale.isDefault("line-height") && [...TAILWIND_LEADING].some(isTailwinds)) return undefined;
  const isHeading = (size ?? 0) >= 24 || /\bh[1-6]\b|head(ing|line)|title/i.test(name);
  return { target: String(scale.snap("line-height", Number(ratio.toFixed(4)), !isHeading)), certain: true };
};

const letterSpacing: Judge = ({ value, inPixels }, scale, { number }) => {
  const size = inPixels ? number("font-size") : 1;
  // People round a length to a tenth of a pixel.
  if (!size || value === 0 || scale.allows("letter-spacing", value / size, inPixels ? 0.051 / size : 0.001))
    return undefined;
  const step = scale.snap("letter-spacing", value / size);
  if (step === 0) return { target: "0", certain: true };
  return inPixels
    ? { target: px(step * size), aside: `which is ${step}em`, certain: true }
    : { target: `${step}em`, certain: true };
};

const zIndex: Judge = ({ value }, scale) => {
  const verdict = value <= 0 ? undefined : unitless("z-index", value, scale);
  const lowest = scale.steps("z-index").find((step) => step > 0) ?? 0;
  // Small numbers order the parts of one component, and 0 would no longer lift this one.
  return verdict && value < lowest ? { target: String(lowest), certain: value >= 10 } : verdict;
};

const JUDGES: Readonly<Record<Category, Judge>> = {
  spacing,
  radius,
  "line-height": lineHeight,
  "letter-spacing": letterSpacing,
  // An image or a page has the size that it has.
  size: ({ value }, scale) =>
    value <= 1 || isBeyond("size", value, scale) ? undefined : length("size", value, scale, false),
  "font-size": ({ value }, scale) => length("font-size", value, scale),
  "font-weight": ({ value }, scale) => unitless("font-weight", value, scale),
  "border-width": ({ value }, scale) => (value < 1 ? undefined : length("border-width", value, scale)),
  // Almost 0 keeps a thing clickable, and almost 1 makes a layer.
  opacity: ({ value }, scale) => (value <= 0.01 || value >= 0.99 ? undefined : unitless("opacity", value, scale)),
  "z-index": zIndex,
  // `max-width: 767.98px` is the other side of 768.
  breakpoint: ({ value }, scale) =>
    scale.allows("breakpoint", value, 1) ? undefined : { target: px(scale.snap("breakpoint", value)), certain: false },
};

export function divergenceOf(quantity: Quantity, scale: Scale, around: Surroundings): Divergence | undefined {
  const verdict = Number.isFinite(quantity.value) ? JUDGES[quantity.category](quantity, scale, around) : undefined;
  return verdict && { quantity, ...verdict };
}

/** `says` is the clause that names the value, such as "`.card` sets `gap` to `13px`". */
export function offScale(
  { file, anchor, start, end }: Site,
  family: string,
  says: string,
  divergence: Divergence,
): Observation {
  const { quantity, target, aside, certain } = divergence;
  const value = rounded(quantity.value);
  return {
    file,
    anchor,
    start,
    end,
    subject: `${family} ${value}`,
    cause: `${quantity.category} ${value}`,
    verdict: certain ? "VIOLATION" : "NEEDS_REVIEW",
    violation: `${says}, which is off the ${NOUNS[quantity.category]} scale`,
    remedy: `snap to ${code(target)}${aside ? `, ${aside}` : ""}`,
  };
}

export function offShadows(
  site: Site,
  says: string,
  { shown, remedy }: { shown: string; remedy: string },
): Observation {
  const violation = `${says} ${code(shown)}, which is none of the shadow levels`;
  return { ...site, subject: `shadow ${shown}`, verdict: "NEEDS_REVIEW", violation, remedy };
}
