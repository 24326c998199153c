import type { Analysis } from "../../../semantic/analysis.ts";
import type { Placed } from "../../../semantic/declarations.ts";
import { boxesSetting } from "../../../semantic/elements/boxes.ts";
import { defineDetector } from "../../detector.ts";
import { nameOf, type Occurrence, placeOf, tell } from "../tell.ts";

export default defineDetector(
  tell({
    name: "image-hover-transform",
    summary: "reports pictures that are scaled, turned or moved under the pointer",
    *find(analysis: Analysis): Generator<Occurrence> {
      const isOnHover = ({ block, declaration }: Placed): boolean =>
        declaration.value !== "none" && block.selectors.some((selector) => selector.includes(":hover"));
      for (const longhand of ["transform", "scale", "rotate", "translate"]) {
        for (const [box, declared] of boxesSetting(analysis, longhand, isOnHover)) {
          if (!/^(img|image)$/i.test(box.is.tag || (box.is.element?.tag ?? ""))) continue;
          yield {
            at: placeOf(declared),
            violation: `${nameOf(declared)} moves a picture under the pointer`,
            remedy: "keep the picture still, and show the hover on its link or caption",
          };
        }
      }
    },
  }),
);
