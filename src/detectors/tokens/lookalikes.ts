import type { SourceFile } from "../../project/project.ts";
import type { Token } from "../../project/tokens.ts";
import { type Color, deltaE, lightness } from "../../values/color.ts";

export interface Shade {
  readonly token: Token;
  readonly color: Color;
}

export interface Lookalike {
  readonly shade: Shade;
  readonly twin: Shade;
  readonly difference: number;
}

/** ΔE2000 divides a difference in lightness by at most this much. */
const LIGHTNESS_WEIGHT = 1.75;

/** For each shade that the file defines, the closest of those defined before it, if one is within `distance`. */
export function* lookalikes(shades: readonly Shade[], file: SourceFile, distance: number): Generator<Lookalike> {
  const levels = shades.map(({ color }) => lightness(color));
  for (const [index, shade] of shades.entries()) {
    let best: Lookalike | undefined;
    for (let earlier = 0; earlier < index && shade.token.file === file; earlier += 1) {
      const twin = shades[earlier];
      const apart = Math.abs((levels[earlier] ?? 0) - (levels[index] ?? 0));
      if (!twin || apart > distance * LIGHTNESS_WEIGHT || Math.abs(twin.color.alpha - shade.color.alpha) > 0.002)
        continue;
      const difference = deltaE(shade.color, twin.color);
      if (difference < (best?.difference ?? distance)) best = { shade, twin, difference };
    }
    if (best) yield best;
  }
}
