import { groupBy, memoizeWeakly } from "../../model/collections.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import type { Color } from "../../syntax/values/color.ts";
import { ColorIndex } from "../../syntax/values/color-index.ts";
import type { SourceFile } from "../../workspace/workspace.ts";

export interface Shade {
  readonly token: Token;
  readonly color: Color;
}

export interface Lookalike {
  readonly shade: Shade;
  readonly twin: Shade;
  readonly difference: number;
}

const indexOf = memoizeWeakly((shades: readonly Shade[]) => {
  const numbered = shades.map((shade, index) => ({ shade, index, color: shade.color }));
  // Of those that share a colour, only the first can be the twin of another.
  const firsts = [...groupBy(numbered, ({ color }) => JSON.stringify(color)).values()].flatMap((alike) =>
    alike.slice(0, 1),
  );
  return { byFile: groupBy(numbered, ({ shade }) => shade.token.file), colors: new ColorIndex(firsts) };
});

/** For each shade that the file defines, the closest of those defined before it, if one is within `distance`. */
export function* lookalikes(shades: readonly Shade[], file: SourceFile, distance: number): Generator<Lookalike> {
  const { byFile, colors } = indexOf(shades);
  for (const { shade, index, color } of byFile.get(file) ?? []) {
    const isEarlier = (twin: { index: number; color: Color }): boolean =>
      twin.index < index && Math.abs(twin.color.alpha - color.alpha) <= 0.002;
    const best = colors.nearest(color, distance, (twin) => (isEarlier(twin) ? 0 : Infinity));
    if (best) yield { shade, twin: best.item.shade, difference: best.distance };
  }
}
