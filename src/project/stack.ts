import type { Project } from "./project.ts";

const LIBRARIES: readonly (readonly [name: string, pattern: RegExp])[] = [
  ["Tailwind", /^(@tailwindcss\/|tailwindcss$)/],
  ["styled-components", /^styled-components$/],
  ["Emotion", /^@emotion\/(react|styled|css)$/],
  ["vanilla-extract", /^@vanilla-extract\//],
  ["Lit", /^lit$/],
  ["React", /^react$/],
  ["Vue", /^(vue|nuxt)$/],
  ["Svelte", /^svelte$/],
  ["Astro", /^astro$/],
];

/** The styling libraries and frameworks that the project depends on or imports. */
export function stackOf({ files }: Project): string[] {
  const own = files.filter(({ role }) => role === "judged");
  const names = [
    ...new Set(
      own.flatMap(({ facts }) => [
        ...(facts.manifest?.dependencies ?? []),
        ...facts.imports.map(({ specifier }) => specifier),
      ]),
    ),
  ];
  const hasModules = own.some(({ format }) => format.reader === "styles" && format.scoped);
  return [
    ...LIBRARIES.filter(([, pattern]) => names.some((name) => pattern.test(name))).map(([name]) => name),
    ...(hasModules ? ["CSS modules"] : []),
  ];
}
