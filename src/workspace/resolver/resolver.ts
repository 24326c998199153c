import { isBuiltin } from "node:module";
import { memoize } from "../../model/collections.ts";
import type { Import } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Format, formatOf } from "../../syntax/format.ts";
import {
  folderOf,
  foldersUp,
  inFolder,
  isWithin,
  nameOf,
  nearestTo,
  resolveInside,
  unescaped,
} from "../../tree/paths.ts";
import { type Alias, compilerAliases, conventionalPaths, expand } from "./aliases.ts";
import { type AngularBuild, angularBuildsIn } from "./angular.ts";
import { type FileSources, Files, isInstalledPath } from "./files.ts";
import { type PackageRequest, packageRequestOf } from "./package-request.ts";
import { isInBuildFolder, Packages, unbuiltPathsOf } from "./packages.ts";
import { isStylesheetPath, type Language, spellingsOf } from "./spellings.ts";

export type Request = Pick<Import, "specifier" | "kind" | "rule">;

export interface Resolution {
  /**
   * `missing`: the import is broken. `unbuilt`: a build writes the file, and it is not committed.
   * `unmapped`: only a bundler or a server knows where it leads.
   */
  readonly state: "found" | "missing" | "unbuilt" | "uninstalled" | "unmapped" | "remote" | "builtin";
  /** Where the file is, or would be. */
  readonly path?: string | undefined;
  /** The package that it names. `home` is set for one of the workspace. */
  readonly package?: (PackageRequest & { readonly home?: string }) | undefined;
}

/** Who imports, and by whose rules. */
interface Importer {
  readonly folder: string;
  readonly language: Language;
  /** A page's paths are URLs, which a server may map to any folder. */
  readonly by: "page" | "stylesheet" | "module";
}

const REMOTE = /^(https?:)?\/\//i;
const RELATIVE = /^\.\.?(\/|$)/;
const PUBLIC_FOLDERS = ["", "public", "static"];
/** Past this many files of one name, the name could mean anything. */
const MOST_NAMESAKES = 200;

/** Resolves imports as Node, TypeScript, Sass, Less and the bundlers do, without running any of them. */
export class Resolver {
  readonly files: Files;
  readonly packages: Packages;
  readonly angularBuilds: readonly AngularBuild[];
  readonly #compilerAliases: (folder: string) => readonly Alias[];
  readonly #bundlerAliases: ReadonlyMap<string, readonly Alias[]>;

  /** `bundlerAliases` is by the folder of the config that has them. */
  constructor(sources: FileSources, bundlerAliases: ReadonlyMap<string, readonly Alias[]>) {
    this.files = new Files(sources);
    this.packages = new Packages(this.files);
    this.angularBuilds = angularBuildsIn(this.files);
    this.#bundlerAliases = bundlerAliases;
    this.#compilerAliases = compilerAliases(this.files, (folder, specifier) => {
      const config = packageRequestOf(specifier)?.subpath ? specifier : `${specifier}/tsconfig.json`;
      return this.#inPackage(config, { folder, language: "script", by: "module" })?.path;
    });
  }

  resolve(from: string, request: Request): Resolution {
    const { specifier } = request;
    const importer = this.#importerOf(from, request);
    const resolution = importer.known(specifier);
    // `@import "theme"` in `theme.scss` means the package.
    const isItself = resolution.path === from && importer.by === "stylesheet";
    return (isItself && this.#inPackage(specifier, importer)) || resolution;
  }

  #importerOf(from: string, request: Request): Importer & { readonly known: (specifier: string) => Resolution } {
    const { folder, format } = this.#placeOf(from);
    const { language, by } = rulesFor(from, format, request);
    const isByName = by === "module" && /^[\w@~$#][^!]*$/.test(request.specifier);
    return this.#importers(isByName ? this.#contextOf(folder) : folder)(language)(by);
  }

  readonly #placeOf = memoize((path: string) => ({ folder: folderOf(path), format: formatOf(path) }));

  readonly #importers = memoize((folder: string) =>
    memoize((language: Language) =>
      memoize((by: Importer["by"]) => {
        const known = memoize((specifier: string) => this.#resolve(specifier, { folder, language, by }));
        return { folder, language, by, known };
      }),
    ),
  );

  /** The outermost folder in which every module's name means what it does in this one, so that each is looked up once. */
  readonly #contextOf: (folder: string) => string = memoize((folder: string) => {
    const hasOwn =
      folder === "" ||
      isInstalledPath(folder) ||
      this.packages.beginsAt(folder) ||
      this.#aliasesFor(folder).length !== this.#aliasesFor(folderOf(folder)).length;
    return hasOwn ? folder : this.#contextOf(folderOf(folder));
  });

  #resolve(written: string, importer: Importer): Resolution {
    const { folder, language, by } = importer;
    if (REMOTE.test(written)) return { state: "remote" };
    if (/^(sass|node|bun|data):/.test(written)) return { state: "builtin" };
    // Loaders come before the path, and a query or a fragment after it.
    const path = written.replace(/^.*!/, "").replace(/(?<=.)[?#].*/, "");
    if (path.includes(HOLE)) return { state: "unmapped" };
    if (path.startsWith("pkg:")) return this.#inPackage(path.slice(4), importer) ?? { state: "missing" };
    const specifier = by === "module" ? path : unescaped(path).replace(/^~(?=\w|@\w)/, "");
    const isRelative = RELATIVE.test(specifier);
    const beside = isRelative || by !== "module" ? resolveInside(folder, specifier) : undefined;
    const local = this.#first(beside === undefined ? [] : [beside], language);
    if (local) return local;
    const [, installed] = /(?:^|\/)node_modules\/(.+)/.exec(specifier) ?? [];
    if (installed) return this.#inPackage(installed, importer) ?? { state: "missing" };
    if (specifier.startsWith("/")) return this.#served(specifier.slice(1), importer);
    if (!isRelative) return this.#bare(specifier, importer, specifier !== path);
    return by === "page" ? this.#served(specifier.replace(/^(\.+\/)+/, ""), importer) : this.#lacking(beside, language);
  }

  #bare(specifier: string, importer: Importer, isMarkedAsPackage: boolean): Resolution {
    const { folder, language, by } = importer;
    const home = this.files.homeOf(folder);
    const aliases = isInstalledPath(folder) ? [] : this.#aliasesFor(folder);
    const aliased = [...expand(aliases, specifier), ...this.#subpathImports(home, specifier, language)];
    const inPackage = this.#inPackage(specifier, importer);
    // A workspace package keeps its name, also where `paths` repeats it.
    if (inPackage?.state === "found" && inPackage.package?.home !== undefined) return inPackage;
    const conventional = conventionalPaths(home, specifier);
    const found = this.#first([...aliased, ...conventional], language);
    if (found) return found;
    const name = inPackage?.package?.name ?? "";
    if (inPackage && (inPackage.state !== "uninstalled" || this.packages.isDeclared(folder, name))) return inPackage;
    const [spelled] = expand(
      aliases.filter(({ pattern }) => pattern !== "*"),
      specifier,
    );
    if (spelled !== undefined) return this.#lacking(spelled, language);
    if (!inPackage) return { state: "unmapped" };
    if (by === "module" && isBuiltin(specifier)) return { state: "builtin" };
    // A name that no manifest declares is on a bundler's module path, if the package has it.
    const roots = isInstalledPath(folder) ? [] : [home, inFolder(home, "src")];
    if (by === "module")
      return (
        this.#first(
          roots.flatMap((root) => resolveInside(root, specifier) ?? []),
          language,
        ) ?? inPackage
      );
    if (by === "page") return this.#served(specifier, importer);
    if (isMarkedAsPackage || name.startsWith("@")) return inPackage;
    // A build's load paths are mostly out of sight, so any folder of the package may be one.
    const onLoadPath = this.#first(this.#loadPaths(specifier, folder), language) ?? this.#bySuffix(specifier, importer);
    if (onLoadPath) return onLoadPath;
    return { ...this.#lacking(resolveInside(folder, specifier), language), package: inPackage.package };
  }

  readonly #aliasesFor = memoize((folder: string): Alias[] => [
    ...foldersUp(folder).flatMap((at) => this.#bundlerAliases.get(at) ?? []),
    ...this.#compilerAliases(folder),
  ]);

  #subpathImports(home: string, specifier: string, language: Language): string[] {
    const targets = specifier.startsWith("#") ? this.packages.importsOf(home, specifier, language) : [];
    return targets.flatMap(
      (target) =>
        (RELATIVE.test(target)
          ? resolveInside(home, target)
          : this.#inPackage(target, { folder: home, language, by: "module" })?.path) ?? [],
    );
  }

  #loadPaths(specifier: string, folder: string): string[] {
    const builds = this.angularBuilds.filter(({ config }) => isWithin(folder, folderOf(config)));
    const folders = [...builds.flatMap(({ loadPaths }) => loadPaths), ...foldersUp(folder)];
    return folders.flatMap((at) => resolveInside(at, specifier) ?? []);
  }

  /** Undefined when the specifier is not shaped like a package's. */
  #inPackage(specifier: string, { folder, language }: Importer): Resolution | undefined {
    const request = packageRequestOf(specifier);
    if (!request) return undefined;
    const home = this.packages.inWorkspace(folder, request.name);
    const own = home === undefined ? undefined : this.#inWorkspace(home, request, language);
    if (own?.state === "found") return own;
    // An app may have the name of a package that it depends on.
    const isNamesake = home === this.files.homeOf(folder) && this.packages.isDeclared(folder, request.name);
    if (own && !isNamesake) return own;
    const installed = this.packages.installed(folder, request.name);
    if (installed === undefined) return { state: "uninstalled", package: request };
    const found = this.#first(this.packages.targetsOf(installed, request.subpath, language), language);
    return { state: "missing", ...found, package: request };
  }

  #inWorkspace(home: string, request: PackageRequest, language: Language): Resolution {
    const targets = this.packages.targetsOf(home, request.subpath, language);
    // The source is the same on every machine, and a build of it is the head's at best.
    const tracked = targets.filter((path) => !this.files.isUntracked(path));
    const sources = targets.flatMap((path) => unbuiltPathsOf(home, path === home ? inFolder(home, "index") : path));
    const found = this.#first([...tracked, ...sources, ...targets], language);
    const built = targets.find((path) => this.files.isUntracked(path) || isInBuildFolder(home, path));
    return { state: built ? "unbuilt" : "missing", path: built, ...found, package: { ...request, home } };
  }

  /** A path from the root of a site. */
  #served(path: string, importer: Importer): Resolution {
    const roots = foldersUp(importer.folder).flatMap((at) => PUBLIC_FOLDERS.map((name) => inFolder(at, name)));
    const paths = roots.flatMap((root) => resolveInside(root, path) ?? []);
    const found = this.#first(paths, importer.language) ?? this.#bySuffix(path, importer);
    return found ?? { state: "unmapped" };
  }

  /** The nearest file of the package whose path ends so. */
  #bySuffix(suffix: string, { folder, language }: Importer): Resolution | undefined {
    const home = this.files.homeOf(folder);
    for (const spelling of spellingsOf(suffix, language)) {
      const namesakes = this.files.named(nameOf(spelling));
      if (namesakes.length > MOST_NAMESAKES) continue;
      const fitting = namesakes.filter((path) => path.endsWith(`/${spelling}`) && isWithin(path, home));
      const path = nearestTo(folder, fitting);
      if (path !== undefined) return { state: "found", path };
    }
    return undefined;
  }

  #first(paths: readonly string[], language: Language): Resolution | undefined {
    for (const path of paths) {
      for (const spelling of spellingsOf(path, language)) {
        if (this.files.has(spelling)) return { state: "found", path: spelling };
      }
    }
    return undefined;
  }

  #lacking(path: string | undefined, language: Language): Resolution {
    if (path === undefined) return { state: "unmapped" };
    const spellings = isStylesheetPath(path) ? [path] : [...spellingsOf(path, language)];
    // A project that ignores `*.css` has not built every partial that is missing.
    const likeliest = spellings.filter((spelling) => spelling === path || /\.(scss|less|ts)$/.test(spelling));
    return { state: likeliest.some((each) => this.files.isUntracked(each)) ? "unbuilt" : "missing", path };
  }
}

function rulesFor(from: string, format: Format, { specifier, kind, rule }: Request): Omit<Importer, "folder"> {
  // Tailwind's `@config` and `@plugin` name scripts.
  if (rule === "config" || rule === "plugin") return { language: "script", by: "module" };
  const isAtRule = format.reader === "styles" || /^(import|use|forward|reference)$/.test(rule ?? "");
  if (kind === "style" && (isAtRule || isStylesheetPath(from))) {
    const dialect = format.reader === "styles" ? format.dialect : "scss";
    return { language: dialect === "scss" ? "sass" : dialect, by: "stylesheet" };
  }
  const language = kind === "style" && !/\.[cm]?js$/.test(specifier) ? "css" : "script";
  const isPage = format.reader === "markup" && /^(html|template|blade)$/.test(format.syntax);
  if (isPage) return { language, by: "page" };
  // A component's `styleUrl` or `<style src>` may leave out the dot.
  return { language, by: /^(styleUrl|templateUrl|src)$/.test(rule ?? "") ? "stylesheet" : "module" };
}
