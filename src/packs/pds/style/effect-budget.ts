import * as z from "zod";
import { code, listOf } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { declarationsOf, type Placed } from "../../../semantic/declarations.ts";
import { usualValue } from "../../../semantic/elements/prefilter.ts";
import { partsOf } from "../../../syntax/values/parts.ts";
import { unprefixed } from "../../../syntax/values/properties.ts";
import { defineDetector, type Observation, siteOf } from "../../detector.ts";
import { designRunOf } from "../design-run.ts";
import { functionsIn, isBlank, isGradient } from "./paint.ts";

const MAY_DECORATE = /shadow$|filter$|background(-image)?$|animation(-iteration-count)?$/;

export default defineDetector({
  name: "effect-budget",
  summary: "counts the kinds of decorative device in each file against the contract's budget for a surface",
  tier: "T1",
  inputs: ["styles", "markup"],
  options: () => ({
    /** Where the contract gives none. */
    budget: z.int().nonnegative().default(3),
  }),
  decides: { "core:effect-budget-exceeded": {} },
  *run(analysis: Analysis, options): Generator<Observation> {
    const { contract } = designRunOf(analysis);
    const declared = String(contract?.map("effect-budget")?.surface ?? contract?.text("effect-budget"));
    const budget = /^\d+$/.test(declared) ? Number(declared) : options.budget;
    for (const file of analysis.judged) {
      const firsts = new Map<string, Placed>();
      for (const placed of declarationsOf(
        analysis,
        [file],
        ({ property }) => MAY_DECORATE.test(property) && !property.startsWith("--"),
      )) {
        for (const kind of devicesIn(placed, analysis)) if (!firsts.has(kind)) firsts.set(kind, placed);
      }
      const [, over] = [...firsts][budget] ?? [];
      if (!over) continue;
      yield {
        ...siteOf(over),
        anchor: "",
        subject: "effects",
        measure: firsts.size,
        verdict: "VIOLATION",
        violation: `the file uses ${firsts.size} kinds of effect against a budget of ${budget}: ${listOf([...firsts.keys()], "and", 9)}`,
        remedy: `cut ${firsts.size - budget} of them, or raise ${code("effect-budget.surface")} in the contract`,
      };
    }
  },
});

function devicesIn(placed: Placed, analysis: Analysis): string[] {
  const property = unprefixed(placed.declaration.property);
  const value = usualValue(analysis, placed);
  const functions = functionsIn(value);
  // A focus ring carries information, and so does an icon that is drawn as a background.
  const isRing =
    placed.block.selectors.every((selector) => /focus/i.test(selector)) ||
    /\bring\b/.test(placed.declaration.utility?.name ?? "");
  const devices = {
    gradient: functions.some(isGradient),
    shadow:
      !isRing &&
      ((property.endsWith("shadow") && !isBlank(value)) || functions.some(({ name }) => name === "drop-shadow")),
    blur: functions.some(({ name }) => name === "blur") || /blur-/.test(placed.declaration.utility?.name ?? ""),
    texture:
      property.startsWith("background") &&
      partsOf(value).some(({ type }) => type === "url") &&
      !/no-repeat|data:image\/svg/.test(value),
    "looping motion": property.startsWith("animation") && /\binfinite\b/i.test(value),
  };
  return Object.entries(devices).flatMap(([kind, present]) => (present ? [kind] : []));
}
