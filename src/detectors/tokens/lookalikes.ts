import type { SourceFile } from "../../project/project.ts";
import type { Token } from "../../project/tokens.ts";
import { type Color, deltaE, leastDeltaE } from "../../values/color.ts";

export interface Shade {
  readonly token: Token;
  readonly color: Color;
}

export interface Lookalike {
  readonly shade: Shade;
  readonly twin: Shade;
  readonly difference: number;
}

/** For each shade that the file defines, the closest of those defined before it, if one is within `distance`. */
export function* lookalikes(shades: readonly Shade[], file: SourceFile, distance: number): Generator<Lookalike> {
  for (const [index, shade] of shades.entries()) {
    let best: Lookalike | undefined;
    for (let earlier = 0; earlier < index && shade.token.file === file; earlier += 1) {
      const twin = shades[earlier];
      if (
        !twin ||
        leastDeltaE(twin.color, shade.color) > distance ||
        Math.abs(twin.color.alpha - shade.color.alpha) > 0.002
      )
        continue;
      const difference = deltaE(shade.color, twin.color);
      if (difference < (best?.difference ?? distance)) best = { shade, twin, difference };
    }
    if (best) yield best;
  }
}
