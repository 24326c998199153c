import type { Block, Declaration } from "../../model/facts.ts";
import { partsOf, splitAtCommas } from "../../syntax/values/parts.ts";
import { unprefixed } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { query } from "../analysis.ts";
import { blocksOf } from "../declarations.ts";
import { perCompany } from "../graph/packages.ts";
import { type Target, targetsOf } from "./targets.ts";

/** What the stylesheets of a root say about motion. */
export interface Motion {
  /** Rules under a reduced-motion query. */
  readonly reduced: readonly Target[];
  /** Custom properties, and keyframes, that such a query redefines. */
  readonly redefined: ReadonlySet<string>;
  /** The properties that each keyframes rule animates. */
  readonly keyframes: ReadonlyMap<string, ReadonlySet<string>>;
}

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
      const step = part.type === "function" && part.name === "theme" ? part.args[0] : undefined;
      if (step?.type === "ident") return [step.text];
    }
    const isOpen = layer.some(
      (part) =>
        part.type === "unknown" || part.type === "variable" || (part.type === "function" && part.name === "var"),
    );
    return isOpen && !layer.some((part) => part.type === "ident" && part.name === "none") ? [""] : [];
  });
}

const motionBlocks = query((analysis, file: SourceFile) =>
  blocksOf(
    analysis,
    [file],
    (block) => block.conditions.length > 0 && (block.kind === "keyframe" || motionAudience(block) === "reduced"),
  ),
);

export const motionOf = perCompany(({ files }, analysis): Motion => {
  const reduced: Target[] = [];
  const redefined = new Set<string>();
  const keyframes = new Map<string, Set<string>>();
  for (const placed of files.flatMap((file) => motionBlocks(analysis, file))) {
    const { kind, conditions, declarations } = placed.block;
    const properties = declarations.map(({ property }) => property);
    const name = conditions.at(-1)?.replace(/^\S+ |["']/g, "") ?? "";
    if (kind !== "keyframe") {
      reduced.push(...targetsOf(placed));
      for (const property of properties) if (property.startsWith("--")) redefined.add(property);
    } else if (motionAudience({ ...placed.block, conditions: conditions.slice(0, -1) }) !== "all") redefined.add(name);
    else {
      const animated = keyframes.get(name) ?? new Set<string>();
      for (const property of properties) animated.add(unprefixed(property));
      keyframes.set(name, animated);
    }
  }
  return { reduced, redefined, keyframes };
});
