import { groupBy } from "../../model/collections.ts";
import type { Block, Declaration } from "../../model/facts.ts";
import { partsOf, splitAtCommas } from "../../syntax/values/parts.ts";
import { unprefixed } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { blocksOf, type PlacedBlock } from "../declarations.ts";
import { entriesOf } from "../graph/entries.ts";

const MOST_KEYFRAMES = 200;
const TIMING_WORD =
  /^(none|infinite|linear|ease(-in)?(-out)?|step-(start|end)|normal|reverse|alternate(-reverse)?|forwards|backwards|both|running|paused|inherit|initial|unset|revert|auto)$/;

/** Which users a block is for: those who asked for less motion, those who did not, or all. */
export function motionAudience({ conditions }: Block): "reduced" | "unreduced" | "all" {
  const query = conditions.findLast((condition) => /motion/i.test(condition))?.toLowerCase();
  if (query === undefined) return "all";
  const wantsMotion = /no-preference|motion-?(ok|safe)/.test(query);
  if (!wantsMotion && !/reduce/.test(query)) return "all";
  return wantsMotion !== /\bnot\b/.test(query) ? "unreduced" : "reduced";
}

/** The keyframes that a declaration starts. An empty name is one that cannot be known. */
export function animationNames({ property, value }: Declaration): string[] {
  if (!/^animation(-name)?$/.test(unprefixed(property))) return [];
  return splitAtCommas(partsOf(value)).flatMap((layer) => {
    for (const part of layer) {
      if (part.type === "string" || (part.type === "ident" && !TIMING_WORD.test(part.name))) return [part.text];
    }
    const isOpen = layer.some(
      (part) =>
        part.type === "unknown" || part.type === "variable" || (part.type === "function" && part.name === "var"),
    );
    return isOpen && !layer.some((part) => part.type === "ident" && part.name === "none") ? [""] : [];
  });
}

const keyframesByName = query((analysis) =>
  groupBy(
    blocksOf(analysis, analysis.files, ({ kind }) => kind === "keyframe"),
    ({ block }) => block.conditions.at(-1)?.replace(/^\S+ |["']/g, ""),
  ),
);

/** The frames of an animation, as a file sees them. Its own come first. */
export function keyframesFor(analysis: Analysis, file: SourceFile, name: string): readonly PlacedBlock[] {
  const all = keyframesByName(analysis).get(name)?.slice(-MOST_KEYFRAMES) ?? [];
  const own = all.filter((each) => each.file === file);
  return own.length > 0 ? own : all.filter((each) => entriesOf(analysis, file).some((entry) => entry.load(each.file)));
}
