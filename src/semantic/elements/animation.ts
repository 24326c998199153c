import type { Declaration } from "../../model/facts.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Box, ComputedValue } from "./box.ts";
import { boxesSetting } from "./boxes.ts";
import { animationNames, keyframesFor } from "./motion.ts";

/** An animation that never ends. */
export interface Loop {
  readonly box: Box;
  readonly declared: ComputedValue;
  readonly name: string;
  /** The declarations of its keyframes; none where those are not in the project. */
  readonly frames: readonly Declaration[];
}

export const loopsOf = query((analysis: Analysis): readonly Loop[] =>
  [...boxesSetting(analysis, "animation-name", ({ declaration }) => declaration.value !== "none")].flatMap(
    ([box, declared]) => {
      const { declaration, file, value } = declared;
      if (!/\binfinite\b/.test(box.computed("animation-iteration-count")?.value ?? "")) return [];
      return animationNames({ ...declaration, value }).map((name) => {
        const frames = keyframesFor(analysis, file, name).flatMap(({ block }) => block.declarations);
        return { box, declared, name, frames };
      });
    },
  ),
);
