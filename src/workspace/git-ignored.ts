import ignore from "ignore";
import { memoize } from "../model/collections.ts";
import { folderOf, foldersUp, nameOf } from "../tree/paths.ts";
import { decode } from "../tree/text.ts";
import { readEach, type Tree } from "../tree/tree.ts";
import { type IgnoreFile, isIgnored, LARGEST_IGNORE_FILE } from "../tree/walk.ts";

/** Whether the tree's own `.gitignore` files cover a path. */
export async function gitIgnoredIn(tree: Tree): Promise<(path: string) => boolean> {
  const texts = new Map<string, string>();
  const entries = [...tree.entries.values()].filter(
    ({ path, kind, size }) => nameOf(path) === ".gitignore" && kind === "file" && size <= LARGEST_IGNORE_FILE,
  );
  await readEach(tree, entries, ({ path }, bytes) => texts.set(folderOf(path), decode(bytes)));
  const rulesAt = memoize((folder: string): IgnoreFile[] => {
    const text = texts.get(folder);
    return text === undefined ? [] : [{ prefix: folder && `${folder}/`, patterns: ignore().add(text) }];
  });
  return (path) => isIgnored(path, foldersUp(folderOf(path)).flatMap(rulesAt));
}
