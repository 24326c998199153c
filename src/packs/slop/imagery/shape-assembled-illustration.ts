import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { lengthOf } from "../../../semantic/elements/lengths.ts";
import { subtreeOf } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { allBoxes, type Occurrence, tagOf, tell } from "../tell.ts";

const SHAPE = /^(rect|circle|ellipse|polygon)$/;

export default defineDetector(
  tell({
    name: "shape-assembled-illustration",
    summary: "reports large inline SVGs that are put together from basic shapes",
    review: true,
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const box of allBoxes(analysis).filter(({ is }) => is.tag === "svg")) {
        const attributes = box.is.element?.attributes ?? {};
        const [, , viewWidth, viewHeight] = (attributes.viewbox ?? "").split(/[\s,]+/);
        const sizeOf = (name: string, view: string | undefined): number =>
          lengthOf(box, name) ?? (Number(attributes[name]?.replace("px", "")) || Number(view));
        if (!(sizeOf("width", viewWidth) >= 200 && sizeOf("height", viewHeight) >= 200)) continue;
        const inside = subtreeOf(box).map(({ is }) => is);
        const shapes = inside.filter(({ tag }) => SHAPE.test(tag));
        const fills = new Set(
          inside.flatMap(({ element }) => element?.attributes.fill ?? []).filter((fill) => fill !== "none"),
        );
        const isDiagram =
          inside.filter(({ tag }) => tag === "text").length > 2 || inside.some(({ tag }) => tag === "pattern");
        if (shapes.length < 8 || fills.size < 3 || isDiagram) continue;
        yield {
          at: tagOf(box),
          violation: `${code("<svg>")} is a picture put together from ${shapes.length} basic shapes`,
          remedy: "use a real picture of the product, or none",
        };
      }
    },
  }),
);
