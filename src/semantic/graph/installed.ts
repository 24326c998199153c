import { memoizeWeakly } from "../../model/collections.ts";
import { type Facts, isJsonObject, type Json } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { formatOf } from "../../syntax/format.ts";
import { parseOrEmpty } from "../../syntax/manifest.ts";
import type { Disk } from "../../tree/disk.ts";
import { folderOf, foldersUp, nameOf, resolveInside } from "../../tree/paths.ts";
import { decode } from "../../tree/text.ts";
import type { Tree } from "../../tree/tree.ts";
import { contentOf, type FactStore, placedAt } from "../../workspace/fact-store.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";

interface Means {
  readonly disk: Disk;
  readonly store: FactStore;
  /** The config's token sources, of which some may name an installed file. */
  readonly sources: readonly string[];
}

const MOST_FILES = 500;
const URL_LIKE = /^(https?:)?\/\//i;
/** Relative, aliased, templated or built in: none of these names a package. */
const NOT_A_PACKAGE = /^(\.|\/|[~@#]\/|\$|#|[a-z]+:)/i;
const PACKAGE = /^(@[\w.-]+\/[\w.-]+|[\w.-]+)(\/.*)?$/;

/** Follows stylesheet imports that leave the tree: into installed packages and untracked build output. */
export function readInstalled(
  own: readonly SourceFile[],
  tree: Tree,
  { disk, store, sources }: Means,
): { external: SourceFile[]; unreadImports: Analysis["unreadImports"] } {
  const external = new Map<string, SourceFile>();
  const unreadImports: { from: string; specifier: string }[] = [];
  const workspace = new Set(own.map(({ facts }) => facts.manifest?.name));
  const stems = new Set(own.filter(({ format }) => format.reader === "styles").map(({ path }) => stemOf(path)));
  const dependencies = new Set(own.flatMap(({ facts }) => facts.manifest?.dependencies ?? []));
  const pending = own.filter(isProduct);
  const take = (paths: readonly string[]): boolean => {
    for (const path of paths) {
      if (tree.entries.has(path) || external.has(path)) return true;
      const format = formatOf(path);
      const isWanted = (format.reader === "styles" || format.reader === "tokens") && external.size < MOST_FILES;
      const bytes = isWanted ? disk.read(path) : undefined;
      if (!bytes) continue;
      const file = placedAt(store.read(contentOf(bytes), format), path, "external");
      external.set(path, file);
      pending.push(file);
      return true;
    }
    return false;
  };
  for (const source of sources) take([source]);
  for (const { path, facts, role } of pending) {
    for (const { specifier: written, kind } of facts.imports) {
      if (kind !== "style" || written.includes(HOLE)) continue;
      const specifier = written.replace(/^(pkg:|~(?!\/))|[?#].*$/g, "");
      const [, name, subpath = ""] = (NOT_A_PACKAGE.test(specifier) ? null : PACKAGE.exec(specifier)) ?? [];
      if (URL_LIKE.test(specifier)) unreadImports.push({ from: path, specifier: written });
      else if (take(spellings(resolveInside(folderOf(path), specifier)))) continue;
      if (external.size >= MOST_FILES) unreadImports.push({ from: path, specifier });
      if (external.size >= MOST_FILES || !name || workspace.has(name) || name === "tailwindcss") continue;
      if (take(packageFiles(folderOf(path), name, subpath, disk))) continue;
      // A bare name may also be a partial on Sass's load path, or a page's link to a file that a build writes.
      const isLocal = !name.startsWith("@") && stems.has(stemOf(specifier)) && !dependencies.has(name);
      const isLink = linksIn(facts).has(written);
      if (!isLocal && role !== "external" && (!isLink || name === "node_modules"))
        unreadImports.push({ from: path, specifier });
    }
  }
  return { external: [...external.values()], unreadImports };
}

const linksIn = memoizeWeakly(({ elements }: Facts) => new Set(elements.map(({ attributes }) => attributes.href)));

function stemOf(path: string): string {
  return nameOf(path.replace(/\/_?index\.\w+$/, "")).replace(/^_|\.\w+$/g, "");
}

/** The files that an import may mean, as CSS tools and Sass try them. */
function spellings(path: string | undefined): string[] {
  if (!path) return [];
  const partial = `${path.slice(0, -nameOf(path).length)}_${nameOf(path)}`;
  const bare = [".css", ".scss", ".less", "/index.css", "/index.scss", "/_index.scss"].map((ending) => path + ending);
  return [path, ...bare, partial, `${partial}.scss`];
}

function packageFiles(from: string, name: string, subpath: string, disk: Disk): string[] {
  for (const folder of foldersUp(from)) {
    const home = resolveInside(folder, `node_modules/${name}`) ?? "";
    const bytes = disk.read(`${home}/package.json`);
    if (!bytes) continue;
    const { exports, style, sass, main } = parseOrEmpty(decode(bytes));
    const targets = [
      ...exported(exports, `.${subpath}`),
      ...(subpath ? [`.${subpath}`] : [style, sass, main, "index"]),
    ];
    return targets.flatMap((target) => (typeof target === "string" ? spellings(resolveInside(home, target)) : []));
  }
  return [];
}

/** The targets that a package's `exports` gives a subpath, under any condition. */
function exported(exports: Json | undefined, subpath: string): string[] {
  if (!isJsonObject(exports) || !Object.keys(exports).some((key) => key.startsWith("."))) {
    return subpath === "." ? targetsOf(exports) : [];
  }
  return Object.entries(exports).flatMap(([key, target]) => {
    const [before = "", after] = key.split("*");
    if (after === undefined) return key === subpath ? targetsOf(target) : [];
    if (!subpath.startsWith(before) || !subpath.endsWith(after)) return [];
    return targetsOf(target).map((path) =>
      path.replace("*", () => subpath.slice(before.length, subpath.length - after.length)),
    );
  });
}

function targetsOf(target: Json | undefined): string[] {
  if (typeof target === "string") return [target];
  return typeof target === "object" && target !== null ? Object.values(target).flatMap(targetsOf) : [];
}
