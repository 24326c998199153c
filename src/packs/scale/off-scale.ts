import type { Analysis } from "../../semantic/analysis.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { inCode } from "./in-code.ts";
import { inDesigns } from "./in-designs.ts";
import { inVariables } from "./in-variables.ts";
import { SCALE_SCHEMA, Scale } from "./steps.ts";

export default defineDetector({
  name: "off-scale",
  summary: "reports numbers in Pencil files, styles and tokens that are no step of the scale",
  tier: "T1",
  inputs: ["designs", "styles", "markup", "tokens"],
  options: () => SCALE_SCHEMA.shape,
  *run(analysis: Analysis, settings): Generator<Observation> {
    const scale = new Scale(settings);
    yield* inDesigns(analysis, scale);
    yield* inCode(analysis, scale);
    yield* inVariables(analysis, scale);
  },
});
