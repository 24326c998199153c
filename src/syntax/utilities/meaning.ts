import { memoize } from "../../model/collections.ts";
import { parsePixels } from "../values/length.ts";
import { partsOf } from "../values/parts.ts";
import { decodeArbitrary } from "./class-name.ts";

/** The declaration that a Tailwind utility stands for. A step of the theme is the opaque `theme(step)`. */
export interface Meaning {
  readonly property: string;
  readonly value: string;
  /** Where a bracketed value begins in the utility, or -1 for a named one. */
  readonly valueAt: number;
}

/** Utilities that are a property's keywords, after a prefix. */
const keywords = (prefix: string, property: string, values: string): [string, [string, string]][] =>
  values.split(" ").map((value) => [prefix + value, [property, value]]);

const FIXED: ReadonlyMap<string, readonly [string, string]> = new Map<string, readonly [string, string]>([
  ["outline-none", ["outline", "none"]],
  ["outline-hidden", ["outline", "none"]],
  ["outline", ["outline-style", "solid"]],
  ["ring", ["box-shadow", "theme(ring)"]],
  ["ring-0", ["box-shadow", "none"]],
  ["shadow", ["box-shadow", "theme(shadow)"]],
  ["underline", ["text-decoration", "underline"]],
  ["bg-clip-text", ["background-clip", "text"]],
  ["rounded", ["border-radius", "theme(rounded)"]],
  ["rounded-none", ["border-radius", "0"]],
  ["transition", ["transition-property", "color, background-color, opacity, box-shadow, transform"]],
  ["transition-all", ["transition-property", "all"]],
  ["h-screen", ["height", "100vh"]],
  ["h-dvh", ["height", "100dvh"]],
  ["h-svh", ["height", "100svh"]],
  ["min-h-screen", ["min-height", "100vh"]],
  ["min-h-dvh", ["min-height", "100dvh"]],
  ["min-h-svh", ["min-height", "100svh"]],
  ["text-center", ["text-align", "center"]],
  ["items-center", ["align-items", "center"]],
  ["justify-center", ["justify-content", "center"]],
  ["place-items-center", ["place-items", "center"]],
  ["hidden", ["display", "none"]],
  ["sr-only", ["clip", "rect(0, 0, 0, 0)"]],
  ["italic", ["font-style", "italic"]],
  ["not-italic", ["font-style", "normal"]],
  ["normal-case", ["text-transform", "none"]],
  ["backdrop-blur", ["backdrop-filter", "theme(blur)"]],
  ...keywords("", "text-transform", "uppercase lowercase capitalize"),
  ...keywords("", "position", "static relative absolute fixed sticky"),
  ...keywords("text-", "text-align", "left right start end justify"),
  ...keywords("hyphens-", "hyphens", "none manual auto"),
  ...["overflow", "overflow-x", "overflow-y"].flatMap((name) =>
    keywords(`${name}-`, name, "visible hidden clip auto scroll"),
  ),
  ..."thin extralight light normal medium semibold bold extrabold black"
    .split(" ")
    .map((name, index) => [`font-${name}`, ["font-weight", `${index + 1}00`]] as const),
]);

const SIDES = { "": "", x: "-inline", y: "-block", s: "-inline-start", e: "-inline-end" };
const EDGES = { ...SIDES, t: "-top", r: "-right", b: "-bottom", l: "-left" };

const sided = (utility: string, property: string): [string, string][] =>
  Object.entries(EDGES).map(([letter, side]) => [utility + letter, property + side]);

/** The property that a utility's prefix sets, where the value does not decide it. */
const PREFIXES: ReadonlyMap<string, string> = new Map([
  ...sided("p", "padding"),
  ...sided("m", "margin"),
  ...["", "-t", "-r", "-b", "-l", "-s", "-e", "-tl", "-tr", "-br", "-bl"].map((corner): [string, string] => [
    `rounded${corner}`,
    "border-radius",
  ]),
  ...Object.entries({
    gap: "gap",
    "gap-x": "column-gap",
    "gap-y": "row-gap",
    "space-x": "column-gap",
    "space-y": "row-gap",
    w: "width",
    h: "height",
    size: "size",
    "min-w": "min-width",
    "min-h": "min-height",
    "max-w": "max-width",
    "max-h": "max-height",
    top: "top",
    right: "right",
    bottom: "bottom",
    left: "left",
    inset: "inset",
    "inset-x": "inset-inline",
    "inset-y": "inset-block",
    font: "font-family",
    scale: "transform",
    rotate: "transform",
    skew: "transform",
    translate: "transform",
    z: "z-index",
    opacity: "opacity",
    leading: "line-height",
    tracking: "letter-spacing",
    animate: "animation",
    transition: "transition-property",
    duration: "transition-duration",
    ease: "transition-timing-function",
    blur: "filter",
    "backdrop-blur": "backdrop-filter",
    "outline-offset": "outline-offset",
    "ring-offset": "outline-offset",
    fill: "fill",
    caret: "caret-color",
    accent: "accent-color",
    placeholder: "color",
    from: "stop-color",
    via: "stop-color",
    to: "stop-color",
  }),
]);

/** Prefixes that set one property for a size and another for a colour. */
const SIZE_OR_COLOR: ReadonlyMap<string, readonly [string, string]> = new Map<string, readonly [string, string]>([
  ["text", ["font-size", "color"]],
  ["bg", ["background-size", "background-color"]],
  ["outline", ["outline-width", "outline-color"]],
  ["ring", ["box-shadow", "ring-color"]],
  ["shadow", ["box-shadow", "shadow-color"]],
  ["stroke", ["stroke-width", "stroke"]],
  ["divide", ["border-width", "border-color"]],
  ["decoration", ["text-decoration-thickness", "text-decoration-color"]],
  ...Object.entries(EDGES).map(([letter, side]): [string, [string, string]] => [
    letter ? `border-${letter}` : "border",
    [`border${side}-width`, `border${side}-color`],
  ]),
]);

const SIZE_STEP = /^(\d*x[sl]|sm|md|base|lg|inner|\d+)$/;
const KEYWORDS: ReadonlyMap<string, string> = new Map([
  ["none", "none"],
  ["transparent", "transparent"],
  ["current", "currentcolor"],
  ["inherit", "inherit"],
  ["auto", "auto"],
  ["0", "0"],
]);
/** Share a prefix with the colour utilities and mean something else. */
const NOT_A_COLOR =
  /^(left|right|top|bottom|center|justify|start|end|(no)?wrap|balance|pretty|ellipsis|clip.*|cover|contain|fixed|(no-)?repeat.*|solid|dashed|dotted|double|inset|collapse|separate|opacity-.*|[xy])$/;

export const meaningOf: (base: string) => Meaning | undefined = memoize((base: string): Meaning | undefined => {
  const fixed = FIXED.get(base);
  if (fixed) return { property: fixed[0], value: fixed[1], valueAt: -1 };
  const [, property, value] = /^\[((?:--)?[a-zA-Z][\w-]*):(.+)\]$/.exec(base) ?? [];
  if (property && value) return { property, value: decodeArbitrary(value), valueAt: property.length + 2 };
  const [, prefix, hint = "", bracketed] = /^([a-z-]+)-[[(]([a-z-]+:)?(.+)[\])]$/.exec(base) ?? [];
  if (prefix && bracketed) return arbitrary(prefix, hint, decodeArbitrary(bracketed));
  return /^[a-z][\w.-]*$/.test(base) ? named(base) : undefined;
});

function arbitrary(prefix: string, hint: string, written: string): Meaning {
  const value = written.startsWith("--") && /^[\w-]+$/.test(written) ? `var(${written})` : written;
  const valueAt = prefix.length + 2 + hint.length;
  const either = SIZE_OR_COLOR.get(prefix);
  const [first] = partsOf(value);
  if (prefix === "font") return { property: first?.type === "number" ? "font-weight" : "font-family", value, valueAt };
  if (prefix === "bg" && /gradient\(|url\(/.test(value)) return { property: "background-image", value, valueAt };
  const isMath = first?.type === "function" && /^(calc|clamp|min|max)$/.test(first.name);
  const isSize = hint === "length:" || first?.type === "number" || isMath || parsePixels(value) !== undefined;
  const property = either?.[isSize || (prefix === "shadow" && value.includes(" ")) ? 0 : 1] ?? PREFIXES.get(prefix);
  // Whatever it sets, the variables in it are still references.
  return { property: property ?? `(${prefix})`, value, valueAt };
}

function named(base: string): Meaning | undefined {
  if (/^bg-(linear|radial|conic|gradient)\b/.test(base)) {
    return { property: "background-image", value: "linear-gradient(theme(stops))", valueAt: -1 };
  }
  const width = base.startsWith("border") ? SIZE_OR_COLOR.get(base)?.[0] : undefined;
  if (width) return { property: width, value: "1px", valueAt: -1 };
  const second = base.indexOf("-", base.indexOf("-") + 1);
  for (const cut of [second, base.indexOf("-")]) {
    if (cut === -1) continue;
    const [prefix, step] = [base.slice(0, cut), base.slice(cut + 1)];
    const either = SIZE_OR_COLOR.get(prefix);
    if (either && NOT_A_COLOR.test(step)) return undefined;
    const property = either?.[SIZE_STEP.test(step) || step === "none" ? 0 : 1] ?? PREFIXES.get(prefix);
    if (!property) continue;
    const inPixels = property.endsWith("-width") && either !== undefined && /^\d+$/.test(step);
    return { property, value: KEYWORDS.get(step) ?? (inPixels ? `${step}px` : `theme(${step})`), valueAt: -1 };
  }
  return undefined;
}
