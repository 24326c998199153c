import { converter, formatCss, interpolateWithPremultipliedAlpha } from "culori/fn";
import type { JsonObject } from "../../model/facts.ts";
import { type Color, parseColor, toHex } from "../values/color.ts";
import { computeColor } from "../values/derived-color.ts";
import { evaluateMath } from "./studio-math.ts";
import { toCssText } from "./values.ts";

type Space = "rgb" | "p3" | "hsl" | "lch";

/** A colour after Tokens Studio's modifier. Undefined when either of them does not compute. */
export function modifyColor(text: string, { type, value, space, color }: JsonObject): string | undefined {
  const base = computeColor(text);
  const written = Number(evaluateMath(toCssText(value) ?? ""));
  if (!base || Number.isNaN(written)) return undefined;
  const amount = Math.min(1, Math.max(0, written));
  const mode: Space = space === "p3" || space === "hsl" || space === "lch" ? space : "rgb";
  if (type === "alpha") return toHex({ ...base, alpha: amount });
  if (type === "lighten" || type === "darken") return hexOf(shade(base, type === "lighten", amount, mode));
  const other = type === "mix" ? computeColor(toCssText(color) ?? "") : undefined;
  return other && hexOf(formatCss(interpolateWithPremultipliedAlpha([base, other], mode)(amount)));
}

/** Moves a colour part of the way to white or black. It keeps its hue and alpha, and in HSL its saturation too. */
function shade(base: Color, isLighter: boolean, amount: number, mode: Space): string {
  const toward = (from: number, to: number): number => from + (to - from) * amount;
  const end = isLighter ? 1 : 0;
  if (mode === "hsl") {
    const color = converter(mode)(base);
    return formatCss({ ...color, l: toward(color.l, end) });
  }
  if (mode === "lch") {
    const color = converter(mode)(base);
    return formatCss({ ...color, l: toward(color.l, end * 100), c: toward(color.c, 0) });
  }
  const color = converter(mode)(base);
  return formatCss({ ...color, r: toward(color.r, end), g: toward(color.g, end), b: toward(color.b, end) });
}

function hexOf(css: string): string | undefined {
  const color = parseColor(css);
  return color && toHex(color);
}
