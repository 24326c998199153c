// Builds dist/, or the folder given as an argument.
//
// A run uses a small part of the program, so no module or library is loaded until one of its exports is used. That
// takes CommonJS, which can load in the middle of a call.
import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { libraryFrom, libraryOf, licences } from "./bundle/libraries.mjs";
import { chunkFrom, chunkOf, compile, isOwn, isPack, membersOf, nameOf } from "./bundle/modules.mjs";
import { IN_MEMORY, ROOT } from "./bundle/settings.mjs";
import { writeCatalog } from "./catalog.mjs";

const ENTRIES = {
  "program.js": "src/cli/program.ts",
  "index.js": "src/action/main.ts",
  "worker.js": "src/workspace/cache/worker.ts",
};

export async function bundle(outdir) {
  writeCatalog();
  const modules = await compileFrom(Object.values(ENTRIES));
  const files = Object.entries(ENTRIES).map(([name, path]) => [
    name,
    `require("./chunks/${chunkOf(path)}.js")[${nameOf(path)}]();\n`,
  ]);
  for (const [name, members] of groupBy(modules, ({ path }) => chunkOf(path)))
    files.push([`chunks/${name}.js`, await chunkFrom(members)]);
  for (const path of modules.flatMap(({ sources }) => sources.filter(isPack)))
    files.push([`packs/${basename(path)}`, sourceOf(path)]);
  // What starts the command line is one file, since it is what loads the chunks.
  const starter = await build({
    ...IN_MEMORY,
    entryPoints: ["src/cli/main.ts"],
    define: { BUNDLE_FOLDER: "__dirname" },
  });
  files.push(["cli.js", `#!/usr/bin/env node\n${starter.outputFiles[0].text}`]);
  const metafiles = [starter.metafile];
  for (const [name, used] of groupBy(librariesUsedBy(modules), ([specifier]) => libraryOf(specifier))) {
    const { text, metafile } = await libraryFrom(used);
    files.push([`libraries/${name}.js`, text]);
    metafiles.push(metafile);
  }
  const id = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 16);
  files.push(["package.json", `{ "type": "commonjs", "build": "${id}" }\n`], ["licenses.txt", licences(metafiles)]);
  rmSync(outdir, { recursive: true, force: true });
  for (const [path, text] of files) {
    mkdirSync(dirname(join(outdir, path)), { recursive: true });
    writeFileSync(join(outdir, path), text);
  }
  chmodSync(join(outdir, "cli.js"), 0o755);
}

/** These source files and all that they import, by path. */
async function compileFrom(entries) {
  const modules = new Map();
  const visit = async (path) => {
    if (modules.has(path) || !isOwn(path) || isPack(path)) return;
    modules.set(path, undefined);
    const module = await compile(path, sourceOf(path));
    modules.set(path, module);
    await Promise.all(module.sources.map(visit));
  };
  await Promise.all(entries.map(visit));
  return [...modules.keys()].sort().map((path) => modules.get(path));
}

/** Of the manifest only the version is read, and the rest would make dist/ stale for nothing. */
function sourceOf(path) {
  const text = readFileSync(join(ROOT, path), "utf8");
  return path === "package.json" ? `export default { version: "${JSON.parse(text).version}" };` : text;
}

function librariesUsedBy(modules) {
  const used = new Map();
  for (const module of modules) {
    for (const [place, source] of module.sources.entries()) {
      if (!isOwn(source) && !source.startsWith("node:"))
        used.set(source, new Set([...(used.get(source) ?? []), ...membersOf(module, place)]));
    }
  }
  return used;
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle(resolve(process.argv[2] ?? join(ROOT, "dist")));
