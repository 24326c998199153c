import { groupBy, unique } from "../../model/collections.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import { folderOf, foldersUp, isWithin, resolveInside } from "../../tree/paths.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Entry } from "../graph/entries.ts";
import { isBuiltFrom, type Package, packageOf, packagesAround } from "../graph/packages.ts";
import { isPlainHtml } from "../graph/pages.ts";
import type { Unread } from "../lookup.ts";
import type { Token } from "../tokens/token.ts";
import type { Version } from "./compiler.ts";
import type { Source } from "./discovery.ts";
import type { Library } from "./libraries.ts";
import { isLoneFile } from "./lone-files.ts";
import { directivesIn, sheetImportedBy } from "./sheets.ts";
import type { Utilities } from "./utilities.ts";

/** One way in which a project runs Tailwind, with its compiler. */
export interface Setup extends Source {
  readonly utilities: Utilities;
  /** What its plugins add to the base layer. */
  readonly baseSheet: SourceFile | undefined;
  /** The stock themes of a plugin that are left out of that sheet. */
  readonly skippedThemes: readonly string[];
  /** Those of its config. */
  readonly tokens: readonly Token[];
  readonly libraries: readonly Library[];
  /** Plugins and presets that may supply any class or variable. `sheets` has the unread imports. */
  readonly unread: readonly Unread[];
  /** Why some sections of the theme have keys that are not known. */
  readonly unreadKeys: Unread | undefined;
  /** What it compiles is what the project's build does. */
  readonly certain: boolean;
}

/** The setups that a file's classes are compiled by, the likeliest first. A class is dead only if it is dead in all. */
export const setupsOf = query((analysis, file: SourceFile): readonly Setup[] => {
  const { tailwind = [] } = analysis;
  const [first] = tailwind;
  if (!first) return [];
  if (first.kind === "assumed") return first.version === 4 || isLoneFile(analysis, file) ? tailwind : [];
  const own = setupsHolding(analysis, file);
  if (own.length > 0) return own;
  const ofPackage = setupsOfPackage(analysis, packageOf(analysis, file));
  // A whole page that lacks the script does not get it from another page. A partial does.
  const isPage = (): boolean => file.facts.elements.some(({ tag }) => tag === "head");
  const isLayout = ({ kind, file: page }: Setup): boolean =>
    kind === "cdn" && folderOf(page.path) === folderOf(file.path);
  const layouts = isPlainHtml(file) && !isPage() ? tailwind.filter(isLayout) : [];
  const usable = ofPackage[0]?.kind === "cdn" && isPage() ? [] : unique([...layouts, ...ofPackage]);
  return usable.length > 1 ? usable.toSorted((a, b) => nearness(b, file) - nearness(a, file)) : usable;
});

/** Those whose stylesheets the file is one of, or refers to. Only there does version 4 know the theme in `@apply` and `theme()`. */
export function setupsHolding(analysis: Analysis, file: SourceFile): readonly Setup[] {
  const holders = setupsBySheet(analysis);
  const referred = directivesIn(analysis, file).flatMap(
    (each) => (each.name === "reference" && sheetImportedBy(analysis, each)) || [],
  );
  return unique([file, ...referred].flatMap((sheet) => holders.get(sheet) ?? []));
}

const setupsBySheet = query(({ tailwind = [] }) => {
  const pairs = tailwind.flatMap((setup) => [...setup.sheets.files].map((sheet) => ({ sheet, setup })));
  const bySheet = [...groupBy(pairs, ({ sheet }) => sheet)];
  return new Map(bySheet.map(([sheet, list]) => [sheet, preferSeen(list.map(({ setup }) => setup))]));
});

const setupsOfPackage = query((analysis, home: Package): readonly Setup[] => {
  const { tailwind = [] } = analysis;
  const builds = tailwind.filter(({ kind }) => kind !== "cdn");
  const own = builds.filter((setup) => setup.home === home);
  const direct = preferSeen([
    ...own,
    ...builds.filter((setup) => isBuiltFrom(analysis, setup.home, home) || scans(setup, home)),
  ]);
  if (direct.some(({ hidden }) => !hidden)) return direct;
  // An app may take its stylesheet or its config from a shared package, or from the top of the repository.
  const ofDependencies = builds.filter((setup) => isBuiltFrom(analysis, home, setup.home));
  const around = packagesAround(analysis, home);
  const above = builds.filter((setup) => around.includes(setup.home) && (own.length > 0 || namesFolder(setup, home)));
  const all = preferSeen([...direct, ...ofDependencies, ...above]);
  return all.length > 0 ? all : tailwind.filter((setup) => setup.home === home);
});

/** A setup whose theme was not found counts only where there is no other. */
function preferSeen(setups: readonly Setup[]): Setup[] {
  const seen = setups.filter(({ hidden }) => !hidden);
  return unique(seen.length > 0 ? seen : setups);
}

/** Whether an `@source` of its stylesheets names the package, or a folder in it. */
function scans({ sheets }: Setup, { folder }: Package): boolean {
  const named = [...sheets.files].flatMap(({ path, facts }) =>
    facts.atRules.flatMap(({ name, prelude }) => {
      const written = name === "source" ? /^["']([^"'*{]*)/.exec(prelude)?.[1] : undefined;
      return (written && resolveInside(folderOf(path), written.replace(/\/$/, ""))) || [];
    }),
  );
  return folder !== "" && named.some((each) => isWithin(each, folder));
}

/** Whether its `content` or `@source` may reach into a package below it. */
function namesFolder({ file, home: { folder: own } }: Setup, { folder }: Package): boolean {
  const [top] = folder.slice(own === "" ? 0 : own.length + 1).split("/");
  return file.text.includes(`${top}/`);
}

function nearness({ file: { path } }: Setup, file: SourceFile): number {
  return foldersUp(folderOf(path)).find((folder) => isWithin(file.path, folder))?.length ?? 0;
}

/** The setups whose stylesheets an entry loads, or else those of its package. */
export const setupsIn = query((analysis, entry: Entry): readonly Setup[] => {
  const { tailwind = [] } = analysis;
  const page = analysis.byPath.get(entry.name);
  if (tailwind[0]?.kind === "assumed") return page ? setupsOf(analysis, page) : tailwind;
  const ofPackage = setupsOfPackage(analysis, entry.package);
  const loaded = unique([...ofPackage, ...tailwind]).filter(({ sheets }) => {
    const [root] = sheets.files;
    return root !== undefined && entry.load(root) !== undefined;
  });
  const own = loaded.filter((setup) => ofPackage.includes(setup));
  if (own.length > 0) return own;
  return ofPackage.length > 0 ? ofPackage.filter(({ kind }) => kind !== "cdn" || entry.kind !== "page") : loaded;
});

export function tailwindVersion(analysis: Analysis, file: SourceFile): Version | undefined {
  return setupsOf(analysis, file)[0]?.version;
}

/** The tokens of every Tailwind config that is in use. Apps that share a preset share its tokens. */
export const configTokens = query(({ tailwind = [] }): readonly Token[] => {
  const tokens = tailwind.flatMap((setup) => setup.tokens);
  return [...new Map(tokens.map((token) => [`${token.file.path}\0${token.start}`, token])).values()];
});

/** Whether a known plugin of a setup has the class, or one of its variants. */
export function isLibraryClass(
  { libraries, utilities }: Setup,
  name: string,
  counts: (library: Library) => boolean = () => true,
): boolean {
  const { base, variants } = parseClassName(name);
  const has = (library: Library): boolean =>
    library.classes?.test(utilities.unprefixed(base)) || variants.some((each) => library.variants?.test(each));
  return libraries.some((library) => counts(library) && has(library));
}
