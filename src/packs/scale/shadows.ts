import { code } from "../../model/message.ts";
import { pixelsOf } from "../../syntax/values/length.ts";
import { type Part, partsOf, splitAtCommas } from "../../syntax/values/parts.ts";

/** The geometry of one shadow, in pixels. Its colour is the business of the colour rules. */
export interface ShadowLayer {
  readonly inset: boolean;
  readonly x: number;
  readonly y: number;
  readonly blur: number;
  readonly spread: number;
}

export interface ShadowLevel {
  readonly name?: string;
  readonly text: string;
  readonly layers: readonly ShadowLayer[];
}

/** Undefined unless every length is written out. */
export function layersOf(value: string, rem: number): ShadowLayer[] | undefined {
  const layers = splitAtCommas(partsOf(value)).map((parts) => layerOf(parts, rem));
  return layers.every((layer) => layer !== undefined) ? layers : undefined;
}

function layerOf(parts: readonly Part[], rem: number): ShadowLayer | undefined {
  const lengths = parts.filter(({ type }) => type === "number").map((part) => pixelsOf(part, rem));
  const inset = parts.some((part) => part.type === "ident" && part.name === "inset");
  const [x, y, blur = 0, spread = 0] = lengths;
  // Beyond its lengths and `inset` a layer has only a colour, so a second unknown is a length.
  const isKnown = !lengths.includes(undefined) && parts.length - lengths.length - Number(inset) <= 1;
  return isKnown && x !== undefined && y !== undefined ? { inset, x, y, blur, spread } : undefined;
}

/** As Tailwind 3 names them. */
export const TAILWIND_SHADOWS: readonly ShadowLevel[] = Object.entries({
  sm: "0 1px 2px 0",
  default: "0 1px 3px 0, 0 1px 2px -1px",
  md: "0 4px 6px -1px, 0 2px 4px -2px",
  lg: "0 10px 15px -3px, 0 4px 6px -4px",
  xl: "0 20px 25px -5px, 0 8px 10px -6px",
  "2xl": "0 25px 50px -12px",
  inner: "inset 0 2px 4px 0",
}).map(([name, text]) => ({ name, text, layers: layersOf(text, 16) ?? [] }));

function distance(a: ShadowLayer, b: ShadowLayer): number {
  const apart = (["x", "y", "blur", "spread"] as const).reduce((sum, key) => sum + Math.abs(a[key] - b[key]), 0);
  return apart + (a.inset === b.inset ? 0 : 1000);
}

/** A design tool's blur is not quite CSS's. */
const BLUR_TOLERANCE = 1 / 8;

/** How the shadow is off the levels, if it is. A layer with no blur is a ring or a border, and no elevation. */
export function offLevel(
  layers: readonly ShadowLayer[],
  levels: readonly ShadowLevel[],
): { readonly shown: string; readonly remedy: string } | undefined {
  const isOnLevel = (layer: ShadowLayer): boolean =>
    levels.some((level) =>
      level.layers.some(
        (own) =>
          distance({ ...layer, blur: own.blur }, own) === 0 &&
          Math.abs(layer.blur - own.blur) <= own.blur * BLUR_TOLERANCE,
      ),
    );
  const off = layers.filter((layer) => layer.blur > 0 && !isOnLevel(layer));
  if (off.length === 0 || levels.length === 0) return undefined;
  const widest = off.reduce((a, b) => (b.blur > a.blur ? b : a));
  const away = ({ layers: [first] }: ShadowLevel): number => (first ? distance(widest, first) : Infinity);
  const { name, text } = levels.reduce((a, b) => (away(b) < away(a) ? b : a));
  const lengths = [widest.x, widest.y, widest.blur, widest.spread].map((each) => (each === 0 ? "0" : `${each}px`));
  return {
    shown: `${widest.inset ? "inset " : ""}${lengths.join(" ")}`,
    remedy: `write the nearest level, ${name ? `${code(name)} (${code(text)})` : code(text)}`,
  };
}
