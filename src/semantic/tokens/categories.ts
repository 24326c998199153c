import { SIDES, unprefixed } from "../../syntax/values/properties.ts";
import { kebab } from "../bindings/names.ts";

/** The kinds of number that a scale has steps for. */
export const CATEGORIES = [
  "spacing",
  "size",
  "font-size",
  "font-weight",
  "line-height",
  "letter-spacing",
  "radius",
  "border-width",
  "opacity",
  "z-index",
  "breakpoint",
] as const;
export type Category = (typeof CATEGORIES)[number];

const BY_PROPERTY: readonly (readonly [Category, RegExp])[] = [
  ["spacing", new RegExp(`^((margin|padding)${SIDES}|(grid-)?(row-|column-)?gap)$`)],
  ["size", /^(min-|max-)?(width|height|(block|inline)-size)$/],
  ["radius", /^border(-[a-z]+-[a-z]+)?-radius$/],
  ["border-width", new RegExp(`^border${SIDES}(-width)?$`)],
  ...(["font-size", "font-weight", "line-height", "letter-spacing", "opacity", "z-index"] as const).map(
    (category) => [category, new RegExp(`^${category}$`)] as const,
  ),
];

export function categoryOfProperty(property: string): Category | undefined {
  return BY_PROPERTY.find(([, pattern]) => pattern.test(unprefixed(property)))?.[0];
}

/** The first that matches decides, so `letter-spacing` is no spacing and `text-line-height` no font size. */
const BY_NAME: readonly (readonly [Category | undefined, RegExp])[] = [
  [
    undefined,
    /shadow|blur|offset|indent|\b(word|ratio|scale|factor|multiplier|duration|delay|lines|count|columns|smoothing)\b/,
  ],
  ["radius", /radius|radii|\bround|corner/],
  ["letter-spacing", /letter-?spac|tracking/],
  ["line-height", /line-?height|leading|\blh\b/],
  ["font-weight", /weight|\bfw\b/],
  ["border-width", /(border|stroke)-?(width|thickness)/],
  ["opacity", /opacity/],
  ["z-index", /^z-|\bz-?index/],
  ["breakpoint", /breakpoint|^screens-/],
  ["spacing", /\bspac|\b(gaps?|pad|paddings?|margins?|gutters?)(\b|\d)/],
  [undefined, /width|height|border|stroke|icon|underline|\b(area|field|box|input)\b/],
  ["font-size", /font-?size|\b(text|fs|font)\b/],
];

/** Numbers are equal by accident, so a variable is of a category only when its name says so. */
export function categoryNamedBy(name: string): Category | undefined {
  const words = kebab(name);
  return BY_NAME.find(([, pattern]) => pattern.test(words))?.[0];
}

const RANGES: Readonly<Partial<Record<Category, readonly [least: number, most: number]>>> = {
  "font-size": [6, 200],
  "font-weight": [100, 1000],
  "line-height": [0.5, 4],
};

/** A name alone can mislead: `text-column` may be 640, and `icon-weight` 1.5. */
export function isPlausible(category: Category, value: number): boolean {
  const [least, most] = RANGES[category] ?? [-Infinity, Infinity];
  return value >= least && value <= most;
}
