import type { Analysis } from "../../../semantic/analysis.ts";
import type { Placed } from "../../../semantic/declarations.ts";
import type { Box, ComputedValue } from "../../../semantic/elements/box.ts";
import { lengthOf } from "../../../semantic/elements/lengths.ts";
import { SIDES, type Side } from "../../../semantic/elements/longhands.ts";
import { mayHold } from "../../../semantic/elements/prefilter.ts";
import { borderWidth, colorIn, gradientsIn, shadowsOf } from "../../../semantic/elements/surface.ts";
import { type Color, chroma } from "../../../syntax/values/color.ts";
import { boxShadows } from "../../slop/tell.ts";
import { variantsSetting } from "../../slop/variants.ts";

/** One thick coloured edge of a box. */
export interface Stripe {
  /** The box that it marks, which for a pseudo-element is the parent. */
  readonly box: Box;
  readonly declared: ComputedValue;
  readonly side: Side;
  readonly pixels: number;
}

/** CIELAB chroma below which a colour reads as a grey. */
const GREY = 12;
const GREY_STEP = /^(gray|slate|zinc|neutral|stone|black|white|border|muted)/;
const NEUTRAL_NAME = /border|divider|separator|gr[ae]y|neutral|muted|background/i;
const ONE_SIDE = /^border-(top|right|bottom|left|(inline|block)-(start|end))(-width)?$/;
const [THINNEST, THICKEST] = [3, 12];

/** Boxes with one border of this thickness or more, at least twice that of the others. */
export function* borderStripes(analysis: Analysis, thickness: number): Generator<Stripe> {
  const isThick = mayHold(/[2-9]|1\d|\.\d+r?em|thick|medium/, analysis);
  const mayBeOne = (placed: Placed): boolean =>
    (ONE_SIDE.test(placed.declaration.property) || placed.declaration.property === "border-width") && isThick(placed);
  for (const side of SIDES) {
    for (const [box, declared] of variantsSetting(analysis, `border-${side}-width`, mayBeOne)) {
      const pixels = borderWidth(box, side);
      const isAlone = SIDES.every((other) => other === side || borderWidth(box, other) <= Math.max(1, pixels / 2));
      if (pixels >= thickness && isAlone && isColored(box, side)) yield { box, declared, side, pixels };
    }
  }
}

/** A colour that cannot be known is given no benefit of the doubt, unless its name says that it is a grey. */
function isColored(box: Box, side: Side): boolean {
  const declared = box.computed(`border-${side}-color`);
  if (GREY_STEP.test(declared?.declaration.utility?.step ?? "")) return false;
  const color = colorIn(box, declared?.value);
  return color
    ? isVivid(color)
    : !NEUTRAL_NAME.test(
        declared?.file.text
          .slice(declared.declaration.start, declared.declaration.end)
          .replace(/^[^:]*:|^border-/, "") ?? "",
      );
}

function isVivid(color: Color | undefined): boolean {
  return color !== undefined && color.alpha > 0 && chroma(color) >= GREY;
}

/** Stripes that an inset shadow or a positioned pseudo-element draws. */
export function* drawnStripes(analysis: Analysis): Generator<Stripe> {
  for (const [box, declared] of boxShadows(analysis)) {
    for (const { inset, x, y, blur, spread, color } of shadowsOf(box)) {
      const pixels = Math.abs(x);
      if (inset && y === 0 && blur === 0 && spread === 0 && isStripeWidth(pixels) && isVivid(color))
        yield { box, declared, side: x > 0 ? "left" : "right", pixels };
    }
  }
  const isGenerated = ({ block, declaration }: Placed): boolean =>
    declaration.value === "absolute" && block.selectors.some((selector) => /:(before|after)$/.test(selector));
  for (const [box] of variantsSetting(analysis, "position", isGenerated)) {
    const isAt = (side: Side): boolean => Math.abs(lengthOf(box, side) ?? 9) <= 1;
    const fills = [
      colorIn(box, box.computed("background-color")?.value),
      ...gradientsIn(box.computed("background-image")?.value ?? "").flatMap(({ stops }) =>
        stops.map(({ color }) => color),
      ),
    ];
    for (const [across, along, ends, sides] of [
      ["width", "height", ["top", "bottom"], ["left", "right"]],
      ["height", "width", ["left", "right"], ["top"]],
    ] as const) {
      const [declared, pixels = 0, side] = [box.computed(across), lengthOf(box, across), sides.find(isAt)];
      const spans =
        box.computed(along)?.value === "100%" || (!box.computed(along) && ends.every((end) => box.computed(end)));
      if (declared && side && spans && isStripeWidth(pixels) && fills.some(isVivid))
        yield { box: box.parent?.is.element ? box.parent : box, declared, side, pixels };
    }
  }
}

function isStripeWidth(pixels: number): boolean {
  return pixels >= THINNEST && pixels <= THICKEST;
}
