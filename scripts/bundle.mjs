// Builds dist/, or the folder given as an argument. What the source loads with `import()` becomes a file of its own.
import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { writeCatalog } from "./catalog.mjs";
import { licences } from "./licenses.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** What a CommonJS library expects to find, and an ES module lacks. */
const COMMONJS_GLOBALS = [
  'import { createRequire as __createRequire } from "node:module";',
  'import { fileURLToPath as __fileURLToPath } from "node:url";',
  "const require = __createRequire(import.meta.url);",
  "const __filename = __fileURLToPath(import.meta.url);",
  'const __dirname = __fileURLToPath(new URL(".", import.meta.url));',
].join("\n");

export async function bundle(outdir) {
  await writeCatalog();
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: { cli: "src/cli/main.ts", index: "src/action/main.ts" },
    // The files' names and text must not depend on where the project, its node_modules or the result lies.
    outdir: "dist",
    preserveSymlinks: true,
    bundle: true,
    // Tailwind's default theme is imported as text.
    loader: { ".css": "text" },
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    banner: { js: COMMONJS_GLOBALS },
    minify: true,
    // css-tree warns of a value that it gives up on, which is no part of our output.
    pure: ["console.warn"],
    // Short lines keep the diffs of dist/ small enough for git to store as deltas.
    lineLimit: 200,
    legalComments: "none",
    metafile: true,
    write: false,
  });
  const files = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  const id = createHash("sha256")
    .update(JSON.stringify([...files].sort()))
    .digest("hex")
    .slice(0, 16);
  files.set("package.json", `{ "type": "module", "build": "${id}" }\n`);
  files.set("licenses.txt", licences(metafile, ROOT));
  rmSync(outdir, { recursive: true, force: true });
  mkdirSync(outdir, { recursive: true });
  for (const [name, text] of files) writeFileSync(join(outdir, name), text);
  chmodSync(join(outdir, "cli.js"), 0o755);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle(resolve(process.argv[2] ?? join(ROOT, "dist")));
