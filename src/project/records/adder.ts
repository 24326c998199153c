import type { Disk } from "../../tree/disk.ts";
import type { Tree } from "../../tree/tree.ts";
import type { FactStore } from "../fact-store.ts";
import type { ProjectSettings } from "../load.ts";
import type { Project } from "../project.ts";
import { RecordsLoader, type Trees } from "./load.ts";

type Add = (project: Project, tree: Tree, settings: ProjectSettings) => Promise<Project>;

/** Adds the design records to a project whose policy reads them. Any other run loads none of their parsers. */
export function recordsAdder(trees: Trees, store: FactStore, disk: Disk): Add {
  let loader: RecordsLoader | undefined;
  return async (project, tree, { records, scope }) => {
    if (!records) return project;
    loader ??= new RecordsLoader(trees, store, disk);
    return loader.add(project, tree, records, scope);
  };
}
