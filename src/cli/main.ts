import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Script } from "node:vm";
import { memoize } from "../model/collections.ts";
import { treePathOf } from "../tree/disk.ts";
import { buildId, bundled } from "../workspace/cache/bundle.ts";
import { cacheFolderFor, usualCacheFolder } from "../workspace/cache/cache-folder.ts";
import { tuneEngine } from "../workspace/cache/engine.ts";
import { Pack } from "../workspace/cache/pack.ts";

// Starts the program from compiled code in the cache. Compiling is much of a small run, and Node 20 keeps none.

interface Module {
  exports: unknown;
}

const ROOT_MARKS = [".git", ".github", "package.json", "design-check.yml", "design-check.yaml"];

/** The checked tree is not known yet, so this is the outermost folder that it could turn out to be. */
function outermostRoot(): string {
  const named = [".", ...process.argv.slice(2), process.env.GIT_WORK_TREE ?? "."]
    .flatMap((path) => [path, path.replaceAll("\\", "/")])
    .filter((path) => existsSync(path))
    .map((path) => realpathSync.native(path));
  let root: string | undefined;
  for (let at = named[0] ?? resolve("/"); ; at = dirname(at)) {
    const isRoot = root
      ? ROOT_MARKS.some((mark) => existsSync(join(at, mark)))
      : named.every((path) => treePathOf(at, path) !== undefined);
    if (isRoot) root = at;
    if (dirname(at) === at) return root ?? at;
  }
}

function start(pack: Pack | undefined): void {
  const compiled = pack?.read() ?? new Map<string, Buffer>();
  const fresh = new Map<string, Script>();
  const modules = new Map<string, Module>();
  const load = (filename: string): unknown => {
    if (filename.endsWith(".json")) return JSON.parse(readFileSync(filename, "utf8"));
    const known = modules.get(filename);
    if (known) return known.exports;
    const module: Module = { exports: {} };
    modules.set(filename, module);
    const cachedData = compiled.get(filename);
    const source = `(function(exports,require,module,__filename,__dirname){${readFileSync(filename, "utf8")}\n})`;
    const script = new Script(source, { filename, cachedData });
    if (!cachedData || script.cachedDataRejected) fresh.set(filename, script);
    const folder = dirname(filename);
    script.runInThisContext()(module.exports, requireIn(folder), module, filename, folder);
    return module.exports;
  };
  const requireIn = memoize((folder: string) =>
    memoize((name: string): unknown => (name.startsWith(".") ? load(join(folder, name)) : require(name))),
  );
  // At the end, the code holds the functions that the run compiled as well.
  process.on("exit", () => {
    if (!pack || fresh.size === 0) return;
    for (const [filename, script] of fresh) compiled.set(filename, script.createCachedData());
    pack.write(compiled);
  });
  load(bundled("program.js"));
}

function cacheFolder(): string | undefined {
  try {
    const root = outermostRoot();
    // Node's own compiled code is for the flags that it started with, so what the run is sure to need is loaded first.
    if (existsSync(join(root, ".git"))) require("node:child_process");
    return cacheFolderFor(root, process.env.DESIGN_CHECK_CACHE || usualCacheFolder(), {});
  } catch {
    // The program meets the same fault, such as a working directory that is gone, and reports it with its exit code.
    return undefined;
  }
}

const cache = cacheFolder();
tuneEngine();
start(cache === undefined ? undefined : new Pack(cache, `code ${bundled("")} ${process.version}`, buildId()));
