import type { Lab65 } from "culori";
import {
  colorsNamed,
  converter,
  differenceCiede2000,
  modeA98,
  modeHsl,
  modeHwb,
  modeLab,
  modeLab65,
  modeLch,
  modeLrgb,
  modeOklab,
  modeOklch,
  modeP3,
  modeProphoto,
  modeRec2020,
  modeRgb,
  modeXyz50,
  modeXyz65,
  parse,
  useMode as registerMode,
  wcagContrast,
} from "culori/fn";
import { type Part, partsOf, spell } from "./parts.ts";

// Every space that CSS Color 4 and DTCG 2025.10 name.
for (const mode of [modeRgb, modeLrgb, modeHsl, modeHwb, modeLab, modeLab65, modeLch, modeOklab, modeOklch]) {
  registerMode(mode);
}
for (const mode of [modeP3, modeA98, modeProphoto, modeRec2020, modeXyz50, modeXyz65]) registerMode(mode);

/** sRGB, unclamped, so that a wide-gamut colour keeps its identity. */
export interface Color {
  readonly mode: "rgb";
  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly alpha: number;
}

export const COLOR_FUNCTIONS: ReadonlySet<string> = new Set(
  "rgb rgba hsl hsla hwb lab lch oklab oklch color".split(" "),
);
export const WHITE: Color = { mode: "rgb", r: 1, g: 1, b: 1, alpha: 1 };
export const BLACK: Color = { mode: "rgb", r: 0, g: 0, b: 0, alpha: 1 };

const toRgb = converter("rgb");
const toLab = converter("lab65");
const ciede2000 = differenceCiede2000();

/** The commonest spellings, which the library can be given as they are. */
const PLAIN_COLOR = /^(?:#[\da-f]{3,8}|(?:rgb|hsl)a?\(\d+(?:\.\d+)?(?:deg|%)?(?:, \d+(?:\.\d+)?%?){2,3}\))$/;

/** A value that is one colour written out in full. */
export function parseColor(value: string): Color | undefined {
  if (PLAIN_COLOR.test(value)) return fromText(value);
  const parts = partsOf(value);
  return parts.length === 1 && parts[0] ? colorOf(parts[0]) : undefined;
}

/** Gated by token type, since the library would take `add` and `100` for hex colours. */
export function colorOf(part: Part): Color | undefined {
  if (part.type === "hash") return fromText(`#${part.text.toLowerCase()}`);
  if (part.type === "ident") return isColorName(part.name) ? fromText(part.name) : undefined;
  if (part.type !== "function" || !COLOR_FUNCTIONS.has(part.name)) return undefined;
  return part.args.every(isPlainArgument) ? fromText(spell([part]).replaceAll(" ,", ",")) : undefined;
}

function isColorName(name: string): boolean {
  return name === "transparent" || Object.hasOwn(colorsNamed, name);
}

function isPlainArgument(part: Part): boolean {
  return part.type === "number" || part.type === "delim" || (part.type === "ident" && part.name !== "from");
}

function fromText(text: string): Color | undefined {
  let parsed: ReturnType<typeof parse>;
  try {
    parsed = parse(text);
  } catch {
    // The library throws on some units that it does not know.
    return undefined;
  }
  if (!parsed) return undefined;
  const { r = 0, g = 0, b = 0, alpha = 1 } = toRgb(parsed);
  return [r, g, b, alpha].every(Number.isFinite) ? { mode: "rgb", r, g, b, alpha } : undefined;
}

/** Equal keys are the same colour at eight bits a channel. */
export function colorKey({ r, g, b, alpha }: Color): string {
  return `${Math.round(r * 255)},${Math.round(g * 255)},${Math.round(b * 255)},${Math.round(alpha * 255)}`;
}

export function toHex(color: Color): string {
  const { r, g, b, alpha } = displayed(color);
  const channels = alpha < 1 ? [r, g, b, alpha] : [r, g, b];
  return `#${channels.map((channel) => (0x100 + Math.round(channel * 255)).toString(16).slice(1)).join("")}`;
}

export function labOf(color: Color): Lab65 {
  return toLab(color);
}

/** ΔE2000 with the D65 white point. Alpha plays no part. To measure a colour many times, pass its `labOf`. */
export function deltaE(a: Color | Lab65, b: Color | Lab65): number {
  return ciede2000(a, b);
}

export function chroma(color: Color): number {
  const { a, b } = labOf(color);
  return Math.hypot(a, b);
}

function displayed({ r, g, b, alpha }: Color): Color {
  const clamp = (channel: number): number => Math.min(1, Math.max(0, channel));
  return { mode: "rgb", r: clamp(r), g: clamp(g), b: clamp(b), alpha: clamp(alpha) };
}

/** `top` painted over an opaque `ground`. */
export function composite(top: Color, ground: Color): Color {
  const [over, under] = [displayed(top), displayed(ground)];
  const mix = (channel: "r" | "g" | "b"): number => over[channel] * over.alpha + under[channel] * (1 - over.alpha);
  return { mode: "rgb", r: mix("r"), g: mix("g"), b: mix("b"), alpha: 1 };
}

/** As a screen shows it and a checker measures it: with eight bits a channel. */
export function onScreen(color: Color): Color {
  const { r, g, b, alpha } = displayed(color);
  return {
    mode: "rgb",
    r: Math.round(r * 255) / 255,
    g: Math.round(g * 255) / 255,
    b: Math.round(b * 255) / 255,
    alpha,
  };
}

/** The WCAG 2.2 ratio, unrounded, of text on an opaque ground. */
export function contrast(text: Color, ground: Color): number {
  return wcagContrast(composite(text, ground), displayed(ground));
}

/** Cut, never rounded up: 4.499 must not read as 4.5. */
export function formatRatio(ratio: number): string {
  return `${(Math.floor(ratio * 100) / 100).toFixed(2)}:1`;
}
