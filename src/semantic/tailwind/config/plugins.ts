import aspectRatio from "@tailwindcss/aspect-ratio";
import containerQueries from "@tailwindcss/container-queries";
import forms from "@tailwindcss/forms";
import typography from "@tailwindcss/typography";
import {
  callable,
  type FunctionValue,
  fromPlain,
  likely,
  memberOf,
  objectOf,
  type ScriptValue,
  toPlain,
  UNDEFINED,
  UNKNOWN,
  type Unknown,
} from "../../scripts/values.ts";
import { UNREAD_COLOR, UNREAD_VALUE } from "../compiler.ts";
import { type Library, libraryNamed } from "../libraries.ts";
import { daisyColors, daisyMajorOf, rulesOfPlugin, rulesOfThemePlugin } from "./daisyui.ts";
import { type Reading, whyUnread } from "./reading.ts";
import { plainTheme, themeFunction } from "./theme.ts";

type Api = Readonly<Record<string, (...args: unknown[]) => unknown>>;

const FIRST_PARTY: ReadonlyMap<string, unknown> = new Map<string, unknown>([
  ["@tailwindcss/aspect-ratio", aspectRatio],
  ["@tailwindcss/container-queries", containerQueries],
  ["@tailwindcss/forms", forms],
  ["@tailwindcss/typography", typography],
]);
const ADDS_CLASSES = [
  "addUtilities",
  "addComponents",
  "addVariant",
  "matchUtilities",
  "matchComponents",
  "matchVariant",
];

export function isFirstParty(specifier: string): boolean {
  return FIRST_PARTY.has(specifier);
}

/** A plugin that Tailwind can take: our copy of a first-party one, a stand-in for a known one, or the project's, interpreted. */
export function plainPlugin(written: ScriptValue, reading: Reading): unknown {
  const value = likely(written);
  if (value.kind === "primitive") return undefined;
  if (value.kind === "unknown") return packagedPlugin(value, reading);
  if (value.kind === "function" && value.members?.has("__isOptionsFunction"))
    return plainPlugin(value.call([]), reading);
  const handler = value.kind === "function" ? value : likely(memberOf(value, "handler"));
  if (handler.kind !== "function") {
    reading.unread.push(whyUnread(value, "a Tailwind plugin"));
    return undefined;
  }
  if (handler.at) reading.scripts.add(handler.at.file);
  const theme = value.kind === "function" ? UNDEFINED : memberOf(memberOf(value, "config"), "theme");
  return { handler: (api: Api) => interpret(handler, api, reading), config: { theme: plainTheme(theme, reading) } };
}

function packagedPlugin(value: Unknown, reading: Reading): unknown {
  const { specifier = "", args } = value.origin ?? {};
  const plugin = FIRST_PARTY.get(specifier);
  if (plugin) {
    const options = args?.[0] && toPlain(args[0]);
    // The name and the options tell one such plugin from another when the config is compared as JSON.
    const toJSON = (): unknown => [specifier, options];
    if (typeof plugin !== "function") return { ...plugin, toJSON };
    return options
      ? { ...plugin(options), toJSON }
      : Object.assign((later: unknown) => plugin(later), { __isOptionsFunction: true, toJSON });
  }
  // Under a prefix of the project's choosing, its names are not those that are known.
  const library = args?.[0] && memberOf(args[0], "prefix") !== UNDEFINED ? undefined : libraryNamed(specifier);
  if (library) reading.libraries.push(library);
  else reading.unread.push(whyUnread(value, "a Tailwind plugin"));
  return library && (themedStandIn(specifier, library, reading) ?? standInFor(library));
}

/** daisyUI, in a version whose themes are known. Version 5 takes them as options, and version 4 from the config. */
function themedStandIn(specifier: string, library: Library, reading: Reading): unknown {
  const major = /^daisyui(\/theme)?$/.test(specifier) ? daisyMajorOf(reading) : undefined;
  if (!major) return undefined;
  const plugin = { ...standInFor(library, daisyColors(major)), toJSON: (): unknown => [specifier, major] };
  if (major === 4) return plugin;
  // Tailwind runs the handlers in the order of the stylesheet, and not the functions that take options.
  const withOptions = (options: Readonly<Record<string, unknown>> = {}): object => ({
    ...plugin,
    handler: () =>
      reading.base.push(specifier === "daisyui" ? rulesOfPlugin(options, reading) : rulesOfThemePlugin(options)),
  });
  return Object.assign(withOptions, { __isOptionsFunction: true, toJSON: plugin.toJSON });
}

function standInFor({ theme = {} }: Library, colors?: object): object {
  const sections = Object.entries(theme).map(([section, keys]) => {
    // As an object, `neutral` leaves the shades of Tailwind's hue of that name in place.
    const value = section === "colors" ? { DEFAULT: UNREAD_COLOR } : UNREAD_VALUE;
    return [section, (section === "colors" && colors) || Object.fromEntries(keys.map((key) => [key, value]))];
  });
  return { handler() {}, config: { theme: { extend: Object.fromEntries(sections) } } };
}

/** Hands the calls that a plugin would make to Tailwind. One that cannot be followed to its end may supply any class. */
function interpret(handler: FunctionValue, api: Api, reading: Reading): void {
  const called = new Set<string>();
  let isWhole = true;
  const method = (name: string): [string, ScriptValue] => [
    name,
    callable((...args) => {
      called.add(name);
      const onUnknown = (): void => {
        isWhole &&= name === "addBase";
      };
      try {
        const plain = args.map((argument) => plainArgument(argument, onUnknown));
        if (name === "addBase") reading.base.push(plain[0]);
        else api[name]?.(...plain);
      } catch {
        onUnknown();
      }
      return UNDEFINED;
    }),
  ];
  const theme = themeFunction((path, fallback) => api.theme?.(path, fallback));
  const escaped = callable((name = UNKNOWN) =>
    name.kind === "primitive" ? fromPlain(api.e?.(`${name.value}`) ?? name.value) : UNKNOWN,
  );
  handler.call([objectOf([...[...ADDS_CLASSES, "addBase"].map(method), ["theme", theme], ["e", escaped]], UNKNOWN)]);
  const { at } = handler;
  const source = at ? at.file.text.slice(at.start, at.end) : "";
  const isSkipped = called.size === 0 || ADDS_CLASSES.some((name) => source.includes(`${name}(`) && !called.has(name));
  if (!isWhole || isSkipped) reading.unread.push(whyUnread(handler, "a Tailwind plugin"));
}

/** An unknown value of a declaration leaves the class known. An unknown key, or a whole unknown argument, does not. */
function plainArgument(argument: ScriptValue, onUnknown: () => void): unknown {
  return toPlain(argument, {
    unknown(_value: Unknown, path: readonly string[], isRest: boolean): unknown {
      if (path.length < 2 && (isRest || path.length === 0 || path[0] === "values")) onUnknown();
      return path.length === 1 && path[0]?.startsWith(".") ? { "--tw-applied": UNREAD_VALUE } : UNREAD_VALUE;
    },
    callable:
      (value) =>
      (...args: unknown[]): unknown => {
        const result = value.call(args.map((each) => (typeof each === "string" ? fromPlain(each) : UNKNOWN)));
        if (result.kind === "unknown") onUnknown();
        return plainArgument(result, onUnknown);
      },
  });
}
