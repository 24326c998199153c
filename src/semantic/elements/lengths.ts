import { DEFAULT_REM, parsePixels } from "../../syntax/values/length.ts";
import { partsOf, splitAtCommas } from "../../syntax/values/parts.ts";
import { type Box, type ComputedValue, cascading } from "./box.ts";
import { WINDOW_WIDTH } from "./conditions.ts";

/** The font size of a box, and the declaration that decides it. `pixels` is absent where it cannot be known. */
export interface FontSize {
  readonly pixels: number | undefined;
  readonly declared: ComputedValue | undefined;
}

/** HTML §15.3, as multiples of the parent's size. */
const BROWSER_SIZES: ReadonlyMap<string, number> = new Map([
  ["h1", 2],
  ["h2", 1.5],
  ["h3", 1.17],
  ["h5", 0.83],
  ["h6", 0.67],
  ["small", 0.83],
]);
const RELATIVE = /(?<![\w.])([\d.]+)(em|vw)\b/g;

function evaluate(value: string, rem: number, em: number | undefined): number | undefined {
  if (!/[\d.](em|vw)\b|(clamp|min|max)\(/.test(value)) return parsePixels(value, rem);
  const absolute = value.replace(RELATIVE, (written, number: string, unit: string) => {
    const scale = unit === "vw" ? WINDOW_WIDTH / 100 : em;
    return scale === undefined ? written : `${Number(number) * scale}px`;
  });
  const [only] = partsOf(absolute);
  if (only?.type !== "function" || !/^(clamp|min|max)$/.test(only.name)) return parsePixels(absolute, rem);
  const terms = splitAtCommas(only.args).map(
    (parts) => parsePixels(`calc(${absolute.slice(parts[0]?.start, parts.at(-1)?.end)})`, rem) ?? Number.NaN,
  );
  const [least = 0, preferred = 0, most = 0] = terms;
  const pixels =
    only.name === "clamp"
      ? Math.max(least, Math.min(preferred, most))
      : terms.reduce((a, b) => Math[only.name as "min" | "max"](a, b));
  return Number.isNaN(pixels) ? undefined : pixels;
}

/** Pixels in one `rem`, which is the font size of the root. */
const remOf = cascading((box: Box, above: number | undefined): number => {
  const value = box.parent ? undefined : box.computed("font-size")?.value;
  return above ?? evaluate(asEms(value ?? "100%"), DEFAULT_REM, DEFAULT_REM) ?? DEFAULT_REM;
});

function asEms(size: string): string {
  return size.replace(/^([\d.]+)%$/, (_, share: string) => `${Number(share) / 100}em`);
}

export const fontSizeOf = cascading((box: Box, above: FontSize | undefined): FontSize => {
  if (!above) return { pixels: remOf(box), declared: undefined };
  const declared = box.computed("font-size");
  if (!declared || declared.value === "inherit" || declared.value === "unset") {
    const factor = declared || box.scope.isReset ? undefined : BROWSER_SIZES.get(box.is.tag);
    return factor && above.pixels ? { ...above, pixels: above.pixels * factor } : above;
  }
  // What a rule by itself is relative to is not known.
  const isPlaced = box.is.element !== undefined || box.node.isRoot;
  return { pixels: evaluate(asEms(declared.value), remOf(box), isPlaced ? above.pixels : undefined), declared };
});

/** A length in CSS pixels, as the box would compute it. Undefined for one that depends on layout. */
export function pixelsIn(box: Box, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  return evaluate(value, remOf(box), /[\d.]em/.test(value) ? fontSizeOf(box).pixels : undefined);
}

export function lengthOf(box: Box, longhand: string): number | undefined {
  return pixelsIn(box, box.computed(longhand)?.value);
}

/** A line height or a letter spacing, as a multiple of the font size. */
export function emsOf(box: Box, { value }: ComputedValue): number | undefined {
  const [only, other] = partsOf(value);
  if (only?.type === "number" && !other && /^(|em|%)$/.test(only.unit))
    return only.value / (only.unit === "%" ? 100 : 1);
  const [pixels, size] = [pixelsIn(box, value), fontSizeOf(box)];
  return pixels !== undefined && size.pixels && (box.is.element || box.computed("font-size"))
    ? pixels / size.pixels
    : undefined;
}
