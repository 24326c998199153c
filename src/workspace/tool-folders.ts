import { memoizeWeakly } from "../model/collections.ts";
import { folderOf, foldersUp, nameOf } from "../tree/paths.ts";
import type { Tree } from "../tree/tree.ts";

/** A folder that a tool wrote, or that was copied from a library, under whatever name it was given. */
export type ToolFolder = "generated" | "vendored";

/** The files that such a folder always holds. */
const SIGNATURES: readonly (readonly [kind: ToolFolder, first: string, ...others: string[]])[] = [
  ["generated", "assets/search.js", "assets/main.js", "assets/highlight.css"], // TypeDoc
  ["generated", "doxygen.css", "index.html"],
  ["generated", "searchindex.js", "genindex.html"], // Sphinx
  ["generated", "search/search_index.json", "index.html"], // MkDocs
  ["generated", "index-all.html", "help-doc.html"], // Javadoc
  ["generated", "crates.js", "settings.html"], // rustdoc
  ["generated", "scripts/linenumber.js", "index.html"], // JSDoc
  ["generated", "class_list.html", "method_list.html"], // YARD
  ["generated", "pkgdown.yml", "index.html"],
  ["generated", "css/jazzy.css", "index.html"],
  ["generated", "sorter.js", "prettify.css"], // Istanbul
  ["vendored", "bootstrap.less", "carousel.less", "list-group.less"],
  ["vendored", "_list-group.scss", "_carousel.scss", "_reboot.scss"], // Bootstrap
  ["vendored", "_rotated-flipped.scss", "_stacked.scss"], // Font Awesome
  ["vendored", "rotated-flipped.less", "stacked.less"],
  ["vendored", "css/changelists.css", "js/SelectFilter2.js"], // Django's admin
];
const FIRST_NAMES: ReadonlySet<string> = new Set(SIGNATURES.map(([, first]) => nameOf(first)));

const toolFoldersOf = memoizeWeakly(({ entries }: Tree): ReadonlyMap<string, ToolFolder> => {
  const folders = new Map<string, ToolFolder>();
  for (const path of entries.keys()) {
    if (!FIRST_NAMES.has(nameOf(path))) continue;
    for (const [kind, first, ...others] of SIGNATURES) {
      const folder = path.slice(0, -first.length - 1);
      if (path.endsWith(`/${first}`) && others.every((other) => entries.has(`${folder}/${other}`)))
        folders.set(folder, kind);
    }
  }
  return folders;
});

/** Only folders below `named` count: naming one is asking for it. */
export function toolFolderOf(path: string, named: string, tree: Tree): ToolFolder | undefined {
  const folders = toolFoldersOf(tree);
  if (folders.size === 0) return undefined;
  const folder = foldersUp(folderOf(path)).find((each) => each.length > named.length && folders.has(each));
  return folder === undefined ? undefined : folders.get(folder);
}
