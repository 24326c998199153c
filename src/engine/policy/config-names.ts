import type { Tree } from "../../tree/tree.ts";

export const CONFIG_PATHS: readonly string[] = [
  "design-check.yml",
  "design-check.yaml",
  ".github/design-check.yml",
  ".github/design-check.yaml",
];

export function splitNames(text: string): string[] {
  return text.split(/[\s,]+/).filter((name) => name !== "");
}

/** The tree's config files. One in another letter case counts where there is no other. */
export function configsIn({ entries }: Tree): string[] {
  const exact = CONFIG_PATHS.filter((path) => entries.has(path));
  return exact.length > 0
    ? exact
    : [...entries.keys()].filter((path) => /^(\.github\/)?design-check\.ya?ml$/i.test(path));
}
