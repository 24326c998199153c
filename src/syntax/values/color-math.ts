import { color, serializeOKLCH } from "@csstools/css-color-parser";
import { parseComponentValue } from "@csstools/css-parser-algorithms";
import { tokenize } from "@csstools/css-tokenizer";

/** Works a derived colour out to a plain `oklch()`, which loses no gamut. */
export function evaluateColor(value: string): string | undefined {
  const component = parseComponentValue(tokenize({ css: value }));
  const data = component && color(component);
  // A grey has no hue.
  return data && typeof data.alpha === "number" ? serializeOKLCH(data).toString().replaceAll("NaN", "0") : undefined;
}
