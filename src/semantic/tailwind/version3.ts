import postcss, { type Root } from "postcss";
import colors from "tailwindcss3/colors.js";
import defaultTheme from "tailwindcss3/defaultTheme.js";
import evaluateFunctions from "tailwindcss3/lib/lib/evaluateTailwindFunctions.js";
import { generateRules } from "tailwindcss3/lib/lib/generateRules.js";
import { type Context, createContext, type Generated } from "tailwindcss3/lib/lib/setupContextUtils.js";
import log from "tailwindcss3/lib/util/log.js";
import resolveConfig from "tailwindcss3/resolveConfig.js";
import { memoize, unique } from "../../model/collections.ts";
import { type Compiler, stepsOfPalette, type Variable } from "./compiler.ts";
import { type Directive, printDirective } from "./sheets.ts";

/** The default export of a file that Babel compiled is wrapped by some loaders and not by others. */
function unwrapped<T extends object>(exported: T | { default: T }): T {
  return "default" in exported ? exported.default : exported;
}

// Tailwind prints advice about the project's config and classes, which is no part of our report.
Object.assign(unwrapped(log), { info() {}, warn() {}, risk() {} });

/** What a config may import from Tailwind. */
export const LIBRARY = { colors, defaultTheme };

/** `layers` are the project's `@layer components` and `@layer utilities`. It throws on a config that Tailwind refuses. */
export function loadVersion3(config: object, layers: readonly Directive[]): Compiler {
  const resolved = resolveConfig({ ...config, content: [], safelist: [] }) as unknown as Context["tailwindConfig"];
  const hasPreflight = resolved.corePlugins.includes("preflight");
  // Preflight reads its stylesheet from the disk.
  const corePlugins = resolved.corePlugins.filter((name) => name !== "preflight");
  const context = createContext({ ...resolved, corePlugins }, [], parseLayers(layers));
  const { prefix } = resolved;
  const evaluateIn = unwrapped(evaluateFunctions)(context);
  const generated = memoize(
    (name: string): Generated[] => attempt(() => generateRules(new Set([name]), context)) ?? [],
  );
  const { steps, staticNames } = utilitiesOf(context);
  return {
    version: 3,
    prefix,
    variables: variablesOf(context),
    hasPreflight,
    paletteSteps: stepsOfPalette(colors),
    keyframes: Object.keys(resolved.theme.keyframes ?? {}),
    roots: new Set(steps.keys()),
    staticNames,
    stepsOf: (root) => unique(steps.get(root) ?? []),
    variantNames: () => [...context.variantMap.keys()],
    cssOf(name: string): string {
      const own = generated(name).filter(([{ layer }]) => layer !== "base");
      // Each sort ranks every variant anew, however few the rules.
      const rules = own.length > 1 ? context.offsets.sort(own) : own;
      const css = rules.map(([, rule]) => rule.toString()).join("\n");
      return /\b(theme|screen)\(/.test(css)
        ? (attempt(() => evaluated(postcss.parse(css, NO_MAP)).toString()) ?? "")
        : css;
    },
    isOwnRule: (name) => context.candidateRuleMap.get(name)?.every(([{ options }]) => options?.preserveSource) ?? false,
    sorted(names: readonly string[]): string[] {
      const rules = context.offsets.sort(names.flatMap(generated));
      // One that is given twice counts where it stands last.
      return unique(rules.map(([, rule]) => rule.raws.tailwind.candidate).reverse()).reverse();
    },
    evaluate(value: string): string | undefined {
      const declaration = postcss.decl({ prop: "--x", value });
      return attempt(() => evaluated(postcss.root().append(declaration))) && declaration.value;
    },
  };

  function evaluated(root: Root): Root {
    evaluateIn(root);
    return root;
  }
}

/** PostCSS would otherwise open the file that a comment names as the source map. */
const NO_MAP = { map: { prev: false } };

function attempt<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}

function parseLayers(layers: readonly Directive[]): Root {
  const root = postcss.root();
  for (const layer of layers) attempt(() => root.append(postcss.parse(printDirective(layer), NO_MAP)));
  return root;
}

function utilitiesOf(context: Context): { steps: Map<string, string[]>; staticNames: string[] } {
  const { prefix } = context.tailwindConfig;
  const steps = new Map<string, string[]>();
  const staticNames: string[] = [];
  for (const [key, plugins] of context.candidateRuleMap) {
    if (typeof key !== "string" || !key.startsWith(prefix)) continue;
    const name = key.slice(prefix.length);
    for (const [{ layer, options }, make] of plugins) {
      const values = Object.keys(options?.values ?? {});
      if (typeof make === "function")
        steps.set(name, [...(steps.get(name) ?? []), ...values.filter((step) => step !== "DEFAULT")]);
      if (typeof make === "function" ? values.includes("DEFAULT") : layer !== "base") staticNames.push(name);
    }
  }
  return { steps, staticNames: unique(staticNames) };
}

/** The starting values of `--tw-*`. */
function variablesOf({ candidateRuleMap }: Context): Map<string, Variable> {
  const variables = new Map<string, Variable>();
  for (const [{ layer }, rule] of [...candidateRuleMap.values()].flat()) {
    if (typeof rule === "function" || layer !== "defaults") continue;
    rule.walkDecls(/^--/, ({ prop, value }) => {
      variables.set(prop, { value, isDefault: true });
    });
  }
  return variables;
}
