// Builds dist/, or the folder given as an argument.
//
// The bundle is CommonJS, which Node starts faster than modules and can load in the middle of a call. esbuild splits
// only modules into chunks, so it splits first and each chunk is converted afterwards.
import { createHash } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { writeCatalog } from "./catalog.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

const ENTRIES = { program: "src/cli/program.ts", index: "src/action/main.ts", worker: "src/project/reading/worker.ts" };
/** What many runs never call. Each is loaded at its first use, wherever the source imports it. */
const ON_FIRST_USE =
  /^(@babel\/parser|yaml|diff|ignore|picomatch|smol-toml|jsonc-parser\/.*|css-tree\/selector-parser|node:(child_process|os|v8|worker_threads))$/;
/** esbuild exports through two getters, which each use in another chunk would call. A function or a constant needs none. */
const PLAIN_EXPORTS = `
module.exports = Object.defineProperties({}, Object.fromEntries(Object.entries(module.exports).map(([name, value]) => [
  name,
  typeof value === "function" || (value && /^[A-Z]/.test(name)) ? { value } : Object.getOwnPropertyDescriptor(module.exports, name),
])));`;
const TARGET = { platform: "node", target: "node20.19" };
// Short lines keep the diffs of dist/ small enough for git to store as deltas.
const MINIFIED = { ...TARGET, format: "cjs", minify: true, lineLimit: 200, legalComments: "none" };
const IN_MEMORY = { ...TARGET, absWorkingDir: root, bundle: true, write: false, metafile: true };

const leaveOut = {
  name: "on-first-use",
  setup: (plugin) =>
    plugin.onResolve({ filter: ON_FIRST_USE }, ({ importer }) =>
      importer.includes("node_modules") ? undefined : { external: true, sideEffects: false },
    ),
};

export async function bundle(outdir) {
  writeCatalog();
  const program = await build({
    ...IN_MEMORY,
    entryPoints: ENTRIES,
    outdir,
    chunkNames: "chunks/[name]-[hash]",
    splitting: true,
    format: "esm",
    plugins: [leaveOut],
  });
  const used = new Map();
  const files = await Promise.all(
    program.outputFiles.map(({ path, text }) => toCommonJs(relative(outdir, path).replaceAll("\\", "/"), text, used)),
  );
  // What starts the command line is one file, since it is what loads the chunks.
  const starter = await build({ ...IN_MEMORY, entryPoints: ["src/cli/main.ts"], format: "esm", plugins: [leaveOut] });
  files.push(await toCommonJs("cli.js", starter.outputFiles[0].text, used));
  const metafiles = [program.metafile, starter.metafile];
  for (const [name, members] of [...used].sort()) {
    const stdin = { contents: `export { ${[...members].sort()} } from "${name}";`, resolveDir: root };
    const { outputFiles, metafile } = await build({ ...IN_MEMORY, ...MINIFIED, stdin });
    files.push([libraryPath(name), outputFiles[0].text]);
    metafiles.push(metafile);
  }
  const id = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 16);
  rmSync(outdir, { recursive: true, force: true });
  for (const [path, text] of files) {
    mkdirSync(dirname(join(outdir, path)), { recursive: true });
    writeFileSync(join(outdir, path), path === "cli.js" ? `#!/usr/bin/env node\n${text}` : text);
  }
  chmodSync(join(outdir, "cli.js"), 0o755);
  writeFileSync(join(outdir, "package.json"), `{ "type": "commonjs", "build": "${id}" }\n`);
  writeFileSync(join(outdir, "licenses.txt"), licences(metafiles));
}

function libraryPath(name) {
  return `libraries/${name.split("/")[0].replace("@", "")}.js`;
}

/** Notes in `used` the members that the chunk takes from each library that it loads on first use. */
async function toCommonJs(path, source, used) {
  const top = posix.relative(posix.dirname(path), ".") || ".";
  const { code } = await transform(source, {
    ...TARGET,
    format: "cjs",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__moduleUrl" },
  });
  const lazy = code.replace(/^var (\w+) = (?:__toESM\()?require\("([^"]+)"\).*$/gm, (statement, variable, name) => {
    if (!ON_FIRST_USE.test(name)) return statement;
    const isBuiltIn = name.startsWith("node:");
    for (const [, member] of isBuiltIn ? [] : code.matchAll(new RegExp(`\\b${variable}\\.(\\w+)`, "g")))
      used.set(name, (used.get(name) ?? new Set()).add(member));
    return `var ${variable} = __onFirstUse(() => require("${isBuiltIn ? name : `${top}/${libraryPath(name)}`}"));`;
  });
  const prelude = [
    ["__onFirstUse", "(load, loaded) => new Proxy({}, { get: (_, member) => (loaded ??= load())[member] })"],
    ["__moduleUrl", 'require("node:url").pathToFileURL(__filename).href'],
    ["BUNDLE_FOLDER", `require("node:path").join(__dirname, "${top}")`],
  ].flatMap(([name, value]) => (lazy.includes(name) ? `const ${name} = ${value};\n` : []));
  const direct = lazy.replace(/__toESM\((require\("\.[^"]+"\))(, 1)?\)/g, "$1");
  const exported = path.startsWith("chunks/") ? PLAIN_EXPORTS : "";
  return [path, (await transform(`"use strict";\n${prelude.join("")}${direct}${exported}`, MINIFIED)).code];
}

/** The licence of every package that left code in the bundle. */
function licences(metafiles) {
  const inputs = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs));
  const kept = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
  const folders = new Set(kept.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const texts = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    // A package that only names its licence gets the standard text.
    const path = file ? join(root, folder, file) : join(root, "scripts/licenses", `${license}.txt`);
    if (!existsSync(path)) throw new Error(`${name} has no licence file to ship with it, and ${path} is missing`);
    const text = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
    return `${name} ${version} (${license})\n\n${text.trim()}\n`;
  });
  return texts.join(`\n${"-".repeat(80)}\n\n`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle(resolve(process.argv[2] ?? join(root, "dist")));
