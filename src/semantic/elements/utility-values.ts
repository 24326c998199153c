import { memoize, memoizeWeakly } from "../../model/collections.ts";
import type { Declaration } from "../../model/facts.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import type { TokenValues } from "../tokens/values.ts";
import { defaultColor } from "./default-palette.ts";

/** One namespace of a Tailwind theme: `--radius-*` in version 4, `borderRadius` in a config, and its defaults. */
interface Scale {
  readonly variable: string;
  readonly section?: string;
  /** `step=value`, separated by semicolons. */
  readonly defaults?: string;
}

const COLOR: Scale = { variable: "color", section: "colors" };
const SPACING: Scale = { variable: "spacing", section: "spacing", defaults: "px=1px;full=100%;screen=100vw" };
const SCALES: Readonly<Record<string, Scale>> = {
  "font-size": {
    variable: "text",
    section: "fontSize",
    defaults:
      "xs=12px;sm=14px;base=16px;lg=18px;xl=20px;2xl=24px;3xl=30px;4xl=36px;5xl=48px;6xl=60px;7xl=72px;8xl=96px;9xl=128px",
  },
  "border-radius": {
    variable: "radius",
    section: "borderRadius",
    defaults: "rounded=4px;xs=2px;sm=4px;md=6px;lg=8px;xl=12px;2xl=16px;3xl=24px;4xl=32px;full=9999px",
  },
  "letter-spacing": {
    variable: "tracking",
    defaults: "tighter=-0.05em;tight=-0.025em;normal=0;wide=0.025em;wider=0.05em;widest=0.1em",
  },
  "line-height": { variable: "leading", defaults: "tight=1.25;snug=1.375;normal=1.5;relaxed=1.625;loose=2" },
  "font-family": { variable: "font", defaults: "sans=sans-serif;serif=serif;mono=monospace" },
  "box-shadow": {
    variable: "shadow",
    defaults:
      "2xs=0 1px #0000000d;xs=0 1px 2px #0000000d;sm=0 1px 3px #0000001a;shadow=0 1px 3px #0000001a;md=0 4px 6px #0000001a;lg=0 10px 15px #0000001a;xl=0 20px 25px #0000001a;2xl=0 25px 50px #00000040",
  },
  animation: {
    variable: "animate",
    defaults: "spin=spin 1s infinite;ping=ping 1s infinite;pulse=pulse 2s infinite;bounce=bounce 1s infinite",
  },
};
const TAKES_SPACING = /^(padding|margin|size|(min-|max-)?(width|height)|top|right|bottom|left|inset|.*gap|line-height)/;

const defaultsOf = memoize(
  ({ defaults = "" }: Scale): ReadonlyMap<string, string> =>
    new Map(defaults.split(";").map((entry) => entry.split("=") as [string, string])),
);

/** The variable of each step of a Tailwind config, by `section step`. */
const configSteps = memoizeWeakly(({ definitions }: TokenValues): ReadonlyMap<string, string> => {
  const tokens = [...definitions.values()].flat().filter(({ variable }) => variable.startsWith("theme("));
  return new Map(tokens.map(({ name, step, value = "" }) => [`${name.split(".")[0]} ${step}`, value]));
});

const classNameOf = memoize(parseClassName);

/** The step that a utility names, such as `violet-500`. */
export function stepOf(declaration: Declaration | undefined): string | undefined {
  const { utility, value = "" } = declaration ?? {};
  return utility && value.startsWith("theme(") ? value.slice("theme(".length, -1) : undefined;
}

/** What a utility comes to under the project's theme, else the default one. It may still hold variables. */
export function utilityValue(declaration: Declaration, values: TokenValues, version: 3 | 4): string | undefined {
  const { property, value, utility } = declaration;
  const step = stepOf(declaration);
  if (property === "line-height" && value === "none") return "1";
  const positive = step === undefined ? value : stepValue(property, step, values, version);
  return positive && classNameOf(utility?.name ?? "").negative ? `-${positive}` : positive;
}

function stepValue(property: string, step: string, values: TokenValues, version: 3 | 4): string | undefined {
  const inScale = (scale: Scale): string | undefined => {
    const variable = `--${scale.variable}-${step}`;
    if (values.definitions.has(variable)) return `var(${variable})`;
    return configSteps(values).get(`${scale.section} ${step}`) ?? defaultsOf(scale).get(step);
  };
  if (property.endsWith("color")) return inScale(COLOR) ?? defaultColor(step, version);
  const isNumber = /^[\d.]+$/.test(step);
  if (property === "opacity") return isNumber ? String(Number(step) / 100) : undefined;
  const scale = SCALES[property];
  const own = scale && inScale(scale);
  if (own !== undefined || !TAKES_SPACING.test(property)) return own;
  return inScale(SPACING) ?? (isNumber ? `${Number(step) * 4}px` : undefined);
}

/** From 0 to 1: a colour utility's `/50`, or version 3's `bg-opacity-50` beside it. */
export function utilityAlpha({ utility }: Declaration, classes: readonly string[]): number {
  const { base, modifier } = classNameOf(utility?.name ?? "");
  const prefix = `${base.split("-", 1)[0]}-opacity-`;
  const written = modifier ?? classes.find((name) => name.startsWith(prefix))?.slice(prefix.length) ?? "100";
  const share = Number.parseFloat(written.replace("[", ""));
  return Number.isNaN(share) ? 1 : written.startsWith("[") && !written.includes("%") ? share : share / 100;
}
