import type { Analysis } from "../../../semantic/analysis.ts";
import { fontShorthandSize } from "../../../syntax/values/literals.ts";
import { partsOf } from "../../../syntax/values/parts.ts";
import { defineDetector } from "../../detector.ts";
import { declarationsOfKind, needsRecorded, offScale } from "../off-system.ts";
import { type Occurrence, tell } from "../tell.ts";

export default defineDetector(
  tell({
    name: "design-system-font-size",
    summary: "reports font sizes that are written out and match none in DESIGN.md",
    missing: needsRecorded(({ sizes }) => sizes.length),
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [placed, choices] of declarationsOfKind(analysis, "font-size")) {
        const { property, value } = placed.declaration;
        const [size] = property === "font" ? fontShorthandSize(partsOf(value)) : partsOf(value);
        const ends = size?.type === "function" && size.name === "clamp" ? [size.args[0], size.args.at(-1)] : [size];
        for (const part of ends) if (part) yield* offScale(placed, part, choices, "sizes", analysis);
      }
    },
  }),
);
