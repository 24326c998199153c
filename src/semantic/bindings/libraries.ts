import { groupBy } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { bringsNoStyles } from "../../workspace/resolver/styleless.ts";
import { isProduct } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Entry } from "../graph/entries.ts";
import { unreadOf } from "../graph/imports.ts";
import type { UnreadImport } from "../graph/module-graph.ts";
import type { Package } from "../graph/packages.ts";
import type { Unread } from "../lookup.ts";
import { libraryOf } from "../scripts/components.ts";
import { libraryNamed } from "../tailwind/libraries.ts";
import { majorOf } from "../versions.ts";
import { HOSTS, LIBRARIES, type Library, RESERVED_PREFIXES } from "./known-libraries.ts";
import { WIDGETS } from "./known-widgets.ts";

/** The package in a URL of jsDelivr, unpkg or cdnjs, else the URL's host, else the package of a bare specifier. */
const PACKAGE =
  /^(?:https?:)?\/\/(?:cdn\.jsdelivr\.net\/npm\/|unpkg\.com\/|cdnjs\.cloudflare\.com\/ajax\/libs\/)?|^(?:pkg:|~)?(?:.*node_modules\/)?/;

function packageIn(specifier: string): string {
  return /^(@[^/]+\/)?[^/@?]+/.exec(specifier.replace(PACKAGE, ""))?.[0] ?? specifier;
}

function isOf({ packages }: Library, name: string): boolean {
  return packages.some((each) => (each.endsWith("*") ? name.startsWith(each.slice(0, -1)) : name === each));
}

function begins(name: string, start: string | undefined): boolean {
  return start !== undefined && new RegExp(`^--(${start})`).test(name);
}

const markedLibraries = query(({ files }: Analysis): ReadonlySet<Library> => {
  const marked = [...LIBRARIES, ...HOSTS].filter(({ marker }) => marker && files.some(({ path }) => marker.test(path)));
  return new Set(marked);
});

/** The installed stylesheets that were read, with their packages. */
const installedSheets = query(({ files }: Analysis) =>
  files.flatMap((file) =>
    file.role === "external" && file.format.reader === "styles" ? [{ file, name: packageIn(file.path) }] : [],
  ),
);

/** The known libraries and hosts of an entry, each with the name that it goes by there. */
const usedBy = query((analysis: Analysis, entry: Entry) => {
  const names = [...entry.libraries()].map(packageIn);
  const nameOf = (library: Library): string | undefined =>
    names.find((name) => isOf(library, name)) ??
    (markedLibraries(analysis).has(library) ? (library.packages[0] ?? "") : undefined);
  const isRead = (library: Library): boolean =>
    installedSheets(analysis).some(({ file, name }) => isOf(library, name) && entry.load(file));
  const libraries = LIBRARIES.flatMap((library) => {
    const name = nameOf(library);
    const isDropped = name && library.before && (majorOf(entry.package, name) ?? 0) >= library.before;
    return name === undefined || isDropped ? [] : [{ library, name, isRead: isRead(library) }];
  });
  return { libraries, host: HOSTS.find((host) => nameOf(host) !== undefined)?.name };
});

/** Whether a library of the entry sets the name at run time. */
export function isSetByLibrary(analysis: Analysis, entry: Entry, name: string): boolean {
  return usedBy(analysis, entry).libraries.some(({ library }) => begins(name, library.sets));
}

/** Whether a library or a host of the entry is known to read the name, so that a project may set it for them alone. */
export function belongsToLibrary(analysis: Analysis, entry: Entry, name: string): boolean {
  return (
    RESERVED_PREFIXES.some(([, names]) => names.test(name)) ||
    usedBy(analysis, entry).libraries.some(({ library }) => begins(name, library.sets) || begins(name, library.ships))
  );
}

/** Whether a name begins with the one prefix that a library of the entry gives all of its own, as `--bs-` is Bootstrap's. */
export function hasLibraryPrefix(analysis: Analysis, entry: Entry, name: string): boolean {
  return usedBy(analysis, entry).libraries.some(
    ({ library: { ships = "" } }) => /^\w+-$/.test(ships) && begins(name, ships),
  );
}

/** Whether it is known which names a package or a URL defines. */
export function isKnownLibrary(specifier: string): boolean {
  return bringsNoStyles(specifier) || LIBRARIES.some((row) => isOf(row, packageIn(specifier)));
}

/** Whether an import that was not read may style the root or a bare tag. A package's script is not taken to. */
export function mayStylePage({ specifier, kind, isUninstalled }: UnreadImport): boolean {
  const isIts = (row: Library): boolean => isOf(row, packageIn(specifier));
  const isScript = kind === "script" && isUninstalled === true && !/css|style|theme$/.test(specifier);
  return !WIDGETS.some(isIts) && (!isScript || LIBRARIES.some(isIts));
}

/** An entry's imports that were not read: those of known libraries by package, and the others. One package may have hundreds. */
const unreadByPackage = query((_analysis, entry: Entry) => {
  const packages = [...groupBy(entry.unread(), ({ specifier }) => packageIn(specifier))].map(([name, [first]]) => {
    const rows = LIBRARIES.filter((row) => isOf(row, name));
    return { name, first, isKnown: rows.length > 0, prefixes: rows.flatMap(({ ships }) => ships ?? []) };
  });
  const known = new Set(packages.flatMap(({ name, isKnown }) => (isKnown ? name : [])));
  const strangers = entry.unread().filter(({ specifier }) => !known.has(packageIn(specifier)));
  const stranger =
    // Of several, the one that an install would settle.
    strangers.find(({ kind, isUninstalled }) => kind === "style" && isUninstalled) ??
    strangers.find(({ kind }) => kind === "style") ??
    (strangers[0] && { ...strangers[0], isUnlikely: true });
  const prefixed = packages.filter(({ prefixes }) => prefixes.length > 0);
  return { prefixed, hasUnprefixed: prefixed.length < packages.length, stranger };
});

/** Whether a word is in the name of an unread library whose prefix is known and whose classes are not, or is the short name that it goes by, as `hljs` is. */
export function isNamedAfterUnread(analysis: Analysis, entry: Entry, word: string): boolean {
  const prefixed = unreadByPackage(analysis, entry).prefixed.filter(({ name }) => !libraryNamed(name)?.classes);
  return prefixed.some(
    ({ name, prefixes }) =>
      name
        .toLowerCase()
        .match(/[a-z]+/g)
        ?.some((each) => each === word || (each.length > 3 && word.startsWith(each))) ||
      prefixes.some((prefix) => begins(`--${word}-`, prefix)),
  );
}

/** Whether something was not read of which it is not known how its names begin. */
export function hasUnreadOfAnyPrefix(analysis: Analysis, entry: Entry): boolean {
  return unreadByPackage(analysis, entry).hasUnprefixed;
}

/** The first import that was not read and may define the name. What a known library defines is known. */
export function unreadImportFor(analysis: Analysis, entry: Entry, name: string): UnreadImport | undefined {
  const { prefixed, stranger } = unreadByPackage(analysis, entry);
  return prefixed.find(({ prefixes }) => prefixes.some((prefix) => begins(name, prefix)))?.first ?? stranger;
}

/** A library whose stylesheet the run did not see loaded, or a host, that is known to define such names. */
export function unseenLibraryFor(analysis: Analysis, entry: Entry, name: string): Unread | undefined {
  const { libraries, host } = usedBy(analysis, entry);
  const listing = `list the names under ${code("tokens.external")} in the config`;
  const unseen = libraries.find(({ library, isRead }) => !isRead && begins(name, library.ships));
  if (unseen) {
    const remedy = `name its stylesheet under ${code("tokens.sources")}, or ${listing}`;
    return { why: `it may be supplied by ${code(unseen.name)}`, remedy };
  }
  const supplier = RESERVED_PREFIXES.find(([, names]) => names.test(name))?.[0] ?? host;
  return supplier === undefined ? undefined : { why: `it may be supplied by ${supplier}`, remedy: listing };
}

/** Of the libraries that are neither known nor installed, the one whose components a package renders most. */
export function mostRenderedUninstalled(analysis: Analysis, { files }: Package): Unread | undefined {
  const uses = files.filter(isProduct).flatMap((file) =>
    file.facts.elements.flatMap(({ tag }) => {
      const specifier = /^[A-Z]/.test(tag) ? libraryOf(analysis, file, tag)?.specifier : undefined;
      if (specifier === undefined || isKnownLibrary(specifier)) return [];
      const resolution = analysis.resolver.resolve(file.path, { specifier, kind: "script" });
      return resolution.state === "uninstalled" ? { file, specifier, resolution } : [];
    }),
  );
  const [[use] = []] = [...groupBy(uses, ({ specifier }) => specifier).values()].sort((a, b) => b.length - a.length);
  return use && unreadOf(analysis, use.file, use.specifier, use.resolution);
}
