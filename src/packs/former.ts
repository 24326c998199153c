import type { Analysis } from "../semantic/analysis.ts";
import type { SourceFile } from "../workspace/workspace.ts";

/** The path that a file of the head has at base, through a rename. */
export function formerPath(base: Analysis, { path }: SourceFile): string {
  return base.formerPaths?.get(path) ?? path;
}

/** A file of the head as it is at base. */
export function formerOf(base: Analysis, file: SourceFile): SourceFile | undefined {
  return base.byPath.get(formerPath(base, file));
}
