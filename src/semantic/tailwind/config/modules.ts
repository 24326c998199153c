import flattenColorPalette from "tailwindcss/lib/util/flattenColorPalette";
import type { Analysis } from "../../analysis.ts";
import { Evaluator } from "../../scripts/evaluate.ts";
import {
  applied,
  callable,
  type FunctionValue,
  fromPlain,
  memberOf,
  objectOf,
  primitive,
  type ScriptValue,
  toPlain,
  UNDEFINED,
  unknownFrom,
} from "../../scripts/values.ts";
import { UNREAD_COLOR, UNREAD_KEY } from "../compiler.ts";
import { libraryNamed } from "../libraries.ts";
import { STOCK_THEMES } from "./daisyui.ts";
import { isFirstParty } from "./plugins.ts";

/** The data that one version of Tailwind exports. */
export interface Exported {
  readonly colors: object;
  readonly defaultTheme: object;
}

/** Evaluates configs and plugins, with our own copy of what they import from Tailwind. */
export function configEvaluator(analysis: Analysis, { colors, defaultTheme }: Exported): Evaluator {
  const library = (specifier: string): ScriptValue | undefined => {
    switch (specifier.replace(/\.js$/, "")) {
      case "unocss":
      case "windicss/helpers":
      case "vite-plugin-windicss":
        return objectOf([["defineConfig", callable((config = UNDEFINED) => config)]], unknownFrom(specifier));
      case "windicss/colors":
      case "tailwindcss/colors":
        return fromPlain(colors);
      case "tailwindcss/defaultTheme":
        // The sections that are functions are of no use to a config that spreads them.
        return fromPlain(JSON.parse(JSON.stringify(defaultTheme)));
      case "daisyui/src/theming/themes":
        return fromPlain(STOCK_THEMES);
      case "tailwindcss/plugin":
        return pluginModule();
      case "tailwindcss/lib/util/flattenColorPalette":
        return withMembers(callable(flattened), { default: callable(flattened) });
      default:
        return isFirstParty(specifier) || libraryNamed(specifier) ? unknownFrom(specifier) : undefined;
    }
  };
  return new Evaluator(analysis, { library });
}

function withMembers(value: FunctionValue, members: Readonly<Record<string, ScriptValue>>): FunctionValue {
  return { ...value, members: new Map(Object.entries(members)) };
}

function pluginModule(): FunctionValue {
  const plugin = (handler: ScriptValue = UNDEFINED, config: ScriptValue = UNDEFINED): ScriptValue =>
    objectOf(Object.entries({ handler, config }));
  const withOptions = (handler: ScriptValue = UNDEFINED, config: ScriptValue = UNDEFINED): ScriptValue =>
    withMembers(
      callable((...options) => plugin(applied(handler, options), applied(config, options))),
      { __isOptionsFunction: primitive(true) },
    );
  const module = withMembers(callable(plugin), { withOptions: callable(withOptions) });
  return withMembers(module, { withOptions: memberOf(module, "withOptions"), default: module });
}

function flattened(palette: ScriptValue = UNDEFINED): ScriptValue {
  const plain = palette.kind === "object" ? toPlain(palette) : { [UNREAD_KEY]: UNREAD_COLOR };
  return fromPlain(flattenColorPalette(plain as Parameters<typeof flattenColorPalette>[0]));
}
