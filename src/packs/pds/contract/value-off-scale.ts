import * as z from "zod";
import { isJsonObject, type Json } from "../../../model/facts.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { remOf } from "../../../semantic/bindings/values.ts";
import { tokenMeasure } from "../../../semantic/tokens/tokens.ts";
import { parsePixels, pixelsOf } from "../../../syntax/values/length.ts";
import { KIND_NOUNS } from "../../../syntax/values/properties.ts";
import { defineDetector, type Missing, type Observation, siteOf } from "../../detector.ts";
import { spellingOf } from "../../tokens/replacement.ts";
import { designRunOf } from "../design-run.ts";
import { literalsOutside, ratifiedOf } from "../ratified.ts";

const KINDS = ["space", "radius", "font-size"] as const;
const NO_SCALE: Missing = {
  violation: "the contract ratifies no spacing, radius or type scale",
  remedy: `ratify the steps as dimension tokens, or declare them under ${code("scales")} in the contract`,
};

export default defineDetector({
  name: "value-off-scale",
  summary:
    "reports lengths that are no step of the ratified scale, and tokens that break a scale which the contract declares",
  tier: "T1",
  inputs: ["styles", "markup", "tokens"],
  options: () => ({
    /** In CSS pixels. A ratio's steps are rounded by whoever writes them down. */
    tolerance: z.number().nonnegative().default(0.5),
  }),
  decides: { "core:value-off-scale": {} },
  missing(analysis: Analysis): Missing | undefined {
    const { palette, tokens } = ratifiedOf(analysis);
    const hasSteps = KINDS.some((kind) => palette.of(kind).length > 0);
    return hasSteps || (tokens.length > 0 && designRunOf(analysis).contract?.map("scales")) ? undefined : NO_SCALE;
  },
  *run(analysis: Analysis, { tolerance }): Generator<Observation> {
    yield* offDeclaredScale(analysis, tolerance);
    const { palette } = ratifiedOf(analysis);
    for (const placed of literalsOutside(analysis, "both")) {
      const { literal, text, block } = placed;
      const pixels = literal.kind === "color" ? undefined : pixelsOf(literal.part, remOf(analysis, placed.file));
      const nearest = pixels === undefined ? undefined : palette.nearestTo(literal.kind, Math.abs(pixels));
      if (pixels === undefined || !nearest || Math.abs(Number(nearest.value) - Math.abs(pixels)) < 0.01) continue;
      const [step, sign] =
        pixels < 0 ? [`calc(-1 * ${spellingOf(nearest.token)})`, "-"] : [spellingOf(nearest.token), ""];
      yield {
        ...siteOf(placed),
        subject: `scale ${literal.kind} ${pixels}`,
        verdict: "VIOLATION",
        violation: `${code(block.label)} uses ${code(text)}, which is no step of the ratified ${KIND_NOUNS[literal.kind]} scale`,
        remedy: `write the nearest step, ${code(step)} (${sign}${nearest.value}px)`,
      };
    }
  },
});

/** `scales: {space: {step: 4}, size: {base: 16, ratio: 1.25}, radius: [2, 6]}`, by token group. */
function* offDeclaredScale(analysis: Analysis, tolerance: number): Generator<Observation> {
  const { tokens } = ratifiedOf(analysis);
  for (const [group, scale] of Object.entries(designRunOf(analysis).contract?.map("scales") ?? {})) {
    for (const token of tokens) {
      const { name, file, anchor, start, end, alias } = token;
      const measure =
        name.startsWith(`${group}.`) && !alias && file.role === "judged" ? tokenMeasure(analysis, token) : undefined;
      const pixels = typeof measure === "number" ? measure : undefined;
      const step = pixels ? nearestStep(scale, pixels) : undefined;
      if (!pixels || step === undefined || Math.abs(step - pixels) <= tolerance) continue;
      const violation = `${code(name)} is ${pixels}px, which is off the scale that the contract declares for ${code(group)}`;
      const remedy = `make it ${Math.round(step * 100) / 100}px, or change the scale in the contract`;
      yield { file, anchor, start, end, subject: `scale ${name}`, verdict: "VIOLATION", violation, remedy };
    }
  }
}

function nearestStep(scale: Json | undefined, pixels: number): number | undefined {
  const size = (value: Json | undefined): number =>
    typeof value === "string" ? (parsePixels(value) ?? Number(value)) : Number.NaN;
  if (Array.isArray(scale))
    return scale
      .map(size)
      .filter(Number.isFinite)
      .sort((a, b) => Math.abs(a - pixels) - Math.abs(b - pixels))[0];
  if (!isJsonObject(scale)) return undefined;
  const [step, base, ratio] = [size(scale.step), size(scale.base), size(scale.ratio)];
  if (step > 0) return Math.round(pixels / step) * step;
  return base > 0 && ratio > 1 && pixels > 0
    ? base * ratio ** Math.round(Math.log(pixels / base) / Math.log(ratio))
    : undefined;
}
