import type { Analysis } from "../../../semantic/analysis.ts";
import { mayHold } from "../../../semantic/elements/prefilter.ts";
import { gradientsIn } from "../../../semantic/elements/surface.ts";
import { defineDetector } from "../../detector.ts";
import { gradientBackgrounds, nameOf, type Occurrence, placeOf, tell } from "../tell.ts";
import { variantsSetting } from "../variants.ts";

const RASTER = /url\([^)]*\.(jpe?g|png|webp|avif|gif)\b|url\(\s*["']?https?:(?![^)]*\.svg)/i;
const [OPAQUE, FAINT] = [0.9, 0.15];
const REMEDY = "let the picture show, or remove it";

export default defineDetector(
  tell({
    name: "buried-raster",
    summary: "reports pictures that lie under a nearly opaque gradient, or are nearly transparent",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const { box, declared } of gradientBackgrounds(analysis)) {
        const at = declared.value.search(RASTER);
        const washes = at === -1 ? [] : gradientsIn(declared.value.slice(0, at));
        const isBuried = washes.some(({ stops }) => stops.every(({ color }) => (color?.alpha ?? 0) >= OPAQUE));
        if (isBuried && !box.computed("background-blend-mode"))
          yield {
            at: placeOf(declared),
            violation: `${nameOf(declared)} lays a nearly opaque gradient over its picture`,
            remedy: REMEDY,
          };
      }
      for (const [box, declared] of variantsSetting(analysis, "opacity", mayHold(/^0?\.[01]/, analysis))) {
        const opacity = Number(declared.value);
        const isRaster =
          (box.is.tag === "img" && !/\.svg/i.test(box.is.element?.attributes.src ?? "")) ||
          RASTER.test(box.computed("background-image")?.value ?? "");
        if (opacity > 0 && opacity < FAINT && isRaster && declared.block.kind === "style")
          yield {
            at: placeOf(declared),
            violation: `${nameOf(declared)} shows its picture at an opacity of ${opacity}`,
            remedy: REMEDY,
          };
      }
    },
  }),
);
