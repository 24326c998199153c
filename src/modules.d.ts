// The package's own entry is UMD, which breaks once bundled.
declare module "jsonc-parser/lib/esm/main.js" {
  export * from "jsonc-parser";
}

declare module "css-tree/selector-parser" {
  const parse: typeof import("css-tree").parse;
  export default parse;
}

// Node's algorithm for these two fields. The library's resolver gives no target that is not built yet.
declare module "enhanced-resolve/lib/util/entrypoints.js" {
  type Field = (request: string, conditions: Set<string>) => [targets: string[], key: string | null];
  export function processExportsField(field: unknown): Field;
  export function processImportsField(field: unknown): Field;
}

declare module "*?raw" {
  const text: string;
  export default text;
}

// Tailwind 3 has no public way to compile one class. Its version is pinned, and a test holds these to its own build.
declare module "tailwindcss3/lib/lib/setupContextUtils.js" {
  import type { AtRule, Root, Rule } from "postcss";

  interface Source {
    readonly layer: string;
    readonly options?: { readonly values?: object; readonly preserveSource?: boolean };
  }
  export type Generated = [Source, (Rule | AtRule) & { raws: { tailwind: { candidate: string } } }];
  export interface Context {
    readonly tailwindConfig: { prefix: string; corePlugins: string[]; theme: { keyframes?: object } };
    readonly candidateRuleMap: Map<string | object, [Source, Rule | AtRule | (() => unknown)][]>;
    readonly variantMap: Map<string, unknown>;
    readonly offsets: { sort(rules: Generated[]): Generated[] };
  }
  export function createContext(config: Context["tailwindConfig"], content: [], root: Root): Context;
}

declare module "tailwindcss3/lib/lib/generateRules.js" {
  import type { Context, Generated } from "tailwindcss3/lib/lib/setupContextUtils.js";
  export function generateRules(candidates: Set<string>, context: Context): Generated[];
}

declare module "tailwindcss3/lib/lib/evaluateTailwindFunctions.js" {
  import type { Root } from "postcss";
  import type { Context } from "tailwindcss3/lib/lib/setupContextUtils.js";

  type Evaluate = (context: Context) => (root: Root) => void;
  const exported: Evaluate | { default: Evaluate };
  export default exported;
}

declare module "tailwindcss3/lib/util/log.js" {
  const log: object;
  export default log;
}

// The package's main entry reads its data from disk, which a bundle does not have.
declare module "css-tree/dist/csstree.esm" {
  export * from "css-tree";
}

declare module "daisyui4/src/theming/colorNames.js" {
  const variables: Readonly<Record<string, string>>;
  export default variables;
}

declare module "daisyui4/src/theming/themes.js" {
  const themes: Readonly<Record<string, Readonly<Record<string, string>>>>;
  export default themes;
}

declare module "daisyui4/src/theming/themeDefaults.js" {
  const defaults: { readonly variables: Readonly<Record<string, string>> };
  export default defaults;
}
