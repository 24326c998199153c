import { accessSync, constants, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { compareText } from "../../../model/collections.ts";
import { RunError } from "../../../model/errors.ts";
import { digest } from "../../../model/fingerprint.ts";
import { code } from "../../../model/message.ts";
import { treePathOf } from "../../../tree/disk.ts";

export interface Engine {
  readonly path: string;
  /** A version, or twelve hex digits of its hash. Never a path. */
  readonly version: string;
}

const IS_WINDOWS = process.platform === "win32";
const PLATFORM = `${IS_WINDOWS ? "windows" : process.platform}-${process.arch}`;
const BINARY = IS_WINDOWS ? "impeccable.exe" : "impeccable";
const SEMVER = /^v?(\d+)\.(\d+)\.(\d+)(?:-([\da-z.-]+))?(?:\+[\da-z.-]+)?$/i;
const SKILL_HOMES: readonly string[] = [".agents", ".codex", ".cursor", ".gemini"];
/** A script with one of these words may hand over to a launcher, which downloads the engine when it finds none. */
const FETCHES = /\b(npx|bunx|dlx|node_modules|curl|wget|download|asdf|mise)\b/i;

/** The user's engine: `IMPECCABLE_BIN`, then PATH, then its cache, then the skills. Nothing is run to find it. */
export function findEngine(root: string, env: NodeJS.ProcessEnv): Engine {
  const named = env.IMPECCABLE_BIN;
  if (named) {
    const found = engineAt(named, root);
    if (typeof found === "string") throw new RunError(`${code("IMPECCABLE_BIN")} names ${code(named)}, which ${found}`);
    return found;
  }
  let passedOver = "";
  for (const candidate of candidates(root, env)) {
    const found = attempt(() => statSync(candidate)) && engineAt(candidate, root);
    if (typeof found === "object") return found;
    if (found) passedOver ||= ` (${code(candidate)} ${found})`;
  }
  throw new RunError(
    `no impeccable engine is installed${passedOver}, and none is ever downloaded. Install one outside the repository, set ${code("IMPECCABLE_BIN")}, or name a saved ${code("impeccable detect --json")} file instead of ${code("run")}`,
  );
}

export function isInside(root: string, path: string): boolean {
  return treePathOf(realpathSync(root), attempt(() => realpathSync(path)) ?? path) !== undefined;
}

function* candidates(root: string, env: NodeJS.ProcessEnv): Generator<string> {
  for (const folder of (env.PATH ?? "").split(delimiter).filter((each) => isAbsolute(each))) {
    yield join(folder, BINARY);
    // Where npm keeps a global package on Windows, whose command is no link to it.
    if (IS_WINDOWS) yield join(folder, "node_modules/impeccable/cli/bin/cli.js");
  }
  const home = (IS_WINDOWS ? env.USERPROFILE : env.HOME) ?? homedir();
  const cache = join(home, ".impeccable", "bin");
  for (const version of newestFirst(foldersIn(cache).filter((name) => SEMVER.test(name))))
    yield join(cache, version, BINARY);
  const moved = env.CLAUDE_CONFIG_DIR ?? "";
  const isMoved = isAbsolute(moved) && attempt(() => statSync(moved).isDirectory()) && !isInside(root, moved);
  const claude = isMoved ? moved : join(home, ".claude");
  const engineOf = (holder: string): string => join(holder, "skills/impeccable/scripts/bin", PLATFORM, BINARY);
  for (const holder of [claude, ...SKILL_HOMES.map((name) => join(home, name))]) yield engineOf(holder);
  const plugins = join(claude, "plugins", "cache");
  if (!isInside(attempt(() => realpathSync(claude)) ?? root, plugins)) return;
  for (const market of foldersIn(plugins)) {
    for (const plugin of foldersIn(join(plugins, market))) {
      const installs = newestFirst(foldersIn(join(plugins, market, plugin))).map((name) =>
        join(plugins, market, plugin, name),
      );
      // The newest skill is the one in use, so it does not borrow an older one's engine.
      const newest = installs.find((install) => isFile(join(install, "skills/impeccable/SKILL.md")));
      if (newest) yield engineOf(newest);
    }
  }
}

/** The engine at a path, or why there is none. A launcher is never run: the engine that came with it is. */
function engineAt(written: string, root: string): Engine | string {
  const real = attempt(() => realpathSync(written));
  if (!real || !isFile(real)) return "is not a file";
  const path = behindLauncher(real);
  if (isInside(root, real) || isInside(root, dirname(written)) || (path && isInside(root, path)))
    return "is inside the checked repository, and nothing from there is run";
  if (!path) return "is a launcher with no engine beside it, and might download one";
  if (!attempt(() => accessSync(path, constants.X_OK) ?? true)) return "is not executable";
  return { path, version: versionOf(path) };
}

function behindLauncher(path: string): string | undefined {
  const folder = dirname(path);
  const first = (...paths: string[]): string | undefined =>
    paths.flatMap((each) => (isFile(each) ? realpathSync(each) : []))[0];
  const manifest = textAt(join(folder, "../../package.json"));
  if (/"name":\s*"impeccable"/.test(manifest)) {
    // Before version 4 the package is the engine.
    if (!manifest.includes("@impeccable/cli-")) return path;
    const binary = `@impeccable/cli-${PLATFORM}/bin/${BINARY}`;
    return first(join(folder, "../../node_modules", binary), join(folder, "../../..", binary));
  }
  if (basename(folder) === "scripts" && isFile(join(folder, "../SKILL.md")))
    return first(join(folder, "bin", PLATFORM, BINARY));
  const script = textAt(path);
  return script.startsWith("#!") && FETCHES.test(script) ? undefined : path;
}

function versionOf(path: string): string {
  const folder = dirname(path);
  const packaged = ["../package.json", "../../package.json"]
    .map((name) => textAt(join(folder, name)))
    .filter((manifest) => /"name":\s*"@?impeccable["/]/.test(manifest))
    .map((manifest) => /"version":\s*"([^"]+)"/.exec(manifest)?.[1] ?? "");
  const stated = ["VERSION", "../../VERSION"].map((name) => textAt(join(folder, name)).trim());
  return [basename(folder), ...packaged, ...stated].find((text) => SEMVER.test(text)) ?? digest(readFileSync(path));
}

/** Semantic versions from the newest down, a release before its candidates; then other names in their order. */
function newestFirst(names: readonly string[]): string[] {
  const numeric = new Intl.Collator("en", { numeric: true }).compare;
  return names.toSorted((a, b) => {
    const [x, y] = [SEMVER.exec(a), SEMVER.exec(b)];
    if (!x || !y) return Number(!x) - Number(!y) || compareText(a, b);
    const release = numeric(y.slice(1, 4).join("."), x.slice(1, 4).join("."));
    return release || Number(!y[4]) - Number(!x[4]) || numeric(y[4] ?? "", x[4] ?? "") || compareText(a, b);
  });
}

/** Links are not followed. */
function foldersIn(folder: string): string[] {
  const entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
}

function isFile(path: string): boolean {
  return attempt(() => statSync(path).isFile()) ?? false;
}

/** Empty for what is absent, or too large to be a script or a manifest. */
function textAt(path: string): string {
  return attempt(() => (isFile(path) && statSync(path).size < 100_000 ? readFileSync(path, "utf8") : "")) ?? "";
}

/** Absent is an ordinary answer for something that may not be installed. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
