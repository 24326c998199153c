import type { Analysis } from "../../../semantic/analysis.ts";
import type { Box } from "../../../semantic/elements/box.ts";
import { lengthOf } from "../../../semantic/elements/lengths.ts";
import { spreadOf } from "../../../semantic/elements/surface.ts";
import type { Color } from "../../../syntax/values/color.ts";
import { gradientBackgrounds, type PlacedGradients } from "../tell.ts";

/** A radial gradient that fades from a colour to nothing. */
export interface Fade extends PlacedGradients {
  readonly color: Color;
}

/** Stops this close to the centre draw a dot. */
const DOT = 24;

export function radialFades(analysis: Analysis): Fade[] {
  return gradientBackgrounds(analysis).flatMap((placed) =>
    placed.gradients.flatMap(({ name, stops }): Fade[] => {
      const color = stops.find((stop) => stop.color && stop.color.alpha > 0 && spreadOf(stop.color) >= 24)?.color;
      const fades = name === "radial-gradient" && (stops.at(-1)?.color?.alpha ?? 1) <= 0.05;
      const isDot = stops.some(({ pixels }) => pixels.some((at) => at > 0 && at <= DOT));
      return color && fades && !isDot ? [{ ...placed, color }] : [];
    }),
  );
}

/** Whether the box is known to be smaller than this. */
export function isSmallerThan(box: Box, width: number, height: number): boolean {
  return (lengthOf(box, "width") ?? width) < width || (lengthOf(box, "height") ?? height) < height;
}
