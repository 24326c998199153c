import { DIMENSION, type Entry, HEX_COLOR } from "../../model/design-md.ts";
import { code } from "../../model/message.ts";
import { parseColor, toHex } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { parsePixels } from "../../syntax/values/length.ts";

/** What is wrong with one value. Valid CSS that only the format refuses is for review. */
export interface ValueFault {
  readonly verdict: "VIOLATION" | "NEEDS_REVIEW";
  /** Follows "`name` is `value`, ". */
  readonly why: string;
  /** The YAML to write instead, where there is one right answer. */
  readonly rewrite?: string | undefined;
  readonly remedy: string;
}

/** `written` is the value as text, also where YAML made a number of it. */
export type ValueCheck = (written: string, entry: Entry) => ValueFault | undefined;

const NUMBER = /^-?(\d+(\.\d+)?|\.\d+)$/;
const CSS_FUNCTION = /^(var|calc|clamp|min|max|env|light-dark|color|color-mix|[a-z-]*gradient)\(.*\)$/is;
const CSS_WIDE = /^(inherit|initial|unset|revert)$/i;
const RELATIVE_LENGTH = /^-?[\d.]+(%|[sdl]?v(w|h|i|b|min|max)|r?(ch|ex|lh|cap)|cq(w|h|i|b|min|max))$/i;
const WEIGHTS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    thin: 100,
    extralight: 200,
    light: 300,
    normal: 400,
    regular: 400,
    medium: 500,
    semibold: 600,
    bold: 700,
    extrabold: 800,
    black: 900,
  }),
);

function rewriting(verdict: ValueFault["verdict"], why: string, rewrite: string): ValueFault {
  return { verdict, why, rewrite, remedy: `write ${code(rewrite)}` };
}

/** Whether the format's tools read it: they know no `color()`, `none` channel or relative colour, and mix only in sRGB. */
export function isFormatColor(written: string): boolean {
  if (/^color-mix\(/i.test(written))
    return /^color-mix\(\s*in srgb\s*,/i.test(written) && computeColor(written) !== undefined;
  return !/^color\(|\bnone\b/i.test(written) && parseColor(written) !== undefined;
}

export function colorFault(written: string): ValueFault | undefined {
  if (isFormatColor(written)) return undefined;
  if (/^([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(written))
    return rewriting("VIOLATION", `which lacks its ${code("#")}`, `"#${written}"`);
  if (parseColor(`hsl(${written})`) && written.includes("%"))
    return rewriting("NEEDS_REVIEW", "which is only the channels of a colour", `"hsl(${written})"`);
  const color = computeColor(written);
  if (color || CSS_FUNCTION.test(written) || CSS_WIDE.test(written) || /^currentcolor$|var\(/i.test(written)) {
    const remedy = color
      ? `write ${code(`"${toHex(color)}"`)}`
      : "write the colour itself, and say the rest in the prose";
    return { verdict: "NEEDS_REVIEW", why: "which is CSS that the format does not take for a colour", remedy };
  }
  const why = written.startsWith("#")
    ? "and a hex colour has 3, 4, 6 or 8 of the digits 0 to f"
    : "which is not a colour";
  return { verdict: "VIOLATION", why, remedy: `write a CSS colour in quotes, such as ${code('"#0b5fd0"')}` };
}

function dimensionFault(written: string, { value }: Entry): ValueFault | undefined {
  if (DIMENSION.test(written) || value === 0) return undefined;
  const units = "the format takes only px, em and rem";
  if (NUMBER.test(written)) {
    const fault = rewriting("NEEDS_REVIEW", "which has no unit", `${written}px`);
    // Any other number may be meant as rem or em.
    return Number(written) === 0
      ? fault
      : { ...fault, rewrite: undefined, remedy: `give it one, as in ${code(`${written}px`)}` };
  }
  const tidy = written.toLowerCase().replace(/(?<=\d) (?=[a-z]+$)/, "");
  if (DIMENSION.test(tidy)) return rewriting("VIOLATION", "and a unit stands in lower case, next to its number", tidy);
  const pixels = parsePixels(written);
  if (pixels !== undefined && !written.includes("(")) return rewriting("VIOLATION", `and ${units}`, `${pixels}px`);
  const isCss = (word: string): boolean =>
    DIMENSION.test(word) || RELATIVE_LENGTH.test(word) || /^(0|\/|auto|none|normal)$/.test(word);
  const remedy = `write one length, such as ${code(pixels === undefined ? "16px" : `${pixels}px`)}`;
  return CSS_FUNCTION.test(written) || CSS_WIDE.test(written) || written.split(/\s+/).every(isCss)
    ? {
        verdict: "NEEDS_REVIEW",
        why: "and the format takes only one length in px, em or rem",
        remedy: `${remedy}, and say the rest in the prose`,
      }
    : { verdict: "VIOLATION", why: `which is not a length: ${units}`, remedy };
}

export function radiusFault(written: string, entry: Entry): ValueFault | undefined {
  const fault = dimensionFault(written, entry);
  if (fault && written === "none") return rewriting("NEEDS_REVIEW", "which is not a length", "0px");
  return fault && /^(50|100)%$/.test(written)
    ? { ...fault, remedy: `write ${code("9999px")} for a pill or a circle` }
    : fault;
}

function lineHeightFault(written: string, entry: Entry): ValueFault | undefined {
  if (NUMBER.test(written)) return undefined;
  const why = "and the format takes a number, or a length in px, em or rem";
  if (written.endsWith("%") && NUMBER.test(written.slice(0, -1)))
    return rewriting("VIOLATION", why, String(Number(`${written.slice(0, -1)}e-2`)));
  return written === "normal"
    ? { verdict: "NEEDS_REVIEW", why, remedy: `write the ratio, such as ${code("1.2")}` }
    : dimensionFault(written, entry);
}

function trackingFault(written: string, entry: Entry): ValueFault | undefined {
  return written === "normal"
    ? rewriting("NEEDS_REVIEW", "and the format takes only a length", "0em")
    : dimensionFault(written, entry);
}

function weightFault(written: string): ValueFault | undefined {
  const why = "and a weight is one number from 1 to 1000";
  const remedy = `write a number, such as ${code("400")}`;
  if (NUMBER.test(written))
    return Number(written) >= 1 && Number(written) <= 1000 ? undefined : { verdict: "VIOLATION", why, remedy };
  const weight = WEIGHTS.get(written.toLowerCase().replace(/[ -]/, ""));
  if (weight) return rewriting("VIOLATION", why, String(weight));
  // The range of a variable font.
  return {
    verdict: /^\d{3}\W{1,3}\d{3}$/.test(written) || CSS_FUNCTION.test(written) ? "NEEDS_REVIEW" : "VIOLATION",
    why,
    remedy,
  };
}

function familyFault(written: string): ValueFault | undefined {
  const remedy = "name the typeface here, and keep the colour under `colors`";
  if (!parseColor(written)) return undefined;
  // There are typefaces called Coral and Tomato.
  return HEX_COLOR.test(written) || written.includes("(")
    ? { verdict: "VIOLATION", why: "which is a colour and not a typeface", remedy }
    : {
        verdict: "NEEDS_REVIEW",
        why: "which the format's tools take for a colour",
        remedy: `add a fallback, as in ${code(`${written}, sans-serif`)}`,
      };
}

export const TYPOGRAPHY_CHECKS: ReadonlyMap<string, ValueCheck> = new Map([
  ["fontFamily", familyFault],
  ["fontSize", dimensionFault],
  ["fontWeight", weightFault],
  ["lineHeight", lineHeightFault],
  ["letterSpacing", trackingFault],
]);
