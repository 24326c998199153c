import { memoize, unique } from "../../model/collections.ts";
import { isWithin } from "../../tree/paths.ts";
import { globMatcher } from "../../workspace/globs.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { assumedLoads, type Load } from "./loads.ts";
import { importersIn, moduleOf, type UnreadImport } from "./module-graph.ts";
import {
  appsShipping,
  areShippedTogether,
  isBuiltFrom,
  librariesOf,
  type Package,
  packageOf,
  packagesAround,
  packagesIn,
} from "./packages.ts";
import { isLoose, type Page, pagesLoading } from "./pages.ts";

/** Something that a browser shows as one document, with all that it loads. */
export interface Entry {
  /**
   * A `page` or an `app` is known by its imports, and a `bare` page has none. A `package` stands in for the entries
   * that cannot be found.
   */
  readonly kind: "page" | "bare" | "app" | "package";
  /** How a message names it: the page, or the package's folder. */
  readonly name: string;
  readonly package: Package;
  /** Its imports were all followed, so a stylesheet that is only assumed is most likely not loaded. */
  readonly isClosed: boolean;
  /** Undefined for a file that it does not load. */
  load(file: SourceFile): Load | undefined;
  /** The imports that may bring styles, and could not be read. */
  unread(): readonly UnreadImport[];
  /** The packages and URLs outside the workspace that it imports or depends on. */
  libraries(): ReadonlySet<string>;
}

/** How many of the pages that share a file it is judged in. */
const MOST_PAGES = 3;

/** Whether the config names a file as a source of tokens. Undefined when it names none. */
export const listedSources = query(({ tokenSettings: { sources } }) =>
  sources.length > 0 ? globMatcher(sources) : undefined,
);

/** The packages whose own files lead to an installed one. */
const packagesImporting = query((analysis, installed: SourceFile): readonly Package[] => {
  const reached = new Set([installed]);
  for (const file of reached)
    if (file.role === "external") for (const importer of importersIn(analysis).get(file) ?? []) reached.add(importer);
  return unique([...reached].flatMap((file) => (file.role === "external" ? [] : packageOf(analysis, file))));
});

/** What the files of each package ask of the world outside, for the packages that ask anything. */
const outsides = query((analysis) =>
  packagesIn(analysis).flatMap((owner) => {
    const own = owner.files.filter(
      (file) => file.role !== "test" && file.role !== "external" && !standsAlone(analysis, file),
    );
    const modules = own.map((file) => moduleOf(analysis, file));
    const unread = modules.flatMap((module) => module.unread);
    const libraries = unique([...librariesOf(analysis, owner), ...modules.flatMap((module) => module.libraries)]);
    return unread.length + libraries.length > 0 ? [{ owner, unread, libraries }] : [];
  }),
);

const unreadOfInstalled = query((analysis) =>
  analysis.files.flatMap((file) =>
    file.role === "external" && file.format.reader === "styles" ? moduleOf(analysis, file).unread : [],
  ),
);

/** A page that no other file is part of. */
function standsAlone(analysis: Analysis, file: SourceFile): boolean {
  return pagesLoading(analysis, file).some((page) => page.file === file && page.kind === "bare");
}

export const entryOfPackage = query((analysis, own: Package): Entry => {
  const holds = (file: SourceFile): boolean => {
    if (listedSources(analysis)?.(file.path)) return true;
    if (file.role === "external")
      return packagesImporting(analysis, file).some((each) => isBuiltFrom(analysis, own, each));
    const home = packageOf(analysis, file);
    // A package gets another's copy of a library only by importing it.
    if (file.role === "vendored" && home !== own && !importersIn(analysis).has(file)) return false;
    // No import leads to a token document, and one at the top of a repository is for all of it.
    if (file.facts.tokens && isWithin(own.folder, home.folder)) return true;
    return isBuiltFrom(analysis, own, home) && !standsAlone(analysis, file);
  };
  const reached = memoize(() => outsides(analysis).filter(({ owner }) => isBuiltFrom(analysis, own, owner)));
  const around = (): string[] => packagesAround(analysis, own).flatMap((each) => librariesOf(analysis, each));
  return {
    kind: "package",
    name: own.folder,
    package: own,
    isClosed: false,
    load: (file) => (holds(file) ? assumedLoads(analysis).get(file) : undefined),
    unread: once(() => [
      ...reached(undefined).flatMap(({ unread }) => unread),
      ...unreadOfInstalled(analysis).filter(({ from }) => holds(from)),
    ]),
    libraries: once(() => new Set([...reached(undefined).flatMap(({ libraries }) => libraries), ...around()])),
  };
});

function once<T>(compute: () => T): () => T {
  const known = memoize(compute);
  return () => known(undefined);
}

const entryOfPage = query((analysis, { file, loads, kind }: Page): Entry => {
  const whole = entryOfPackage(analysis, packageOf(analysis, file));
  const modules = (): ReturnType<typeof moduleOf>[] => [...loads.keys()].map((each) => moduleOf(analysis, each));
  const isAlone = kind === "static" || kind === "bare";
  /** What only other pages load is in other windows. */
  const mayLoad = (other: SourceFile): boolean =>
    isAlone
      ? listedSources(analysis)?.(other.path) === true && kind === "static"
      : kind === "open" || isLoose(analysis, other);
  return {
    kind: kind === "static" ? "page" : kind === "bare" ? kind : "app",
    name: file.path,
    package: whole.package,
    isClosed: kind !== "open",
    load: (other) => loads.get(other) ?? (mayLoad(other) ? whole.load(other) : undefined),
    unread: kind === "open" ? whole.unread : once(() => modules().flatMap(({ unread }) => unread)),
    libraries: isAlone ? once(() => new Set(modules().flatMap(({ libraries }) => libraries))) : whole.libraries,
  };
});

const packagesWithVariables = query((analysis) =>
  packagesIn(analysis).filter(({ files }) =>
    files.some(
      ({ role, facts, text }) =>
        role !== "test" && (facts.tokens || (facts.blocks.length > 0 && /(:root|@theme)\b/.test(text))),
    ),
  ),
);

/** A library with no tokens of its own is best judged in an app that ships it. */
const entriesOfPackage = query((analysis, own: Package): readonly Entry[] => {
  const hasTokens = packagesWithVariables(analysis).some((each) => isBuiltFrom(analysis, own, each));
  const apps = appsShipping(analysis, own).filter((app) => !isWithin(own.folder, app.folder));
  return (hasTokens ? [own, ...apps] : [...apps, own]).map((each) => entryOfPackage(analysis, each));
});

/** The entries that a file is judged in, the most telling first. There is always one, and never more than a few. */
export const entriesOf = query((analysis, file: SourceFile): readonly [Entry, ...Entry[]] => {
  const pages = pagesLoading(analysis, file)
    .toSorted((a, b) => b.loads.size - a.loads.size)
    .slice(0, MOST_PAGES);
  const known = pages.map((page) => entryOfPage(analysis, page));
  const isOpen = isLoose(analysis, file) && !known.some(({ kind }) => kind === "app");
  const entries = isOpen ? [...entriesOfPackage(analysis, packageOf(analysis, file)), ...known] : known;
  return entries as [Entry, ...Entry[]];
});

/** Whether any document may have both files in it, beyond the few entries that the first is judged in. */
export function mayBeLoadedWith(analysis: Analysis, file: SourceFile, other: SourceFile): boolean {
  const pages = pagesLoading(analysis, file);
  if (pages.some((page) => entryOfPage(analysis, page).load(other))) return true;
  if (!isLoose(analysis, file) && pages.every(({ kind }) => kind === "static" || kind === "bundled")) return false;
  const [own, theirs] = [packageOf(analysis, file), packageOf(analysis, other)];
  // A server's templates and its front end lie one inside the other, and no import joins them.
  const isNested = isWithin(own.folder, theirs.folder) || (isWithin(theirs.folder, own.folder) && !own.manifest);
  return other.role !== "test" && (isNested || areShippedTogether(analysis, own)(theirs));
}
