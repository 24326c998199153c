import { isJsonObject, type Json, type JsonObject } from "../../model/facts.ts";

const COLOR_FUNCTION_SPACES = /^(srgb|srgb-linear|display-p3|a98-rgb|prophoto-rgb|rec2020|xyz-d65|xyz-d50)$/;
const OWN_FUNCTION_SPACES = /^(hsl|hwb|lab|lch|oklab|oklch)$/;

/** A token's resolved value as CSS text. Undefined for a composite, or for a value that does not compute. */
export function toCssText(value: Json | undefined): string | undefined {
  if (typeof value === "string" || typeof value === "number") return String(value);
  if (Array.isArray(value)) return value.every((item) => typeof item === "string") ? value.join(", ") : undefined;
  if (!isJsonObject(value)) return undefined;
  if (typeof value.value === "number" && typeof value.unit === "string") return `${value.value}${value.unit}`;
  return colorText(value) ?? hexText(value);
}

/** DTCG Color 2025.10 §4: its components are in the ranges that CSS uses for the same space. */
function colorText({ colorSpace, components, alpha = 1 }: JsonObject): string | undefined {
  if (typeof colorSpace !== "string" || !Array.isArray(components) || components.length !== 3) return undefined;
  if (typeof alpha !== "number" || !components.every((part) => typeof part === "number" || part === "none"))
    return undefined;
  const takesPercent = colorSpace === "hsl" || colorSpace === "hwb";
  const channels = components.map((part, index) => (takesPercent && index > 0 && part !== "none" ? `${part}%` : part));
  const body = `${channels.join(" ")}${alpha === 1 ? "" : ` / ${alpha}`}`;
  if (COLOR_FUNCTION_SPACES.test(colorSpace)) return `color(${colorSpace} ${body})`;
  return OWN_FUNCTION_SPACES.test(colorSpace) ? `${colorSpace}(${body})` : undefined;
}

/** The six-digit fallback that a colour may carry, with its alpha. */
function hexText({ hex, alpha = 1 }: JsonObject): string | undefined {
  if (typeof hex !== "string" || typeof alpha !== "number") return undefined;
  return alpha < 1 && hex.length === 7 ? hex + (0x100 + Math.round(alpha * 255)).toString(16).slice(1) : hex;
}
