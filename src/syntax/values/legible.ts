import { type Color, composite, contrast, deltaE, onScreen } from "./color.ts";

const STEPS = 255;

/** The colour mixed with ever more black, or ever more white, until it passes; of the two, the one that changes least. */
function nearestPassing(color: Color, passes: (candidate: Color) => boolean): Color | undefined {
  const candidates = [0, 1].flatMap((pole): Color[] => {
    // It is written as hex, so it must pass as hex.
    const mixed = (step: number): Color =>
      onScreen(composite({ mode: "rgb", r: pole, g: pole, b: pole, alpha: step / STEPS }, color));
    if (!passes(mixed(STEPS))) return [];
    let [failing, passing] = [0, STEPS];
    while (passing - failing > 1) {
      const step = (failing + passing) >> 1;
      if (passes(mixed(step))) passing = step;
      else failing = step;
    }
    return [mixed(passing)];
  });
  return candidates.sort((a, b) => deltaE(a, color) - deltaE(b, color))[0];
}

export interface Mend {
  readonly part: "text" | "ground";
  readonly color: Color;
}

/** The smallest change to one of the two that brings text on an opaque ground up to the ratio. `preferred` is changed if it can be. */
export function mendContrast(ink: Color, ground: Color, floor: number, preferred?: Mend["part"]): Mend | undefined {
  const seen = composite(ink, ground);
  const text = nearestPassing(seen, (candidate) => contrast(candidate, ground) >= floor);
  const behind = nearestPassing(ground, (candidate) => contrast(ink, candidate) >= floor);
  // A dark ground that is made pale would spoil all else that stands on it.
  const isMild = behind !== undefined && contrast(behind, ground) < floor;
  if (behind && (!text || (preferred ? preferred === "ground" && isMild : deltaE(behind, ground) < deltaE(text, seen))))
    return { part: "ground", color: behind };
  return text && { part: "text", color: text };
}
