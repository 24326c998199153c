import type { Span } from "../../model/facts.ts";
import { COLOR_FUNCTIONS, type Color, colorOf } from "./color.ts";
import { flatten, isDelim, type Part, partsOf } from "./parts.ts";
import { governedKind, type LengthKind, type ValueKind } from "./properties.ts";

/** A value written out where a token could stand. Its span is within the declaration's value. */
export type Literal = ColorLiteral | LengthLiteral;

export interface ColorLiteral extends Span {
  readonly kind: "color";
  readonly color: Color;
  /** It is an argument of a function that a build step runs, which a `var()` may not survive. */
  readonly computed: boolean;
}

export interface LengthLiteral extends Span {
  readonly kind: LengthKind;
  readonly part: Extract<Part, { type: "number" }>;
}

const NONE: readonly Literal[] = [];
/** CSS functions whose arguments are colours in their own right. */
const TAKES_COLORS = /^(-[a-z]+-)?(((repeating-)?(linear|radial|conic)-)?gradient|color-mix|light-dark|drop-shadow)$/;
/** Their arguments are keys or fallbacks, not values that the author chose here. */
const LOOKS_UP = /^(var|env|attr|theme|--theme|get|map-get)$/;

export function literalsOf(property: string, value: string): readonly Literal[] {
  const kind = governedKind(property);
  if (kind === undefined) return NONE;
  return property === "font" ? lengths(fontShorthandSize(partsOf(value)), "font-size") : literalsOfKind(kind, value);
}

export function literalsOfKind(kind: ValueKind, value: string): readonly Literal[] {
  return kind === "color" ? colors(partsOf(value), false) : lengths(partsOf(value), kind);
}

function colors(parts: readonly Part[], computed: boolean): ColorLiteral[] {
  return parts.flatMap((part): ColorLiteral[] => {
    // In a build-time function a word such as `red` may be a key into a palette.
    const color = computed && part.type === "ident" ? undefined : colorOf(part);
    if (color) return color.alpha === 0 ? [] : [{ kind: "color", color, computed, start: part.start, end: part.end }];
    if (part.type !== "function" || LOOKS_UP.test(part.name)) return [];
    const relative = COLOR_FUNCTIONS.has(part.name) && part.args[0]?.type === "ident" && part.args[0].name === "from";
    const inner = colors(part.args, computed || !(relative || TAKES_COLORS.test(part.name)));
    // Mixing with white or black makes a tint or a shade, whichever token has that value.
    return part.name === "color-mix"
      ? inner.map((each) => (isPole(each.color) ? { ...each, computed: true } : each))
      : inner;
  });
}

function isPole({ r, g, b }: Color): boolean {
  return r === g && g === b && (r === 0 || r === 1);
}

/** Only whole slots: a length inside `calc()` or a Sass sum adjusts a value and is not one. */
function lengths(parts: readonly Part[], kind: LengthKind): LengthLiteral[] {
  if (parts.some((part) => part.type === "delim" && "+-*".includes(part.text))) return [];
  return parts.flatMap((part) =>
    part.type === "number" && part.value !== 0 && part.unit !== "" && part.unit !== "%"
      ? [{ kind, part, start: part.start, end: part.end }]
      : [],
  );
}

/** The size in a `font` shorthand: its first length, which comes before any line height. */
export function fontShorthandSize(parts: readonly Part[]): Part[] {
  const slash = parts.findIndex((part) => isDelim(part, "/"));
  if (slash > 0) return parts.slice(slash - 1, slash);
  return parts.filter((part) => part.type === "number" && part.unit !== "" && part.unit !== "deg").slice(0, 1);
}

/** As `literalsOf`, and also what hides in a fallback, a `calc()` or an `inset`: a contract leaves no such gap. */
export function everyLiteralOf(property: string, value: string): readonly Literal[] {
  const kind = property === "inset" ? "space" : governedKind(property);
  if (kind === undefined || property === "font") return literalsOf(property, value);
  const functions = flatten(partsOf(value)).flatMap((part) => (part.type === "function" ? [part] : []));
  const inner = functions.flatMap(({ name, args }): Literal[] => {
    if (kind === "color") return name === "var" ? colors(args.slice(2), false) : [];
    return /^(var|calc|min|max|clamp|)$/.test(name) ? args.flatMap((part) => lengths([part], kind)) : [];
  });
  return [...literalsOfKind(kind, value), ...inner];
}
