import * as z from "zod";
import { compareText, unique } from "../../../model/collections.ts";
import { RunError } from "../../../model/errors.ts";
import { readYaml } from "../../../syntax/yaml/document.ts";
import { folderOf, nameOf, resolveInside } from "../../../tree/paths.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { isMarkdown } from "./paths.ts";
import type { RecordFiles } from "./record-files.ts";

/** Where adr-tools, Log4brains and MADR look. Outside the docs, a plain `decisions` may be the product's content. */
const USUAL_FOLDER =
  /^(?:.*?\/)?(?:adrs?|architectur(?:e|al)[-_]decisions?(?:[-_]records)?|decision[-_](?:records|log)|(?:_?docs?|documentation|architecture)\/(?:[^/]+\/)?decisions)(?=\/)/i;
const ADR_TOOLS = ".adr-dir";
const LOG4BRAINS = ".log4brains.yml";
const FOLDER = z.object({ adrFolder: z.string() });
const LOG4BRAINS_CONFIG = z.object({ project: FOLDER.extend({ packages: z.array(FOLDER).nullish() }) });

export interface Found {
  /** Those that a tool's config names, then those with a usual name, the nearest to the root first. */
  readonly folders: readonly string[];
  /** Why a tool's config was not read. */
  readonly notes: readonly string[];
}

export async function decisionFoldersIn(source: RecordFiles): Promise<Found> {
  const paths = [...source.tree.entries.keys()];
  const configs = await source.read(
    paths.filter((path) => [ADR_TOOLS, LOG4BRAINS].includes(nameOf(path)) && source.isOwn(path)),
  );
  const notes: string[] = [];
  const named = configs.flatMap((file) => {
    try {
      return foldersNamedBy(file).flatMap((folder) => resolveInside(folderOf(file.path), folder) ?? []);
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      notes.push(`only the usual folders of decision records were checked: ${error.message}`);
      return [];
    }
  });
  const usual = paths.flatMap((path) => {
    const folder = isMarkdown(path) ? USUAL_FOLDER.exec(path)?.[0] : undefined;
    return folder !== undefined && source.isOwn(path) ? [folder] : [];
  });
  const depth = (folder: string): number => folder.split("/").length;
  return { folders: [...named, ...unique(usual).sort((a, b) => depth(a) - depth(b) || compareText(a, b))], notes };
}

function foldersNamedBy({ path, text, lines }: SourceFile): string[] {
  if (nameOf(path) === ADR_TOOLS) return text.trim() ? [text.trim()] : [];
  const siteOf = (offset: number): string => `${path}:${lines.position(offset).line}`;
  const { project } = readYaml({ text, siteOf }, LOG4BRAINS_CONFIG);
  return [project, ...(project.packages ?? [])].map(({ adrFolder }) => adrFolder);
}
