import { memoize } from "../../model/collections.ts";
import type { Color } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { type FunctionPart, type Part, partsOf, splitAtCommas } from "../../syntax/values/parts.ts";
import { query } from "../analysis.ts";
import type { Box, ComputedValue } from "./box.ts";
import { lengthOf, pixelsIn } from "./lengths.ts";
import { SIDES, type Side } from "./longhands.ts";

export interface Shadow {
  readonly x: number;
  readonly y: number;
  readonly blur: number;
  readonly spread: number;
  readonly inset: boolean;
  readonly color: Color | undefined;
}

export interface Stop {
  readonly color: Color | undefined;
  /** Its positions that are given in pixels. */
  readonly pixels: readonly number[];
}

export interface Gradient {
  /** Such as `radial-gradient`, without a vendor's prefix. */
  readonly name: string;
  readonly stops: readonly Stop[];
}

const NOT_A_STOP = /^(to|at|in|from|circle|ellipse|top|right|bottom|left|center|(closest|farthest)-.*)$/;
const WIDTHS = {
  top: "border-top-width",
  right: "border-right-width",
  bottom: "border-bottom-width",
  left: "border-left-width",
} as const;
/** Stands for a radius that rounds a box off altogether. */
export const ROUND = 9999;

/** Which side of `light-dark()` a box takes: the one that `color-scheme` allows, or else the theme's. */
export function schemeOf(box: Box): "light" | "dark" {
  const allowed = box.inherited("color-scheme")?.value ?? "";
  const [isLight, isDark] = [allowed.includes("light"), allowed.includes("dark")];
  if (isLight === isDark) return box.situation.environment.theme.scheme;
  return isDark ? "dark" : "light";
}

const colorsFor = query((_analysis, scheme: "light" | "dark") =>
  memoize((value: string) => computeColor(value, scheme)),
);

export function colorIn(box: Box, value: string | undefined): Color | undefined {
  if (value === undefined) return undefined;
  return colorsFor(box.scope.analysis, value.includes("light-dark") ? schemeOf(box) : "light")(value);
}

export function borderWidth(box: Box, side: Side): number {
  return lengthOf(box, WIDTHS[side]) ?? 0;
}

/** The sides on which a border can be seen. */
export function borderedSides(box: Box): Side[] {
  return SIDES.filter(
    (side) => borderWidth(box, side) > 0 && colorIn(box, box.computed(`border-${side}-color`)?.value)?.alpha !== 0,
  );
}

/** The largest radius of its corners. One that cannot be known is taken to be small. */
export function radiusOf(box: Box): number {
  const value = box.computed("border-radius")?.value ?? "0";
  const radii = partsOf(value).map((part) => {
    if (part.type === "number" && part.unit === "%") return part.value >= 40 ? ROUND : part.value;
    return pixelsIn(box, value.slice(part.start, part.end)) ?? (part.type === "ident" || part.type === "delim" ? 0 : 4);
  });
  return radii.reduce((a, b) => Math.max(a, b), 0);
}

export function isFilled(box: Box): boolean {
  const color = box.computed("background-color")?.value ?? "transparent";
  return (
    (box.computed("background-image")?.value ?? "none") !== "none" ||
    !(/^(inherit|initial|unset)$/.test(color) || colorIn(box, color)?.alpha === 0)
  );
}

/** From 0 to 1. NaN for one that cannot be known. */
export function opacityOf(box: Box): number {
  const value = box.computed("opacity")?.value ?? "1";
  if (/^(initial|unset|revert)$/.test(value)) return 1;
  return Math.min(1, value.endsWith("%") ? Number(value.slice(0, -1)) / 100 : Number(value));
}

export function isPositioned(box: Box): boolean {
  return /^(absolute|fixed)$/.test(box.computed("position")?.value ?? "");
}

function isLength(part: Part): boolean {
  return part.type === "number" || (part.type === "function" && part.name === "calc");
}

export function shadowsOf(box: Box, declared: ComputedValue | undefined = box.computed("box-shadow")): Shadow[] {
  const value = declared?.value ?? "";
  const textOf = ({ start, end }: Part): string => value.slice(start, end);
  return splitAtCommas(partsOf(value)).flatMap((parts): Shadow[] => {
    const lengths = parts.filter(isLength).map((part) => pixelsIn(box, textOf(part)) ?? 0);
    const [x, y, blur = 0, spread = 0] = lengths;
    const inset = parts.some((part) => part.type === "ident" && part.name === "inset");
    const color = parts.map((part) => colorIn(box, textOf(part))).find(Boolean);
    const isBlank = color?.alpha === 0 || lengths.every((length) => length === 0);
    return x === undefined || y === undefined || isBlank ? [] : [{ x, y, blur, spread, inset, color }];
  });
}

/** The gradients of a background, topmost first. */
export function gradientsIn(value: string): readonly Gradient[] {
  if (!/gradient/i.test(value)) return [];
  return partsOf(value)
    .filter((part): part is FunctionPart => part.type === "function" && part.name.endsWith("-gradient"))
    .map(({ name, args }) => ({
      name: name.replace(/^-\w+-/, ""),
      stops: splitAtCommas(args).flatMap(([first, ...rest]): Stop[] => {
        if (!first || first.type === "number" || (first.type === "ident" && NOT_A_STOP.test(first.name))) return [];
        const pixels = rest.flatMap((part) => (part.type === "number" && part.unit === "px" ? [part.value] : []));
        return [{ color: computeColor(value.slice(first.start, first.end)), pixels }];
      }),
    }));
}

/** The largest sRGB channel less the smallest, from 0 to 255. */
export function spreadOf({ r, g, b }: Color): number {
  return Math.round((Math.max(r, g, b) - Math.min(r, g, b)) * 255);
}

/** The HSL hue, in degrees. */
export function hueOf({ r, g, b }: Color): number {
  return ((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;
}
