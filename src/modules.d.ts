// The package's own entry is UMD, which breaks once bundled.
declare module "jsonc-parser/lib/esm/main.js" {
  export * from "jsonc-parser";
}

declare module "css-tree/selector-parser" {
  const parse: typeof import("css-tree").parse;
  export default parse;
}
