import type { Analysis } from "../../../semantic/analysis.ts";
import { pixelsOf } from "../../../syntax/values/length.ts";
import { partsOf } from "../../../syntax/values/parts.ts";
import { defineDetector } from "../../detector.ts";
import { declarationsOfKind, needsRecorded, offScale } from "../off-system.ts";
import { type Occurrence, tell } from "../tell.ts";

export default defineDetector(
  tell({
    name: "design-system-radius",
    summary: "reports radii that are written out and match no rounded token of DESIGN.md",
    missing: needsRecorded(({ radii }) => radii.length),
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [placed, choices] of declarationsOfKind(analysis, "radius")) {
        const hasPill = choices.radii.some(({ name, value }) => value >= 99 || /\..*(full|pill|round)/i.test(name));
        for (const part of partsOf(placed.declaration.value))
          if (!(hasPill && (pixelsOf(part) ?? 0) >= 99)) yield* offScale(placed, part, choices, "radii", analysis);
      }
    },
  }),
);
