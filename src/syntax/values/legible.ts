import { memoize } from "../../model/collections.ts";
import { type Color, composite, contrast, deltaE } from "./color.ts";

const STEPS = 255;

/** The colour mixed with ever more black, or ever more white, until it passes; of the two, the one that changes least. */
function nearestPassing(color: Color, passes: (candidate: Color) => boolean): Color | undefined {
  const candidates = [0, 1].flatMap((pole): Color[] => {
    for (let step = 1; step <= STEPS; step += 1) {
      const { r, g, b } = composite({ mode: "rgb", r: pole, g: pole, b: pole, alpha: step / STEPS }, color);
      // It is written as hex, so it must pass as hex.
      const round = (channel: number): number => Math.round(channel * 255) / 255;
      const candidate: Color = { mode: "rgb", r: round(r), g: round(g), b: round(b), alpha: 1 };
      if (passes(candidate)) return [candidate];
    }
    return [];
  });
  return candidates.sort((a, b) => deltaE(a, color) - deltaE(b, color))[0];
}

export interface Mend {
  readonly part: "text" | "ground";
  readonly color: Color;
}

/** The smallest change to one of the two that brings text on an opaque ground up to the ratio. */
export function mendContrast(ink: Color, ground: Color, floor: number): Mend | undefined {
  return mendFor(JSON.stringify([ink, ground, floor]));
}

/** A pair that fails is as a rule written in many places. */
const mendFor = memoize((pair: string): Mend | undefined => {
  const [ink, ground, floor] = JSON.parse(pair) as [Color, Color, number];
  const seen = composite(ink, ground);
  const text = nearestPassing(seen, (candidate) => contrast(candidate, ground) >= floor);
  const behind = nearestPassing(ground, (candidate) => contrast(ink, candidate) >= floor);
  if (behind && (!text || deltaE(behind, ground) < deltaE(text, seen))) return { part: "ground", color: behind };
  return text && { part: "text", color: text };
});
