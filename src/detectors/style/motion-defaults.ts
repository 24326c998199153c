import { code, listOf } from "../../model/message.ts";
import { motionAudience } from "../../project/motion.ts";
import { declarationsOf, type Placed, type Project } from "../../project/project.ts";
import { type Part, partsOf, splitAtCommas } from "../../values/parts.ts";
import { unprefixed } from "../../values/properties.ts";
import { defineDetector, type Observation, siteOf } from "../detector.ts";
import { functionsIn } from "./paint.ts";

const FORCES_LAYOUT =
  /^((min-|max-)?(width|height|(inline|block)-size)|(margin|padding|inset)(-[a-z-]+)?|top|right|bottom|left|font-size|line-height|(row-|column-)?gap|flex-basis|border(-[a-z]+)?-width)$/;
const NOT_A_PROPERTY = /^(linear|ease(-in)?(-out)?|step-(start|end)|allow-discrete|normal)$/;

export default defineDetector({
  name: "motion-defaults",
  summary: "reports transitions of every property, motion on properties that force layout, and easing that overshoots",
  tier: "T1",
  inputs: ["styles", "markup"],
  decides: { "web:motion-defaults": {} },
  *run(project: Project): Generator<Observation> {
    const keyframes = new Set<string>();
    for (const placed of declarationsOf(project.judged, () => true)) {
      const { file, block, declaration } = placed;
      const report = (subject: string, violation: string, remedy: string): Observation => ({
        ...siteOf(placed),
        subject,
        verdict: "VIOLATION",
        violation: `${code(block.kind === "keyframe" ? (block.conditions.at(-1) ?? "") : block.label)} ${violation}`,
        remedy,
      });
      const names = block.kind === "keyframe" ? [declaration.property] : transitioned(placed);
      const layout = names.filter((name) => FORCES_LAYOUT.test(name));
      const once = `${file.path}\0${block.kind === "keyframe" ? block.conditions.join() : declaration.start}`;
      if (names.includes("all") && block.kind !== "keyframe")
        yield report("all", "transitions every property", "name the properties that should move");
      if (layout.length > 0 && !keyframes.has(once)) {
        keyframes.add(once);
        const remedy = `animate ${code("transform")} or ${code("opacity")} in its place`;
        yield report(
          "layout",
          `animates ${listOf(layout.map((name) => code(name)))}, which forces layout on every frame`,
          remedy,
        );
      }
      const curve = /cubic-bezier/i.test(declaration.value)
        ? functionsIn(declaration.value).find(overshoots)
        : undefined;
      if (curve) {
        const written = code(declaration.value.slice(curve.start, curve.end));
        yield report(
          "overshoot",
          `eases with ${written}, which passes its end and comes back`,
          "keep the second and fourth numbers between 0 and 1",
        );
      }
    }
  },
});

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

function overshoots({ name, args }: Extract<Part, { type: "function" }>): boolean {
  const [, y1, , y2] = splitAtCommas(args).map(([part]) => (part?.type === "number" ? part.value : 0));
  return name === "cubic-bezier" && [y1 ?? 0, y2 ?? 0].some((y) => y < 0 || y > 1);
}
