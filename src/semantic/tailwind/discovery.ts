import { groupBy } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { nameOf } from "../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { importedBy } from "../graph/imports.ts";
import { importersIn } from "../graph/module-graph.ts";
import { isBuiltFrom, type Package, packageOf } from "../graph/packages.ts";
import type { Unread } from "../lookup.ts";
import { majorOf } from "../versions.ts";
import type { Version } from "./compiler.ts";
import { isLoneFile } from "./lone-files.ts";
import { type Directive, directivesIn, isOwnImport, type Sheets, sheetImportedBy, sheetsFrom } from "./sheets.ts";

/** One way in which a project runs Tailwind, before a compiler is loaded for it. */
export interface Source {
  /**
   * `build`: the project's own. `cdn`: a page compiles its classes in the browser. `compatible`: UnoCSS or Windi CSS, which
   * imitate version 3. `assumed`: nothing says what styles the file, and its classes look like Tailwind's.
   */
  readonly kind: "build" | "cdn" | "compatible" | "assumed";
  readonly version: Version;
  /** The stylesheet, config, page or manifest that a message points at. */
  readonly file: SourceFile;
  readonly home: Package;
  readonly sheets: Sheets;
  /** Version 3's, or an imitator's. Version 4 names its own with `@config`. */
  readonly config?: SourceFile | undefined;
  /** Why its theme cannot be seen, if it cannot. */
  readonly hidden?: Unread | undefined;
  /** Version 3 has every class of version 2, though not in the same colours. */
  readonly isVersion2?: boolean;
}

const CONFIG = /^tailwind[\w.-]*\.config[\w.-]*\.[cm]?[jt]s$|^tailwind\.[cm]?js$/;
const MAIN_CONFIG = /^tailwind\.config\.[cm]?[jt]s$/;
const COMPATIBLE_CONFIG = /^(uno|unocss|windi)\.config\.[cm]?[jt]s$/;
const VERSION_4_TOOL = /^@tailwindcss\/(vite|postcss|cli|browser|webpack)$/;
const CDN = /\/\/(cdn\.tailwindcss\.com|[^?#]*\/(@tailwindcss\/browser|tailwindcss[@/].*\.css))/;

/** Every setup of the workspace. It reads facts only, and loads nothing. */
export function sourcesOf(analysis: Analysis): Source[] {
  const product = analysis.files.filter(isProduct);
  const byPackage = groupBy(
    product.filter((file) => mayTell(analysis, file)),
    (file) => packageOf(analysis, file),
  );
  const imported = new Set(
    product
      .flatMap((file) => directivesIn(analysis, file))
      .flatMap((directive) => (directive.name === "reference" ? [] : (sheetImportedBy(analysis, directive) ?? []))),
  );
  const builds = [...byPackage].flatMap(([home, files]) => buildsOf(analysis, home, files, imported));
  const pages = product.flatMap((file) => cdnSource(analysis, file) ?? []);
  if (builds.length + pages.length > 0) return [...builds, ...pages];
  const lone = product.find((file) => isLoneFile(analysis, file));
  const themed = product.filter((file) => directivesIn(analysis, file).some(({ name }) => name === "theme"));
  const [file = lone] = analysis.files.some(({ facts }) => facts.manifest) ? [] : themed;
  if (!file) return [];
  const sheets = withDefaultTheme(sheetsFrom(analysis, themed), file);
  return [{ kind: "assumed", version: themed.length > 0 ? 4 : 3, file, home: packageOf(analysis, file), sheets }];
}

function mayTell(analysis: Analysis, file: SourceFile): boolean {
  const name = nameOf(file.path);
  return (
    Boolean(file.facts.manifest) ||
    CONFIG.test(name) ||
    COMPATIBLE_CONFIG.test(name) ||
    directivesIn(analysis, file).length > 0
  );
}

function buildsOf(
  analysis: Analysis,
  home: Package,
  files: readonly SourceFile[],
  imported: ReadonlySet<SourceFile>,
): Source[] {
  const installed = installedVersion(home);
  const roots = files
    .filter((file) => directivesIn(analysis, file).length > 0 && !imported.has(file) && !cdnScriptOf(file))
    .map((file) => ({ file, sheets: sheetsFrom(analysis, [file]) }))
    .map((root) => ({ ...root, version: versionOf(root.sheets.directives, installed) }));
  const fours = roots.filter(({ file, version }) => version === 4 && !onlyRefers(analysis, file));
  // A theme that nothing imports is taken to be part of its package's build, as any other stylesheet is.
  const strays = roots
    .filter((root) => !fours.includes(root) && !importersIn(analysis).has(root.file))
    .flatMap(({ file }) => (directivesIn(analysis, file).some(({ name }) => name === "theme") ? file : []));
  if (fours.length > 0)
    return fours.map(({ file }) => ({
      kind: "build",
      version: 4,
      file,
      home,
      sheets: sheetsFrom(analysis, [file, ...strays]),
    }));

  const threes = roots.filter(({ version }) => version === 3).map(({ file }) => file);
  const configs = files.filter(({ path }) => CONFIG.test(nameOf(path)));
  if (threes.length > 0 || (configs.length > 0 && installed !== 4))
    return version3Builds(analysis, home, configs, threes);

  const compatible = files.find(({ path }) => COMPATIBLE_CONFIG.test(nameOf(path)));
  const none = sheetsFrom(analysis, []);
  if (compatible) return [{ kind: "compatible", version: 3, file: compatible, config: compatible, home, sheets: none }];
  const file = home.manifest;
  if (!file || !installed) return [];
  // A framework's module may import Tailwind itself, and a library leaves that to its users.
  const themed = roots.filter(({ sheets }) => sheets.directives.some(({ name }) => name === "theme"));
  const sheets =
    installed === 4
      ? withDefaultTheme(
          sheetsFrom(
            analysis,
            themed.map((root) => root.file),
          ),
          file,
        )
      : none;
  return [{ kind: "build", version: installed, file, home, sheets, hidden: noTheme(file) }];
}

function version3Builds(
  analysis: Analysis,
  home: Package,
  configs: readonly SourceFile[],
  roots: readonly SourceFile[],
): Source[] {
  // A monorepo keeps one stylesheet in a shared package, and a config in each app.
  const shared = [...sheetsByPackage(analysis).keys()].flatMap((each) =>
    each !== home && isBuiltFrom(analysis, home, each) ? version3Sheets(analysis, each) : [],
  );
  const sheets = sheetsFrom(analysis, roots.length > 0 ? roots : shared);
  const source = { kind: "build", version: 3, home, sheets } as const;
  const named = sheets.directives.flatMap((directive) => configNamedBy(analysis, directive) ?? []);
  const main = configs.filter(({ path }) => MAIN_CONFIG.test(nameOf(path)));
  // Another config beside the main one is either a part of it or a second build, which a command line names.
  const others = configs.filter(
    (config) => !main.some((each) => each.text.includes(nameOf(config.path).replace(/\.\w+$/, ""))),
  );
  const used = [...new Set([...named, ...main, ...others])];
  if (used.length === 0) return roots.slice(0, 1).map((file) => ({ ...source, file, hidden: noTheme(file) }));
  const major = majorOf(home, "tailwindcss") ?? 3;
  const hidden = major < 2 ? OLDER : undefined;
  return used.map((config) => ({ ...source, file: config, config, hidden, isVersion2: major === 2 }));
}

function version3Sheets(analysis: Analysis, home: Package): SourceFile[] {
  return (sheetsByPackage(analysis).get(home) ?? []).filter(
    (file) => versionOf(directivesIn(analysis, file), undefined) === 3,
  );
}

const sheetsByPackage = query((analysis) =>
  groupBy(
    analysis.files.filter((file) => isProduct(file) && directivesIn(analysis, file).length > 0),
    (file) => packageOf(analysis, file),
  ),
);

function configNamedBy(analysis: Analysis, { file, name, specifier }: Directive): SourceFile | undefined {
  const target = name === "config" && specifier ? importedBy(analysis, file, { specifier, kind: "script" }) : undefined;
  return target?.state === "found" ? target.value : undefined;
}

const OLDER: Unread = { why: "the project's Tailwind is older than version 2", remedy: "check the class by hand" };

function noTheme({ path }: SourceFile): Unread {
  return {
    why: `${code(path)} uses Tailwind, and its theme was not found`,
    remedy: `keep a ${code("tailwind.config.js")}, or a stylesheet that imports ${code("tailwindcss")}, in the package`,
  };
}

/** The one place that tells the versions apart. What a stylesheet says outranks the manifest. */
function versionOf(directives: readonly Directive[], installed: Version | undefined): Version | undefined {
  const parts = directives.flatMap((each) => {
    if (each.name === "tailwind") return [each.prelude];
    return isOwnImport(each) ? [each.specifier?.replace(/^tailwindcss\/?|\.css$/g, "") ?? ""] : [];
  });
  if (parts.length === 0) return undefined;
  if (parts.some((part) => /^(index|theme|preflight|)$/.test(part)))
    return installed === 3 && !parts.includes("") ? 3 : 4;
  return installed ?? 3;
}

function installedVersion(home: Package): Version | undefined {
  const dependencies = home.manifest?.facts.manifest?.dependencies ?? [];
  if (dependencies.some((name) => VERSION_4_TOOL.test(name)) && majorOf(home, "tailwindcss") !== 3) return 4;
  if (!dependencies.some((name) => /^(tailwindcss|@nuxtjs\/tailwindcss|@astrojs\/tailwind)$/.test(name)))
    return undefined;
  return (majorOf(home, "tailwindcss") ?? 3) >= 4 ? 4 : 3;
}

/** `@reference` lets a component's styles use a theme, and builds no utilities. */
function onlyRefers(analysis: Analysis, file: SourceFile): boolean {
  return directivesIn(analysis, file).some(({ name, prelude }) => name === "reference" || /\breference$/.test(prelude));
}

function withDefaultTheme(sheets: Sheets, file: SourceFile): Sheets {
  if (sheets.directives.some(isOwnImport)) return sheets;
  const implied = { file, name: "import", prelude: '"tailwindcss"', specifier: "tailwindcss", body: "" };
  return { ...sheets, directives: [implied, ...sheets.directives] };
}

function cdnScriptOf({ facts, format }: SourceFile): string | undefined {
  return format.reader === "markup" ? facts.imports.find(({ specifier }) => CDN.test(specifier))?.specifier : undefined;
}

function cdnSource(analysis: Analysis, file: SourceFile): Source | undefined {
  const script = cdnScriptOf(file);
  if (!script) return undefined;
  const source = { kind: "cdn", file, home: packageOf(analysis, file) } as const;
  const sheets = sheetsFrom(analysis, [file]);
  if (script.includes("@tailwindcss/browser")) return { ...source, version: 4, sheets: withDefaultTheme(sheets, file) };
  const isConfigured = /[?&]plugins=/.test(script) || /\btailwind[.-]config\b/.test(file.text);
  const configured = {
    why: `${code(file.path)} configures Tailwind in the browser`,
    remedy: "check the class by hand",
  };
  return {
    ...source,
    version: 3,
    sheets,
    hidden: script.endsWith(".css") ? OLDER : isConfigured ? configured : undefined,
  };
}
