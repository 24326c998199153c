import { groupBy } from "../../model/collections.ts";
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

interface Numbered extends Shade {
  readonly index: number;
}

export class Lookalikes {
  readonly #byFile: ReadonlyMap<SourceFile, readonly Numbered[]>;
  readonly #colors: ColorIndex<{ readonly color: Color; readonly alike: readonly Numbered[] }>;

  constructor(shades: readonly Shade[]) {
    const numbered = shades.map((shade, index) => ({ ...shade, index }));
    this.#byFile = groupBy(numbered, ({ token }) => token.file);
    const groups = [...groupBy(numbered, ({ color }) => JSON.stringify(color)).values()];
    this.#colors = new ColorIndex(groups.map((alike) => ({ alike, color: (alike[0] as Numbered).color })));
  }

  /** For each shade that the file defines, the closest of those defined before it, if one is within `distance`. */
  *in(
    file: SourceFile,
    distance: number,
    isWanted: (own: Token, twin: Token) => boolean = () => true,
  ): Generator<Lookalike> {
    for (const shade of this.#byFile.get(file) ?? []) {
      const isTwin = ({ index, color, token }: Numbered): boolean =>
        index < shade.index && Math.abs(color.alpha - shade.color.alpha) <= 0.002 && isWanted(shade.token, token);
      const best = this.#colors.nearest(shade.color, distance, ({ alike }) => (alike.some(isTwin) ? 0 : Infinity));
      const twin = best?.item.alike.find(isTwin);
      if (best && twin) yield { shade, twin, difference: best.distance };
    }
  }
}
