import { memoize } from "../../model/collections.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { belongsToLibrary, isKnownLibrary, isNamedAfter, packageIn } from "../../semantic/bindings/libraries.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { builderOf, plainNamesReadBy, variableIn } from "../../semantic/bindings/variables.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { type Package, packageOf } from "../../semantic/graph/packages.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { firstWordOf, variableNames } from "./successors.ts";

const [FEWEST_OWN, SHARE_OF_OWN] = [10, 0.9];

/** Whether the project defines nearly all of the names with this beginning that a package reads. */
const definesItsOwn = query((analysis, home: Package) =>
  memoize((start: string): boolean => {
    const read = plainNamesReadBy(analysis, home).filter((name) => name.startsWith(start));
    const own = read.filter((name) => variableNames(analysis).has(name));
    return own.length >= Math.max(FEWEST_OWN, read.length * SHARE_OF_OWN);
  }),
);

const packagesOfScripts = query(({ files }): ReadonlySet<string> => {
  const imports = files.flatMap(({ facts }) => facts.imports.filter(({ kind }) => kind === "script"));
  return new Set(imports.map(({ specifier }) => packageIn(specifier)));
});

/** A package that only stylesheets import may be there for its tokens. */
function isWidget(analysis: Analysis, specifier: string): boolean {
  return isKnownLibrary(specifier) || packagesOfScripts(analysis).has(packageIn(specifier));
}

/**
 * Whether all that could define a name are uninstalled packages which the base imports too, and takes no such variables from.
 * They are there for a widget's own look. A name that begins as one of them is called may still be its first use.
 */
export function isOnlyOfIdleImport(file: SourceFile, name: string, base: Analysis, head: Analysis): boolean {
  const manifest = packageOf(head, file).manifest;
  const before = base.byPath.get(file.path) ?? (manifest && base.byPath.get(manifest.path));
  if (!before || !["--", firstWordOf(name)].some(definesItsOwn(base, packageOf(base, before)))) return false;
  const imported = new Set(
    entriesOf(base, before).flatMap((entry) => entry.unread().map(({ specifier }) => specifier)),
  );
  const [word = ""] = kebab(name).match(/[a-z]+/) ?? [];
  return entriesOf(head, file).every((entry) => {
    const lookup = variableIn(head, entry, name);
    if (lookup.state !== "unknown") return lookup.state === "absent";
    return (
      lookup.unread.isUninstalled === true &&
      !belongsToLibrary(head, entry, name) &&
      !builderOf(head, entry, name) &&
      entry
        .unread()
        .every(
          ({ specifier }) => imported.has(specifier) && isWidget(head, specifier) && !isNamedAfter(specifier, word),
        )
    );
  });
}
