import { unique } from "../model/collections.ts";
import { extensionOf } from "../tree/paths.ts";
import type { Analysis } from "./analysis.ts";

const LIBRARIES: readonly (readonly [name: string, pattern: RegExp])[] = [
  ["Tailwind", /^(@tailwindcss\/|tailwindcss$)/],
  ["styled-components", /^styled-components$/],
  ["Emotion", /^@emotion\/(react|styled|css)$/],
  ["vanilla-extract", /^@vanilla-extract\//],
  ["UnoCSS", /^(@unocss\/|unocss$|(virtual:)?uno\.css$)/],
  ["Lit", /^lit$/],
  ["React", /^react$/],
  ["Vue", /^(vue|nuxt)$/],
  ["Svelte", /^svelte$/],
  ["Astro", /^astro$/],
];

/** The styling libraries and frameworks that the project depends on or imports. */
export function stackOf({ files }: Analysis): string[] {
  const own = files.filter(({ role }) => role === "judged");
  const named = new Set<string>();
  for (const { facts } of own) {
    for (const name of facts.manifest?.dependencies ?? []) named.add(name);
    for (const { specifier } of facts.imports) if (specifier[0] !== ".") named.add(specifier);
  }
  const names = [...named];
  const hasModules = own.some(({ format }) => format.reader === "styles" && format.scoped);
  return [
    ...LIBRARIES.filter(([, pattern]) => names.some((name) => pattern.test(name))).map(([name]) => name),
    ...(hasModules ? ["CSS modules"] : []),
  ];
}

const PREPROCESSORS: ReadonlyMap<string, string> = new Map([
  [".scss", "Sass"],
  [".sass", "Sass"],
  [".less", "Less"],
  [".styl", "Stylus"],
]);
const FRAMEWORKS = /^(React|Vue|Svelte|Astro)$/;

/** How the project writes its styles. Plain CSS is named only where nothing else is. */
export function stylingOf(analysis: Analysis): string[] {
  const usesTailwind = analysis.judged.some(
    ({ format, text }) => format.reader === "styles" && /^@tailwind\s/m.test(text),
  );
  const dialects = analysis.judged.flatMap(({ path }) => PREPROCESSORS.get(extensionOf(path)) ?? []);
  const named = unique([
    ...(usesTailwind ? ["Tailwind"] : []),
    ...stackOf(analysis).filter((name) => !FRAMEWORKS.test(name)),
    ...dialects,
  ]);
  return named.length === 0 && analysis.judged.some(({ facts }) => facts.blocks.length > 0) ? ["plain CSS"] : named;
}
