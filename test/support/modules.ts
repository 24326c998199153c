import { createRequire } from "node:module";
import { transformSync } from "esbuild";

const installed = createRequire(import.meta.url);

/** Runs a module that a test has made up, and gives its exports. `sourceOf` has the code of each relative import. */
export function runModule(path, sourceOf, packages = {}) {
  const loaded = new Map(Object.entries(packages));
  function load(name) {
    if (!loaded.has(name) && name.startsWith("./")) {
      const { code } = transformSync(sourceOf(name), { loader: "jsx", format: "cjs", jsx: "automatic" });
      const module = {};
      new Function("module", "require", code)(module, load);
      loaded.set(name, module.exports);
    }
    return loaded.get(name) ?? installed(name);
  }
  return load(path);
}
