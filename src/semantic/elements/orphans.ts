import { folderOf, foldersUp, nameOf } from "../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { kebab } from "../bindings/names.ts";
import { importersIn, moduleOf } from "../graph/module-graph.ts";
import { type Package, packageOf } from "../graph/packages.ts";
import { isPlainHtml } from "../graph/pages.ts";
import { MOUNTS } from "./routes.ts";
import { isInApp, wordsIn } from "./unwritten.ts";

/** Where fewer of a folder's components are imported, a framework most likely finds the rest by itself. */
const SHARE_IMPORTED = 0.75;
/** A router finds these by their place. */
const ROUTED =
  /(^|\/)(routes|pages)\/|(^|\/)(root|app\/(.*\/)?(page|layout|loading|template|default|[\w-]*(error|found|image)))\.[jt]sx?$/i;
/** An import of whichever components match a pattern. */
const BY_PATTERN =
  /require\.context\(|import\(\s*(`[^`]{0,200}\}(\/index)?`|["'][^"']{0,200}["']\s*\+\s*\w+\s*\))|import(\.meta\.glob\w*(<[^(]{0,80})?)?\([\s[]*["'`][^"'`]{0,200}(\*|\$\{)[^"'`]{0,80}\.(vue|svelte|[jt]sx|\{)/;

const PATH_END = /(?<=\/)[\w-]+(?=["'`]|\/index\b)|(?<![\w-])[\w-]+(?=\.([jt]sx?|svelte|astro)\b)/g;

/** For each folder, how many components it holds at any depth, and how many of those are imported. */
const importsByFolder = query((analysis) => {
  const components = analysis.files.filter(
    (file) => isProduct(file) && file.facts.elements.length > 0 && !isPlainHtml(file),
  );
  const counts = new Map<string, { all: number; imported: number }>();
  for (const file of components) {
    for (const folder of foldersUp(folderOf(file.path))) {
      const { all = 0, imported = 0 } = counts.get(folder) ?? {};
      counts.set(folder, { all: all + 1, imported: imported + Number(importersIn(analysis).has(file)) });
    }
  }
  return counts;
});

export function mayBeLeftOver(analysis: Analysis, file: SourceFile): boolean {
  return isProduct(file) && !isPlainHtml(file) && !ROUTED.test(file.path) && isInApp(analysis, file);
}

const importsByPattern = query((_analysis, { files }: Package) =>
  files.some((file) => isProduct(file) && file.format.reader !== "styles" && BY_PATTERN.test(file.text)),
);

/** Imports are how the components around it are loaded. Only Vue finds the rest of a folder by itself. */
function isLoadedByImport(analysis: Analysis, { path }: SourceFile): boolean {
  const around = foldersUp(folderOf(path))
    .flatMap((folder) => importsByFolder(analysis).get(folder) ?? [])
    .filter(({ all }) => all > 1);
  const asked = path.endsWith(".vue") || around[0]?.imported === 0 ? around.slice(0, 1) : around;
  return asked.some(({ all, imported }) => imported >= (all - 1) * SHARE_IMPORTED);
}

/** The last step of each path that a file quotes and is not seen to import, with its file if only one has it. */
const loosePaths = query((analysis): ReadonlyMap<string, SourceFile | undefined> => {
  const stems = new Map<string, SourceFile | undefined>();
  for (const file of analysis.files.filter(({ role, format }) => role !== "test" && format.reader !== "markdown")) {
    const imported = new Set(moduleOf(analysis, file).edges.map(({ target }) => stemOf(target)));
    for (const stem of new Set(file.text.match(PATH_END)))
      if (!imported.has(stem)) stems.set(stem, stems.has(stem) ? undefined : file);
  }
  return stems;
});

function stemOf({ path }: SourceFile): string {
  return nameOf(path.replace(/\/index\.\w+$/, "")).replace(/\..*/, "");
}

/** Vue finds a component by its name. Any other needs its path. */
function isNamedByOthers(analysis: Analysis, file: SourceFile): boolean {
  const stem = stemOf(file);
  const needsPath = /\.([jt]sx|svelte|astro)$/.test(file.path);
  const names = needsPath ? loosePaths(analysis) : wordsIn(analysis);
  const isOthers = (word: string): boolean => names.has(word) && names.get(word) !== file;
  return !/^[a-z][\w-]*$/i.test(stem) || isOthers(stem) || (!needsPath && isOthers(kebab(stem)));
}

/** The components that nothing imports or names, with all that only they import. */
export const orphansIn = query((analysis): ReadonlySet<SourceFile> => {
  const importers = importersIn(analysis);
  const isCandidate = (file: SourceFile): boolean =>
    mayBeLeftOver(analysis, file) &&
    isLoadedByImport(analysis, file) &&
    !importsByPattern(analysis, packageOf(analysis, file));
  const orphans = new Set(
    analysis.files.filter(
      (file) =>
        file.facts.elements.length > 0 &&
        !importers.has(file) &&
        isCandidate(file) &&
        !MOUNTS.test(file.text) &&
        !isNamedByOthers(analysis, file),
    ),
  );
  const left = new Map<SourceFile, number>();
  for (const orphan of orphans) {
    for (const { target } of moduleOf(analysis, orphan).edges) {
      left.set(target, (left.get(target) ?? importers.get(target)?.length ?? 0) - 1);
      if (left.get(target) === 0 && isCandidate(target)) orphans.add(target);
    }
  }
  return orphans;
});
