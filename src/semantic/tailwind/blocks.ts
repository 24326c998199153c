import type { Block } from "../../model/facts.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";

/** The blocks of a file, with the CSS that its utility classes and `@apply` make. */
export function blocksIn(_analysis: Analysis, file: SourceFile): readonly Block[] {
  return file.facts.blocks;
}
