import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { build } from "esbuild";

/** What these modules under src/ export. */
export async function importSource(paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("\n");
  const stdin = { contents, resolveDir: fileURLToPath(new URL("../../src", import.meta.url)) };
  const options = {
    stdin,
    bundle: true,
    platform: "node",
    external: ["puppeteer-core"],
    loader: { ".css": "text" },
    write: false,
  };
  const [{ text }] = (await build({ ...options, logLevel: "error" })).outputFiles;
  const module = {};
  compileFunction(text, ["module", "require"])(module, createRequire(import.meta.url));
  return module.exports;
}
