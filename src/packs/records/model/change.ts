import { changesBetween } from "../../../tree/changes.ts";
import { keptLines } from "../../../tree/line-map.ts";
import { nameOf } from "../../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../../workspace/workspace.ts";
import { dependencyReader } from "../syntax/dependencies.ts";
import { isMarkdown, languageOf } from "./paths.ts";
import type { RecordFiles } from "./record-files.ts";
import type { ChangedSource, DependencyList, Records, RecordsChange } from "./records.ts";

/** What a change did to source files in any language, to documents and to manifests. */
export async function readChange(base: Records, before: RecordFiles, after: RecordFiles): Promise<RecordsChange> {
  const differing = async (own: RecordFiles, other: RecordFiles): Promise<Map<string, SourceFile>> => {
    const paths = [...own.tree.entries.values()]
      .filter(({ path, id }) => other.tree.entries.get(path)?.id !== id)
      .map(({ path }) => path)
      .filter((path) => languageOf(path) || isMarkdown(path) || dependencyReader(nameOf(path)));
    return new Map((await own.read(paths)).map((file) => [file.path, file]));
  };
  const [old, next] = [await differing(before, after), await differing(after, before)];
  const changes = changesBetween(
    before.tree,
    after.tree,
    (path) => old.get(path)?.text,
    (path) => next.get(path)?.text,
  );
  const sources = [...changes.changed.values()].flatMap(({ path, change, from = path }): ChangedSource[] => {
    const file = languageOf(path) ? next.get(path) : undefined;
    if (!file) return [];
    let added: number[] | undefined;
    const addedLines = (): number[] => {
      added ??= linesAdded(change === "added" ? "" : (old.get(from)?.text ?? ""), file.text);
      return added;
    };
    return [{ file: after.withDirectives(file), from: change === "added" ? undefined : from, addedLines }];
  });
  const head = listsIn([...next.values()]);
  const all = head.length > 0 ? [...before.tree.entries.keys()].filter((path) => dependencyReader(nameOf(path))) : [];
  return { ...changes, base, sources, manifests: { head, base: listsIn(await before.read(all)) } };
}

function linesAdded(before: string, after: string): number[] {
  const kept = keptLines(before, after);
  return after.split("\n").flatMap((_, index) => (kept.has(index + 1) ? [] : [index + 1]));
}

function listsIn(files: readonly SourceFile[]): DependencyList[] {
  return files.filter(isProduct).flatMap((file) => {
    const read = dependencyReader(nameOf(file.path));
    return read ? [{ file, reading: read(file.text) }] : [];
  });
}
