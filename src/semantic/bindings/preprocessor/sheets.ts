import { compareText, groupBy, memoize } from "../../../model/collections.ts";
import { folderOf, isWithin, resolveInside } from "../../../tree/paths.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Analysis } from "../../analysis.ts";
import { importedBy } from "../../graph/imports.ts";
import { prependedSheets } from "../../graph/named-files.ts";

/** The way from one stylesheet to another. */
export interface Sheets {
  /** What the statement that starts here names. Undefined stands for a file that was not found. */
  importedAt(file: SourceFile, start: number): (SourceFile | undefined)[];
  /** What the bundler's config puts at the top of the file. */
  prependedTo(file: SourceFile): readonly SourceFile[];
}

export function sheetsOf(analysis: Analysis): Sheets {
  const importsIn = memoize(({ facts }: SourceFile) => groupBy(facts.imports, ({ start }) => start));
  return {
    importedAt: (file, start) =>
      (importsIn(file).get(start) ?? []).flatMap((each) => {
        const globbed = sheetsMatching(analysis, file, each.specifier);
        if (globbed.length > 0) return globbed;
        const lookup = importedBy(analysis, file, each);
        return lookup.state === "found" ? lookup.value : undefined;
      }),
    prependedTo: (file) => prependedSheets(analysis, file),
  };
}

/** Rails and the glob importers read `parts/*` as each sheet of that folder, and `parts/**\/*` as those below it too. */
function sheetsMatching({ files }: Analysis, from: SourceFile, specifier: string): SourceFile[] {
  const [, written, below] = /^([^*]+)\/(\*\*\/)?\*(?:\.\w+)?$/.exec(specifier) ?? [];
  const folder = written && resolveInside(folderOf(from.path), written);
  if (!folder) return [];
  const isMatched = ({ path }: SourceFile): boolean => (below ? isWithin(path, folder) : folderOf(path) === folder);
  return files
    .filter((file) => file !== from && file.format.reader === "styles" && isMatched(file))
    .sort((a, b) => compareText(a.path, b.path));
}
