export const CONFIG_PATHS: readonly string[] = [
  "design-check.yml",
  "design-check.yaml",
  ".github/design-check.yml",
  ".github/design-check.yaml",
];

export function splitNames(text: string): string[] {
  return text.split(/[\s,]+/).filter((name) => name !== "");
}
