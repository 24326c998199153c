import { groupBy } from "../../model/collections.ts";
import type { Declaration } from "../../model/facts.ts";
import { type Analysis, query } from "../analysis.ts";
import { blocksOf } from "../declarations.ts";
import type { Box, ComputedValue } from "./box.ts";
import { boxesSetting } from "./boxes.ts";
import { animationNames } from "./motion.ts";

/** An animation that never ends. */
export interface Loop {
  readonly box: Box;
  readonly declared: ComputedValue;
  readonly name: string;
  /** The declarations of its keyframes; none where those are not in the project. */
  readonly frames: readonly Declaration[];
}

const MOST_KEYFRAMES = 200;

const keyframesByName = query((analysis) =>
  groupBy(
    blocksOf(analysis, analysis.files, ({ kind }) => kind === "keyframe"),
    ({ block }) => block.conditions.at(-1)?.replace(/^\S+ |["']/g, ""),
  ),
);

export const loopsOf = query((analysis: Analysis): readonly Loop[] =>
  [...boxesSetting(analysis, "animation-name", ({ declaration }) => declaration.value !== "none")].flatMap(
    ([box, declared]) => {
      const { declaration, file, value } = declared;
      if (!/\binfinite\b/.test(box.computed("animation-iteration-count")?.value ?? "")) return [];
      return animationNames({ ...declaration, value }).map((name) => {
        const all = keyframesByName(analysis).get(name)?.slice(-MOST_KEYFRAMES) ?? [];
        const own = all.filter((each) => each.file === file);
        return { box, declared, name, frames: (own.length > 0 ? own : all).flatMap(({ block }) => block.declarations) };
      });
    },
  ),
);
