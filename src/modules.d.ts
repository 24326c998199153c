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
