import { processExportsField, processImportsField } from "enhanced-resolve/lib/util/entrypoints.js";
import { groupBy, memoize } from "../../model/collections.ts";
import type { Json, JsonObject } from "../../model/facts.ts";
import { dependenciesIn } from "../../syntax/manifest.ts";
import { folderOf, foldersUp, inFolder, nearestTo, resolveInside } from "../../tree/paths.ts";
import { type Files, isInstalledPath } from "./files.ts";
import { isStylesheetPath, type Language } from "./spellings.ts";

const BUILD_FOLDER = /^(?:dist|build|lib|out|esm?|cjs)(?:\/(?:esm?|cjs|src))?\//;
const SCRIPT_CONDITIONS = ["source", "svelte", "browser", "module", "import", "require"];
const STYLE_FIELDS: Readonly<Record<Language, readonly string[]>> = {
  sass: ["sass", "style"],
  less: ["less", "style"],
  css: ["style"],
  script: [],
};

/** Finds packages by name, in the workspace and where they are installed. */
export class Packages {
  readonly #files: Files;
  readonly #workspace: ReadonlyMap<unknown, readonly string[]>;
  /** The folders that have a manifest in or below them. */
  readonly #above: ReadonlySet<string>;

  constructor(files: Files) {
    this.#files = files;
    const manifests = files.named("package.json").filter((path) => !isInstalledPath(path));
    this.#workspace = groupBy(manifests, (path) => files.jsonAt(path)?.name);
    this.#above = new Set(files.named("package.json").flatMap((path) => foldersUp(folderOf(path))));
  }

  /** Whether a package's name may mean something else in this folder than in the one above it. */
  beginsAt(folder: string): boolean {
    return this.#above.has(folder) || this.#files.hasInstalls(folder) || this.#files.has(`${folder}/package.json`);
  }

  manifestAt(home: string): JsonObject {
    return this.#files.jsonAt(inFolder(home, "package.json")) ?? {};
  }

  /** The folder of the workspace's package of this name. */
  inWorkspace(folder: string, name: string): string | undefined {
    const manifest = nearestTo(folder, this.#workspace.get(name) ?? []);
    return manifest === undefined ? undefined : folderOf(manifest);
  }

  installed(folder: string, name: string): string | undefined {
    // pnpm keeps what a package depends on apart from what the project does.
    const stores = isInstalledPath(folder) ? ["node_modules", "node_modules/.pnpm/node_modules"] : ["node_modules"];
    const homes = foldersUp(folder).flatMap((at) => stores.map((store) => inFolder(at, `${store}/${name}`)));
    return homes.find((home) => this.#files.has(`${home}/package.json`));
  }

  isDeclared(folder: string, name: string): boolean {
    return foldersUp(folder).some((at) => this.#declaredAt(at).has(name));
  }

  readonly #declaredAt = memoize((folder: string) => new Set(dependenciesIn(this.manifestAt(folder))));

  /** The paths that a package's manifest gives a subpath, then the subpath as it stands. */
  targetsOf(home: string, subpath: string, language: Language): string[] {
    const manifest = this.manifestAt(home);
    const fields = STYLE_FIELDS[language];
    const conditions = language === "script" ? [SCRIPT_CONDITIONS] : [fields, [...fields, ...SCRIPT_CONDITIONS]];
    const request = subpath === "" ? "." : `./${subpath}`;
    const exported = conditions.flatMap((names) => mapped(processExportsField, manifest.exports, request, names));
    const mains = [...fields, "source", "svelte", "browser", "module", "main"].map((field) => manifest[field]);
    const written = [...exported, ...(subpath === "" ? mains : []), request].filter((each) => typeof each === "string");
    // A package may have both a script and a stylesheet for its main file.
    const isWanted = (target: string): boolean => isStylesheetPath(target) === (language !== "script");
    const ordered = subpath === "" ? [...written.filter(isWanted), ...written] : written;
    return ordered.flatMap((target) => resolveInside(home, target) ?? []);
  }

  /** What the `imports` field gives a specifier that starts with `#`: relative paths, or other packages. */
  importsOf(home: string, specifier: string, language: Language): string[] {
    const conditions = [...STYLE_FIELDS[language], ...SCRIPT_CONDITIONS];
    return mapped(processImportsField, this.manifestAt(home).imports, specifier, conditions);
  }
}

function mapped(
  process: typeof processExportsField,
  field: Json | undefined,
  request: string,
  conditions: readonly string[],
): string[] {
  if (!field) return [];
  try {
    return process(field)(request, new Set(conditions))[0];
  } catch {
    // A field that Node would refuse maps nothing.
    return [];
  }
}

export function isInBuildFolder(home: string, path: string): boolean {
  return BUILD_FOLDER.test(home === "" ? path : path.slice(home.length + 1));
}

/** Where the source of a package's built file usually is. */
export function unbuiltPathsOf(home: string, path: string): string[] {
  const inside = (home === "" ? path : path.slice(home.length + 1)).replace(BUILD_FOLDER, "");
  return ["src", "src/lib", "."].flatMap((folder) => resolveInside(home, `${folder}/${inside}`) ?? []);
}
