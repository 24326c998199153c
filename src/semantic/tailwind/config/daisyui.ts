import { converter } from "culori/fn";
import themes5 from "daisyui/theme/object";
import variables4 from "daisyui4/src/theming/colorNames.js";
import defaults4 from "daisyui4/src/theming/themeDefaults.js";
import themes4 from "daisyui4/src/theming/themes.js";
import { unique } from "../../../model/collections.ts";
import { isJsonObject } from "../../../model/facts.ts";
import { BLACK, type Color, contrast, parseColor, WHITE } from "../../../syntax/values/color.ts";
import { type ScriptValue, toPlain } from "../../scripts/values.ts";
import { majorOf } from "../../versions.ts";
import { UNREAD_VALUE } from "../compiler.ts";
import type { Reading } from "./reading.ts";

/** The themes of daisyUI 4 and 5, as the rules that it adds to the base layer. Its components are not modelled. */

type Values = Readonly<Record<string, unknown>>;

interface Theme {
  readonly name: string;
  readonly values: Values;
  readonly isDefault: boolean;
  /** A system that asks for a dark scheme gets it. */
  readonly isPreferredDark: boolean;
}

/** What a config may import from version 4. */
export const STOCK_THEMES = themes4;

const NAMES = Object.keys(variables4);
const VARIABLES = { 4: variables4, 5: Object.fromEntries(NAMES.map((name) => [name, `--color-${name}`])) };
/** Of version 4, for a theme that leaves them out. Their text is then black. */
const STATES: Values = {
  info: "oklch(72.06% 0.191 231.6)",
  success: "oklch(64.8% 0.15 160)",
  warning: "oklch(84.71% 0.199 83.87)",
  error: "oklch(71.76% 0.221 22.18)",
};

const PROSE = "body headings lead links bold counters quotes captions code kbd pre-code pre-bg".split(" ");

const USUAL_THEMES = ["light --default", "dark --prefersdark"];

type Naming = Pick<Reading, "namedThemes" | "skippedThemes">;
type Major = keyof typeof VARIABLES;

/** Undefined for a version whose themes are not known. */
export function daisyMajorOf({ source: { home, version } }: Reading): Major | undefined {
  const major = majorOf(home, "daisyui");
  return major === 4 ? 4 : version === 4 && (major ?? 5) === 5 ? 5 : undefined;
}

function colorReading(major: Major, name: string, alpha = "1"): string {
  const variable = `var(${VARIABLES[major][name]})`;
  return major === 4 ? `oklch(${variable} / ${alpha})` : variable;
}

/** What it adds to the colours of Tailwind's theme. As an object, `neutral` leaves the shades of that hue in place. */
export function daisyColors(major: Major): object {
  const colors = Object.fromEntries(NAMES.map((name) => [name, colorReading(major, name, "<alpha-value>")]));
  return { ...colors, neutral: { DEFAULT: colors.neutral } };
}

function pageRule(major: Major): object {
  const [color, backgroundColor] = ["base-content", "base-100"].map((name) => colorReading(major, name));
  // It gives the typography plugin the theme's colours, from a layer that is not modelled.
  const prose = Object.fromEntries(PROSE.map((part) => [`--tw-prose-${part}`, `${UNREAD_VALUE} !important`]));
  return { ":root, [data-theme]": { color, backgroundColor }, ".prose": prose };
}

function unknownValues(major: Major): Values {
  return Object.fromEntries(Object.values(VARIABLES[major]).map((variable) => [variable, UNREAD_VALUE]));
}

function rulesOf({ name, values, isDefault, isPreferredDark }: Theme, major: Major): object[] {
  const inDark = (rule: object): object => ({ "@media (prefers-color-scheme: dark)": rule });
  // An app that switches to such a theme may switch `dark:` on with it, so the default colours are not known to meet those classes.
  const mayGoWithDark = !isDefault && name !== "dark" && values["color-scheme"] !== "light";
  return [
    { [`${isDefault ? ":where(:root), " : ""}[data-theme="${name}"]`]: values },
    ...(isPreferredDark ? [inDark({ ":root": values })] : []),
    ...(mayGoWithDark && !isPreferredDark ? [inDark({ html: unknownValues(major) })] : []),
  ];
}

/** An app may offer dozens of stock themes, and its authors look at those that they wrote or name, and one light and one dark. */
function judgedAmong(themes: readonly Theme[], wanted: readonly string[], skipped: string[]): Theme[] {
  const chosen = themes.filter((theme) => theme.isDefault || theme.isPreferredDark || wanted.includes(theme.name));
  const firsts = ["light", "dark"].map((scheme) =>
    [...chosen, ...themes].find(({ values }) => (values["color-scheme"] ?? "light") === scheme),
  );
  const judged = themes.filter((theme) => chosen.includes(theme) || firsts.includes(theme));
  skipped.push(...themes.map(({ name }) => name).filter((name) => !judged.some((theme) => theme.name === name)));
  return judged;
}

function stockIn(themes: object, name: string): Values | undefined {
  return Object.entries(themes).find(([each]) => each === name)?.[1];
}

/** For `@plugin "daisyui"`, with the options that Tailwind hands it. */
export function rulesOfPlugin(
  { themes = USUAL_THEMES, root = ":root", include, exclude }: Values,
  { namedThemes, skippedThemes }: Naming,
): object[] {
  const listed = themes === "all" ? [...USUAL_THEMES, ...Object.keys(themes5)] : [themes].flat().map(String);
  const stock = listed.flatMap((each): Theme[] => {
    const [name = "", ...flags] = each.split(" ");
    const values = root === ":root" ? stockIn(themes5, name) : undefined;
    const [isDefault, isPreferredDark] = [flags.includes("--default"), flags.includes("--prefersdark")];
    return values ? [{ name, values, isDefault, isPreferredDark }] : [];
  });
  const paintsPage = String(include ?? "rootcolor").includes("rootcolor") && !String(exclude).includes("rootcolor");
  return [
    { ":where(:root)": unknownValues(5) },
    ...(paintsPage ? [pageRule(5)] : []),
    ...judgedAmong(stock, namedThemes, skippedThemes).flatMap((each) => rulesOf(each, 5)),
  ];
}

/** For `@plugin "daisyui/theme"`. */
export function rulesOfThemePlugin({
  name = "custom-theme",
  default: isDefault,
  prefersdark,
  ...own
}: Values): object[] {
  const values = { ...unknownValues(5), ...stockIn(themes5, String(name)), ...own };
  return rulesOf(
    { name: String(name), values, isDefault: isDefault === true, isPreferredDark: prefersdark === true },
    5,
  );
}

/** For the key `daisyui` of a config. */
export function rulesOfConfig(written: ScriptValue, { namedThemes, skippedThemes }: Naming): object[] {
  const open = new Set<string>();
  const options = toPlain(written, {
    unknown(_value: unknown, path: readonly string[], isRest: boolean): string {
      if (isRest) open.add(path.at(-1) ?? "");
      return UNREAD_VALUE;
    },
  });
  const { themes, darkTheme = "dark", themeRoot = ":root", base } = isJsonObject(options) ? options : ({} as Values);
  const isUnknown = options === UNREAD_VALUE || themes === UNREAD_VALUE || open.has("") || themeRoot !== ":root";
  const items = isUnknown
    ? [UNREAD_VALUE]
    : Array.isArray(themes)
      ? themes
      : unique(["light", "dark", ...(themes === true ? Object.keys(themes4) : [])]);
  const named = items.flatMap((item: unknown): [string, unknown][] =>
    isJsonObject(item) ? Object.entries(item) : [[String(item), undefined]],
  );
  const own = new Map(named.filter(([, values]) => values !== undefined));
  const all = named.map(([name], at): Theme => {
    const stated = own.get(name) ?? stockIn(themes4, name);
    const values = isJsonObject(stated) ? completed(stated, open.has(name)) : unknownValues(4);
    return {
      name: name === UNREAD_VALUE ? "" : name,
      values,
      isDefault: at === 0,
      isPreferredDark: at > 0 && name === darkTheme,
    };
  });
  const rules = judgedAmong(all, ["", ...own.keys(), ...namedThemes], skippedThemes).flatMap((theme) =>
    rulesOf(theme, 4),
  );
  return base === false ? rules : [pageRule(4), ...rules];
}

const toOklch = converter("oklch");

/** In OKLCH, a share of the way to black or to white. */
function channelsOf(color: Color | undefined, share = 0, pole = 0): string {
  if (!color) return UNREAD_VALUE;
  const { l, c, h = 0 } = toOklch(color);
  return `${((l + (pole - l) * share) * 100).toFixed(4)}% ${(c * (1 - share)).toFixed(6)} ${h.toFixed(4)}`;
}

/** Version 4 works out the colours that a theme leaves out. With `isOpen`, the theme may state any of those. */
function completed(stated: Values, isOpen: boolean): Values {
  const colorOf = (name: string): Color | undefined => parseColor(String(stated[name] ?? STATES[name]));
  const derived = (name: string): string => {
    if (name in stated || (name in STATES && !isOpen)) return channelsOf(colorOf(name));
    if (isOpen) return UNREAD_VALUE;
    if (name === "base-200") return channelsOf(colorOf("base-100"), 0.07);
    if (name === "base-300")
      return "base-200" in stated ? channelsOf(colorOf("base-200"), 0.07) : channelsOf(colorOf("base-100"), 0.14);
    const under = name === "base-content" ? "base-100" : name.replace(/-content$/, "");
    const ground = colorOf(under);
    if (under in STATES && !(under in stated)) return channelsOf(BLACK);
    return channelsOf(ground, 0.8, ground && contrast(BLACK, ground) < contrast(WHITE, ground) ? 1 : 0);
  };
  const others = Object.entries({ ...(isOpen ? {} : defaults4.variables), ...stated }).filter(
    ([key]) => key === "color-scheme" || key.startsWith("--"),
  );
  return Object.fromEntries([...NAMES.map((name) => [variables4[name], derived(name)]), ...others]);
}
