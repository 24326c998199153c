import * as z from "zod";
import { code, listOf } from "../../../model/message.ts";
import { type Analysis, query } from "../../../semantic/analysis.ts";
import type { Placed } from "../../../semantic/declarations.ts";
import { blocksOf } from "../../../semantic/declarations.ts";
import { animationNames, motionAudience } from "../../../semantic/elements/motion.ts";
import { type Part, partsOf, splitAtCommas } from "../../../syntax/values/parts.ts";
import { isCustom, unprefixed } from "../../../syntax/values/properties.ts";
import { defineDetector, type Observation, type Remark, siteOf } from "../../detector.ts";
import { functionsIn } from "./paint.ts";

const FORCES_LAYOUT =
  /^((min-|max-)?(width|height|(inline|block)-size)|(margin|padding|inset)(-[a-z-]+)?|top|right|bottom|left|font-size|line-height|(row-|column-)?gap|flex-basis|border(-[a-z]+)?-width)$/;
const NOT_A_PROPERTY = /^(linear|ease(-in)?(-out)?|step-(start|end)|allow-discrete|normal)$/;
const BOUNCES = /bounce|elastic|wobble|jiggle|spring/i;

const FAULTS = ["all", "transition", "keyframes", "overshoot", "bounce"] as const;

interface Fault extends Pick<Remark, "subject" | "violation" | "remedy" | "cause"> {
  readonly kind: (typeof FAULTS)[number];
}

export default defineDetector({
  name: "motion-defaults",
  summary: "reports transitions of every property, motion on properties that force layout, and easing that overshoots",
  tier: "T1",
  inputs: ["styles", "markup"],
  options: () => ({
    /** `transition` and `keyframes` are the two ways to move a layout property; `bounce` goes by an animation's name. */
    faults: z.array(z.enum(FAULTS)).default(["all", "transition", "keyframes", "overshoot"]),
    /** How far an easing may pass its ends. */
    slack: z.number().nonnegative().default(0),
  }),
  decides: { "web:motion-defaults": {} },
  *run(analysis: Analysis, { faults, slack }): Generator<Observation> {
    const keyframes = new Set<string>();
    for (const placed of aboutMotion(analysis)) {
      const { file, block } = placed;
      const name = block.kind === "keyframe" ? (block.conditions.at(-1) ?? "") : block.label;
      for (const { kind, violation, ...rest } of faultsOf(placed, slack)) {
        const once = `${file.path}\0${block.conditions.join()}`;
        if (!faults.includes(kind) || (kind === "keyframes" && keyframes.has(once))) continue;
        if (kind === "keyframes") keyframes.add(once);
        yield { ...siteOf(placed), ...rest, verdict: "VIOLATION", violation: `${code(name)} ${violation}` };
      }
    }
  },
});

const aboutMotion = query((analysis: Analysis): readonly Placed[] =>
  blocksOf(analysis, analysis.judged, () => true).flatMap(({ file, block }) =>
    block.declarations.flatMap((declaration) => {
      const { property, value } = declaration;
      const isNamedForIt = !isCustom(property) && /transition|animation/.test(property);
      return block.kind === "keyframe" || isNamedForIt || /cubic-bezier/i.test(value)
        ? { file, block, declaration }
        : [];
    }),
  ),
);

function* faultsOf(placed: Placed, slack: number): Generator<Fault> {
  const { block, declaration } = placed;
  const isKeyframe = block.kind === "keyframe";
  const names = isKeyframe ? [declaration.property] : transitioned(placed);
  const layout = names.filter((name) => FORCES_LAYOUT.test(name));
  if (names.includes("all") && !isKeyframe)
    yield {
      kind: "all",
      subject: "all",
      violation: "transitions every property",
      remedy: "name the properties that should move",
    };
  if (layout.length > 0) {
    yield {
      kind: isKeyframe ? "keyframes" : "transition",
      subject: "layout",
      violation: `animates ${listOf(layout.map((name) => code(name)))}, which forces layout on every frame`,
      remedy: `animate ${code("transform")} or ${code("opacity")} in its place`,
    };
  }
  const curve = /cubic-bezier/i.test(declaration.value)
    ? functionsIn(declaration.value).find((each) => overshoots(each, slack))
    : undefined;
  const bounce = curve ? undefined : animationNames(declaration).find((name) => BOUNCES.test(name));
  if (curve) {
    const written = declaration.value.slice(curve.start, curve.end);
    yield {
      kind: "overshoot",
      subject: "overshoot",
      cause: written,
      violation: `eases with ${code(written)}, which passes its end and comes back`,
      remedy: "keep the second and fourth numbers between 0 and 1",
    };
  } else if (bounce)
    yield {
      kind: "bounce",
      subject: "bounce",
      cause: bounce,
      violation: `bounces, with the animation ${code(bounce)}`,
      remedy: "ease out once, or keep it still",
    };
}

/** The properties that a declaration puts in transition, unless a later one in its block says otherwise. */
function transitioned({ block, declaration }: Placed): string[] {
  const isTransition = ({ property }: Placed["declaration"]): boolean =>
    /^transition(-property)?$/.test(unprefixed(property));
  if (!declaration.property.includes("transition") || block.declarations.findLast(isTransition) !== declaration)
    return [];
  if (motionAudience(block) === "reduced") return [];
  return splitAtCommas(partsOf(declaration.value)).flatMap((layer) => {
    const named = layer.find((part) => part.type === "ident" && !NOT_A_PROPERTY.test(part.name));
    if (named?.type === "ident") return [named.name];
    // With no property named it is `all`, unless a variable may be naming one.
    const isPlain = layer.every(
      (part) =>
        part.type === "number" ||
        part.type === "ident" ||
        (part.type === "function" && /^(cubic-bezier|steps|linear)$/.test(part.name)),
    );
    return isPlain && layer.some((part) => part.type === "number" && part.value > 0) ? ["all"] : [];
  });
}

function overshoots({ name, args }: Extract<Part, { type: "function" }>, slack: number): boolean {
  const [, y1, , y2] = splitAtCommas(args).map(([part]) => (part?.type === "number" ? part.value : 0));
  return name === "cubic-bezier" && [y1 ?? 0, y2 ?? 0].some((y) => y < -slack || y > 1 + slack);
}
