import { converter } from "culori/fn";
import { BLACK, type Color, parseColor, WHITE } from "../../../syntax/values/color.ts";
import { type Datum, printed, type Quantity, quantity, UNKNOWN } from "./values.ts";

export type Builtin = (args: readonly Datum[], named: ReadonlyMap<string, Datum>) => Datum | undefined;

const [toHsl, toRgb] = [converter("hsl"), converter("rgb")];
const clamp = (value: number): number => Math.min(1, Math.max(0, value));
/** The whole range of each channel that Sass's `adjust`, `scale` and `change` take by name. */
const RANGES: ReadonlyMap<string, readonly [channel: string, range: number]> = new Map([
  ["$red", ["r", 255]],
  ["$green", ["g", 255]],
  ["$blue", ["b", 255]],
  ["$hue", ["h", 1]],
  ["$saturation", ["s", 100]],
  ["$lightness", ["l", 100]],
  ["$alpha", ["alpha", 1]],
]);

/** The colour with one channel of RGB or HSL changed. */
function withChannel(color: Color, channel: string, change: (value: number) => number): Color {
  if (channel === "r" || channel === "g" || channel === "b" || channel === "alpha")
    return { ...color, [channel]: clamp(change(color[channel])) };
  const { h = 0, s, l } = toHsl(color);
  const hsl = { mode: "hsl", h, s, l } as const;
  const changed = channel === "h" ? change(h) : clamp(change(channel === "s" ? s : l));
  const { r, g, b } = toRgb({ ...hsl, [channel]: changed });
  return { mode: "rgb", r, g, b, alpha: color.alpha };
}

/** A function of a colour and an amount. With any other arguments it is left to CSS, or is not known. */
function withAmount(channel: string, change: (value: number, amount: Quantity) => number): Builtin {
  return ([color, amount, other]) =>
    color?.kind === "color" && amount?.kind === "number" && !other
      ? { kind: "color", color: withChannel(color.color, channel, (value) => change(value, amount)) }
      : undefined;
}

const byPercent = (channel: string, sign: number): Builtin =>
  withAmount(channel, (value, amount) => value + (sign * amount.value) / 100);
const byAlpha = (sign: number): Builtin => withAmount("alpha", (value, amount) => value + sign * amount.value);
const turned = withAmount("h", (value, amount) => value + amount.value);
const withAlpha = withAmount("alpha", (_, { value, unit }) => (unit === "%" ? value / 100 : value));

function byName(change: (value: number, amount: number, range: number) => number): Builtin {
  return ([first, other], named) => {
    if (first?.kind !== "color" || other) return UNKNOWN;
    const changes = [...named].map(([name, amount]) => ({ range: RANGES.get(name), amount }));
    // HSL channels are changed together, and a grey on the way would lose its hue.
    if (changes.filter(({ range }) => /^[hsl]$/.test(range?.[0] ?? "")).length > 1) return UNKNOWN;
    let { color } = first;
    for (const { range, amount } of changes) {
      if (!range || amount.kind !== "number") return UNKNOWN;
      color = withChannel(color, range[0], (value) => change(value, amount.value, range[1]));
    }
    return { kind: "color", color };
  };
}

function mixed(a: Datum | undefined, b: Datum | undefined, weight: Datum = quantity(50, "%")): Datum {
  if (a?.kind !== "color" || b?.kind !== "color" || weight.kind !== "number") return UNKNOWN;
  const [share, alphas] = [weight.value / 100, a.color.alpha - b.color.alpha];
  const scaled = share * 2 - 1;
  const own = ((scaled * alphas === -1 ? scaled : (scaled + alphas) / (1 + scaled * alphas)) + 1) / 2;
  const channel = (name: "r" | "g" | "b"): number => a.color[name] * own + b.color[name] * (1 - own);
  const alpha = a.color.alpha * share + b.color.alpha * (1 - share);
  return { kind: "color", color: { mode: "rgb", r: channel("r"), g: channel("g"), b: channel("b"), alpha } };
}

function constructed(name: string): Builtin {
  return (args, named) => {
    const written = `${name}(${args.map((each) => printed(each)).join(", ")})`;
    const color = parseColor(written);
    return color ? { kind: "color", color, written } : name.startsWith("rgb") ? withAlpha(args, named) : undefined;
  };
}

const channelOf =
  (read: (color: Color) => number, unit = ""): Builtin =>
  ([color]) =>
    color?.kind === "color" ? quantity(read(color.color), unit) : UNKNOWN;

const SHARED: Readonly<Record<string, Builtin>> = {
  ...Object.fromEntries(["rgb", "rgba", "hsl", "hsla"].map((name) => [name, constructed(name)])),
  lighten: byPercent("l", 1),
  darken: byPercent("l", -1),
  saturate: byPercent("s", 1),
  desaturate: byPercent("s", -1),
  mix: ([a, b, weight], named) => (named.has("$method") ? UNKNOWN : mixed(a, b, weight ?? named.get("$weight"))),
  red: channelOf(({ r }) => Math.round(r * 255)),
  green: channelOf(({ g }) => Math.round(g * 255)),
  blue: channelOf(({ b }) => Math.round(b * 255)),
};

export const SASS_COLOR_FUNCTIONS: Readonly<Record<string, Builtin>> = {
  ...SHARED,
  "adjust-hue": turned,
  opacify: byAlpha(1),
  "fade-in": byAlpha(1),
  transparentize: byAlpha(-1),
  "fade-out": byAlpha(-1),
  "adjust-color": byName((value, amount, range) => value + amount / range),
  "change-color": byName((_, amount, range) => amount / range),
  "scale-color": byName((value, amount) => value + ((amount > 0 ? 1 - value : value) * amount) / 100),
  hue: channelOf((color) => toHsl(color).h ?? 0, "deg"),
  saturation: channelOf((color) => toHsl(color).s * 100, "%"),
  lightness: channelOf((color) => toHsl(color).l * 100, "%"),
};

export const LESS_COLOR_FUNCTIONS: Readonly<Record<string, Builtin>> = {
  ...SHARED,
  spin: turned,
  fade: withAmount("alpha", (_, amount) => amount.value / 100),
  fadein: byPercent("alpha", 1),
  fadeout: byPercent("alpha", -1),
  tint: ([color, weight]) => mixed({ kind: "color", color: WHITE }, color, weight),
  shade: ([color, weight]) => mixed({ kind: "color", color: BLACK }, color, weight),
};
