import { __unstable__loadDesignSystem as loadDesignSystem } from "tailwindcss";
import colors from "tailwindcss/colors";
import defaultTheme from "tailwindcss/defaultTheme";
import defaultThemeCss from "tailwindcss/theme.css?raw";
import { unique } from "../../model/collections.ts";
import { withLineFeeds } from "../../model/lines.ts";
import { type Compiler, stepsOfPalette, UNREAD_VALUE, type Variable } from "./compiler.ts";
import { type Directive, printDirective } from "./sheets.ts";

type DesignSystem = Awaited<ReturnType<typeof loadDesignSystem>>;
type Options = NonNullable<Parameters<typeof loadDesignSystem>[1]>;
type Module = Awaited<ReturnType<NonNullable<Options["loadModule"]>>>["module"];

/** What a config may import from Tailwind. */
export const LIBRARY = { colors, defaultTheme };

/** Flags of a theme variable. */
const [REFERENCE, DEFAULT] = [2, 4];
const MOST_LOADS = 40;

/**
 * `modules` holds the config or the plugin for each specifier of `@config` and `@plugin`.
 * `refused` are the rules that Tailwind throws on, and that were left out.
 */
export async function loadVersion4(
  rules: readonly Directive[],
  modules: ReadonlyMap<string, unknown>,
): Promise<{ compiler: Compiler; refused: Directive[] }> {
  const options: Options = {
    loadStylesheet: async (path) => ({ path, base: "", content: builtInSheet(path) }),
    loadModule: async (path) => ({ path, base: "", module: modules.get(path) as Module }),
  };
  const load = (some: readonly Directive[]): Promise<DesignSystem> =>
    loadDesignSystem(withLineFeeds(some.map(printDirective).join("\n")), options);
  const hasPreflight = rules.some(({ specifier = "" }) =>
    /^tailwindcss(\/(index|preflight)(\.css)?)?$/.test(specifier),
  );
  const whole = await load(rules).catch(() => undefined);
  if (whole) return { compiler: compilerOf(whole, hasPreflight), refused: [] };
  const { system, refused } = await loadSoundRules(rules, load);
  return { compiler: compilerOf(system, hasPreflight), refused };
}

function builtInSheet(specifier: string): string {
  const theme = /^tailwindcss(\/(index|theme)(\.css)?)?$/.test(specifier) ? defaultThemeCss : "";
  return `${theme}\n@tailwind utilities;`;
}

/** One bad rule fails the whole load, and the error has no position. So the rules are halved until it stands alone. */
async function loadSoundRules(
  rules: readonly Directive[],
  load: (rules: readonly Directive[]) => Promise<DesignSystem>,
): Promise<{ system: DesignSystem; refused: Directive[] }> {
  let kept: Directive[] = [];
  const refused: Directive[] = [];
  let system = await load([]);
  // A utility may apply what a later rule defines.
  const pending = [rules.filter(({ name }) => name === "utility"), rules.filter(({ name }) => name !== "utility")];
  for (let loads = 0, group = pending.pop(); group; loads += 1, group = pending.pop()) {
    const loaded = loads < MOST_LOADS ? await load([...kept, ...group]).catch(() => undefined) : undefined;
    const [first] = group;
    if (loaded) {
      [system, kept] = [loaded, [...kept, ...group]];
    } else if (group.length > 1 && loads < MOST_LOADS) {
      const half = Math.ceil(group.length / 2);
      pending.push(group.slice(half), group.slice(0, half));
    } else if (group.length === 1 && first?.name === "utility" && first.body.includes("@apply")) {
      pending.push([{ ...first, body: withoutApply(first.body) }]);
    } else {
      refused.push(...group);
    }
  }
  return { system, refused };
}

function withoutApply(body: string): string {
  return body.replace(/@apply\b[^;}]*/g, `--tw-applied: ${UNREAD_VALUE}`);
}

function compilerOf(system: DesignSystem, hasPreflight: boolean): Compiler {
  const { theme, utilities } = system;
  const prefix = theme.prefix ? `${theme.prefix}:` : "";
  const variables = new Map<string, Variable>();
  for (const [name, { value, options }] of theme.entries())
    if (!(options & REFERENCE)) variables.set(name, { value, isDefault: Boolean(options & DEFAULT) });
  const cssOf = (name: string): string => {
    try {
      return system.candidatesToCss([name])[0] ?? "";
    } catch {
      return "";
    }
  };
  return {
    version: 4,
    prefix,
    variables,
    hasPreflight,
    paletteSteps: stepsOfPalette(colors),
    keyframes: theme.getKeyframes().map(({ params }) => params),
    roots: new Set(utilities.keys("functional").filter((root) => !root.startsWith("-"))),
    staticNames: utilities.keys("static"),
    stepsOf: (root) =>
      unique(utilities.getCompletions(root).flatMap(({ values }) => values.flatMap((step) => step ?? []))),
    variantNames: () =>
      system
        .getVariants()
        .flatMap(({ name, values, hasDash }) => [name, ...values.map((value) => name + (hasDash ? "-" : "") + value)]),
    cssOf,
    isOwnRule: () => false,
    sorted: (names) =>
      system
        .getClassOrder([...names])
        .flatMap(([name, order]) => (order === null ? [] : [{ name, order: Number(order) }]))
        .sort((a, b) => a.order - b.order)
        .map(({ name }) => name),
    // Tailwind works out its functions in an arbitrary property as it does in a stylesheet.
    evaluate(value: string): string | undefined {
      const css = cssOf(`${prefix}[--x:${value.replaceAll("_", "\\_").replace(/\s+/g, "_")}]`);
      return /^\s*--x: (.*?)( !important)?;$/m.exec(css)?.[1];
    },
  };
}
