import { memoize } from "../../../model/collections.ts";
import type { PenDocument, PenScope } from "../../../model/pen.ts";
import { type Analysis, query } from "../../../semantic/analysis.ts";
import { folderOf, resolveInside, unescaped } from "../../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../../workspace/workspace.ts";

/** A Pencil file that was read, with the way to those that it imports. */
export interface Design extends PenScope {
  readonly file: SourceFile;
  readonly imported: (alias: string) => Design | undefined;
}

/** Every Pencil file that could be read, judged or not, by path. */
export const designsOf: (analysis: Analysis) => ReadonlyMap<string, Design> = query(({ files }) => {
  const designs = new Map<string, Design>();
  const designOf = (file: SourceFile, document: PenDocument): Design => ({
    file,
    document,
    imported: memoize((alias: string): Design | undefined => {
      const location = document.imports.get(alias)?.location ?? "";
      // A location is a relative URI, in which a space may be `%20`.
      const paths = [location, unescaped(location)].map((each) => resolveInside(folderOf(file.path), each));
      return paths.map((path) => designs.get(path ?? "")).find((design) => design !== undefined);
    }),
  });
  for (const file of files) if (file.facts.pen) designs.set(file.path, designOf(file, file.facts.pen));
  return designs;
});

/** The product's designs that hold variables: Pencil files and Figma exports. */
export function variableSourcesOf(analysis: Analysis): Design[] {
  const exports = analysis.files.flatMap((file): Design[] =>
    file.facts.figma ? [{ file, document: file.facts.figma.document, imported: () => undefined }] : [],
  );
  return [...designsOf(analysis).values(), ...exports].filter(
    ({ file, document }) => isProduct(file) && document.variables.size > 0,
  );
}

export function judgedDesigns(analysis: Analysis): Design[] {
  return [...designsOf(analysis).values()].filter(({ file }) => file.role === "judged");
}
