import {
  callable,
  type FunctionValue,
  fromPlain,
  likely,
  type ScriptValue,
  toPlain,
  UNKNOWN,
} from "../../scripts/values.ts";
import { UNREAD_COLOR, UNREAD_KEY, UNREAD_VALUE } from "../compiler.ts";
import { type Reading, whyUnread } from "./reading.ts";

type ThemeFunction = (path: string, fallback?: unknown) => unknown;
interface Helpers {
  readonly theme: ThemeFunction;
  readonly colors?: object;
}

const [DEEPEST_THEME, MOST_VALUES] = [12, 50_000];
const SHADES = [50, 100, 200, 300, 400, 500, 600, 700, 800, 900, 950];
/** The data goes to a library that merges it, and these keys would reach its prototypes. */
const UNSAFE_KEY = /^(__proto__|constructor|prototype)$/;

export function isColorSection(section: string): boolean {
  return /^(colors|fill|stroke|gradientColorStops)$|Color$/.test(section);
}

/** Tailwind's `theme()`, for the project's functions to call. */
export function themeFunction(theme: ThemeFunction): FunctionValue {
  return callable((path = UNKNOWN, fallback) => {
    const key = toPlain(path);
    return typeof key === "string" ? fromPlain(theme(key, fallback && toPlain(fallback))) : UNKNOWN;
  });
}

/** A config's `theme`, or its `extend`. What is not known has a stand-in, so that only what it could supply is in doubt. */
export function plainTheme(written: ScriptValue, reading: Reading): Record<string, unknown> {
  const theme = likely(written);
  const unread = theme.kind === "object" ? theme.rest : theme.kind === "primitive" ? undefined : theme;
  if (unread) {
    reading.unread.push(whyUnread(unread, "the Tailwind theme"));
    reading.isGuessed = true;
  }
  const sections = theme.kind === "object" ? [...theme.members].filter(([key]) => !UNSAFE_KEY.test(key)) : [];
  return Object.fromEntries(
    sections.map(([key, value]) => [
      key,
      key === "extend" ? plainTheme(value, reading) : plainSection(key, value, reading),
    ]),
  );
}

function plainSection(section: string, whole: ScriptValue, reading: Reading): unknown {
  const isColor = isColorSection(section);
  // A screen must be a length.
  const standIn = isColor ? UNREAD_COLOR : section === "screens" ? "9999px" : UNREAD_VALUE;
  let count = 0;
  const unreadKeys = (value: ScriptValue): object => {
    reading.unreadKeys ??= whyUnread(value, "a part of the Tailwind theme");
    return { [UNREAD_KEY]: standIn };
  };
  const convert = (value: ScriptValue, key: string, depth: number): unknown => {
    count += 1;
    if (count > MOST_VALUES || depth > DEEPEST_THEME) return value.kind === "object" ? unreadKeys(value) : standIn;
    if (value.kind === "primitive") return value.value;
    if (value.kind === "array") return value.items.map((item) => convert(item, "DEFAULT", depth + 1));
    if (value.kind === "function") return convertFunction(value, depth);
    if (value.kind === "object") {
      const members = [...value.members].filter(([name]) => !UNSAFE_KEY.test(name));
      const known = Object.fromEntries(members.map(([name, member]) => [name, convert(member, name, depth + 1)]));
      // What is spread into a hue may replace any of the shades that Tailwind gives it.
      const shades = isColor && depth === 1 ? Object.fromEntries(SHADES.map((shade) => [shade, standIn])) : {};
      return value.rest ? { ...shades, ...known, ...unreadKeys(value.rest) } : known;
    }
    if (depth === 0) return unreadKeys(value);
    // A colour's name may stand for a whole range of shades.
    const isText =
      value.kind === "unknown" ? value.text !== undefined : value.options.every(({ kind }) => kind === "primitive");
    return isColor && !isText && !/^(DEFAULT|\d+)$/.test(key) ? { DEFAULT: standIn, ...unreadKeys(value) } : standIn;
  };
  const convertFunction = (value: FunctionValue, depth: number): unknown => {
    // Below a section, a function makes a colour from an opacity.
    if (depth > 0) return convert(value.call([fromPlain({ opacityValue: "<alpha-value>" })]), "DEFAULT", depth + 1);
    if (value.at) reading.scripts.add(value.at.file);
    return ({ theme, colors = {} }: Helpers): unknown => {
      const members = new Map<string, ScriptValue>([
        ["theme", themeFunction(theme)],
        ["colors", fromPlain(colors)],
      ]);
      const result = value.call([{ ...themeFunction(theme), members }]);
      count = 0;
      return convert(result.kind === "function" ? UNKNOWN : result, section, 0);
    };
  };
  return convert(whole, section, 0);
}
