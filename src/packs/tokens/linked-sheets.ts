import { append, groupBy, memoize } from "../../model/collections.ts";
import { HOLE } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { folderOf, nameOf, resolveInside } from "../../tree/paths.ts";
import type { SourceFile } from "../../workspace/workspace.ts";

const REMOTE = /^(https?:)?\/\//i;
/** Past this many files of one name, an import by that name could be anything. */
const MOST_NAMESAKES = 20;

/** Which stylesheets load together, as far as pages with no build step show it. */
const linksOf = query(({ files, byPath }: Analysis) => {
  const byName = groupBy(files, ({ path }) => nameOf(path));
  /** Undefined when the import names something that a build or a server makes. */
  const resolve = (from: SourceFile, specifier: string): readonly SourceFile[] | undefined => {
    if (REMOTE.test(specifier)) return [];
    const written = specifier.replace(/[?#].*/, "");
    const exact = byPath.get(resolveInside(folderOf(from.path), written) ?? "");
    const found = exact ? [exact] : byName.get(nameOf(written));
    return found && found.length <= MOST_NAMESAKES ? found : undefined;
  };
  const importers = new Map<SourceFile, SourceFile[]>();
  for (const file of files) {
    for (const { specifier, kind } of file.facts.imports)
      for (const sheet of (kind === "style" && resolve(file, specifier)) || []) append(importers, sheet, file);
  }
  /** Undefined when the page may load more than it shows. */
  const loadedBy = memoize((page: SourceFile): ReadonlySet<SourceFile> | undefined => {
    const loaded = new Set([page]);
    for (const file of loaded) {
      for (const { specifier, kind } of file.facts.imports) {
        const found = specifier.includes(HOLE) ? undefined : resolve(file, specifier);
        if (!found || (kind === "style" && found.some(({ role }) => role === "generated"))) return undefined;
        for (const each of found) loaded.add(each);
      }
    }
    return loaded;
  });
  return { importers, loadedBy };
});

function isStaticPage({ format, facts, text }: SourceFile): boolean {
  if (format.reader !== "markup" || format.syntax !== "html" || /\{[{%]|<%|type=["']?module/.test(text)) return false;
  return facts.elements.some(({ tag }) => tag === "head") && !facts.elements.some(({ tag }) => tag === "app-root");
}

const hasStaticPages = query(({ files }: Analysis): boolean => files.some(isStaticPage));

const pagesLoading = query((analysis: Analysis) =>
  memoize((file: SourceFile): readonly ReadonlySet<SourceFile>[] => {
    if (!hasStaticPages(analysis)) return [];
    const { importers, loadedBy } = linksOf(analysis);
    const pages = file.format.reader === "styles" ? (importers.get(file) ?? []) : [file];
    const loaded = pages.flatMap((page) => (isStaticPage(page) && loadedBy(page)) || []);
    return loaded.length === pages.length ? loaded : [];
  }),
);

/** Whether only static pages load the file, and none of them loads the stylesheet. */
export function isNeverLoadedWith(sheet: SourceFile, file: SourceFile, analysis: Analysis): boolean {
  const pages = pagesLoading(analysis)(file);
  return pages.length > 0 && !pages.some((loaded) => loaded.has(sheet));
}
