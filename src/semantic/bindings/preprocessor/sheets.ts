import { groupBy, memoize } from "../../../model/collections.ts";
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
      (importsIn(file).get(start) ?? []).map((each) => {
        const lookup = importedBy(analysis, file, each);
        return lookup.state === "found" ? lookup.value : undefined;
      }),
    prependedTo: (file) => prependedSheets(analysis, file),
  };
}
