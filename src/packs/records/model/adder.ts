import type { Analysis } from "../../../semantic/analysis.ts";
import type { Disk } from "../../../tree/disk.ts";
import type { Tree } from "../../../tree/tree.ts";
import type { FactStore } from "../../../workspace/fact-store.ts";
import type { ProjectSettings } from "../../../workspace/load.ts";
import { RecordsLoader, type Trees } from "./load.ts";

type Add = (analysis: Analysis, tree: Tree, settings: ProjectSettings) => Promise<Analysis>;

/** Adds the design records to a project whose policy reads them. Any other run loads none of their parsers. */
export function recordsAdder(trees: Trees, store: FactStore, disk: Disk): Add {
  let loader: RecordsLoader | undefined;
  return async (analysis, tree, { records, scope }) => {
    if (!records) return analysis;
    loader ??= new RecordsLoader(trees, store, disk);
    return loader.add(analysis, tree, records, scope);
  };
}
