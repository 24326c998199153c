import type { Declaration } from "../../model/facts.ts";
import { parsePixels } from "../../syntax/values/length.ts";
import { governedKind } from "../../syntax/values/properties.ts";

/** Tailwind's default theme, in pixels. It is the scale of a project that has not replaced it. */
const SPACING = [
  0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 24, 28, 32, 36, 40, 48, 56, 64, 80, 96,
];
const SCALES: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  space: { px: 1, ...Object.fromEntries(SPACING.map((step) => [step, step * 4])) },
  "font-size": {
    xs: 12,
    sm: 14,
    base: 16,
    lg: 18,
    xl: 20,
    "2xl": 24,
    "3xl": 30,
    "4xl": 36,
    "5xl": 48,
    "6xl": 60,
    "7xl": 72,
  },
  radius: { md: 6, lg: 8, xl: 12, "2xl": 16, "3xl": 24, full: 9999 },
  stroke: { 1: 1, 2: 2, 4: 4, 8: 8 },
};

export function isStrokeWidth({ property, value }: Declaration): boolean {
  return /^(border.*-width|outline-width|box-shadow)$/.test(property) && parsePixels(value) !== undefined;
}

/** The class with a named step in place of its brackets. */
export function withStep(name: string, step: string): string {
  return name.replace(/\[[^[\]]*\](?=(\/[\w.[\]%]+)?!?$)/, () => step);
}

/** Tailwind 4 takes any whole number of pixels for a stroke. */
export function nearestDefaultStep(
  declaration: Declaration,
  anyStroke: boolean,
): { step: string; pixels: number } | undefined {
  const pixels = parsePixels(declaration.value);
  const scale = SCALES[isStrokeWidth(declaration) ? "stroke" : (governedKind(declaration.property) ?? "")];
  if (pixels === undefined || !scale) return undefined;
  if (anyStroke && isStrokeWidth(declaration) && Number.isInteger(pixels)) return { step: String(pixels), pixels };
  const steps = Object.entries(scale).map(([step, size]) => ({ step, pixels: size }));
  return steps.sort((a, b) => Math.abs(a.pixels - Math.abs(pixels)) - Math.abs(b.pixels - Math.abs(pixels)))[0];
}
