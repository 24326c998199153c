import type { Analysis } from "../../../semantic/analysis.ts";
import type { Placed } from "../../../semantic/declarations.ts";
import { emsOf, fontSizeOf } from "../../../semantic/elements/lengths.ts";
import { isComponent, isInCode, isInHeading, runLength } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { nameOf, type Occurrence, placeOf, tell, textsSetting } from "../tell.ts";

export default defineDetector(
  tell({
    name: "tight-leading",
    summary: "reports a line height under 1.3 on running text",
    *find(analysis: Analysis): Generator<Occurrence> {
      const mayBeTight = ({ declaration }: Placed): boolean =>
        !/^(1\.[3-9]|[2-9](\.\d+)?$|normal|inherit)/.test(declaration.value);
      for (const [box, declared] of textsSetting(analysis, "line-height", mayBeTight)) {
        if (
          runLength(box) <= 50 ||
          isInHeading(box) ||
          isInCode(box) ||
          (isComponent(box) && box.computed("line-height") !== declared)
        )
          continue;
        const ems = emsOf(box, declared) ?? 0;
        const size = fontSizeOf(box);
        // A size utility brings a line height of its own, and a reset's is there to be overridden.
        const isOverridden = size.declared?.declaration.utility && box.computed("line-height") !== declared;
        const isReset = !box.is.element && (box.is.tag === "body" ? ems === 1 : declared.block.selectors.length > 3);
        if (ems <= 0 || ems >= 1.3 || (size.pixels ?? 0) >= 24 || isOverridden || isReset) continue;
        yield {
          at: placeOf(declared),
          violation: `${nameOf(declared)} gives running text a line height of ${Number(ems.toFixed(2))}`,
          remedy: "use about 1.5",
        };
      }
    },
  }),
);
