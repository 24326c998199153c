import type { Import } from "../../model/facts.ts";
import { folderOf, nameOf, resolveInside } from "../../tree/paths.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import { ABSENT, found, type Lookup, unknown } from "../lookup.ts";

const ENDINGS = {
  style: ["", ".scss", ".less", ".css", "/_index.scss", "/index.scss"],
  script: ["", ".ts", ".tsx", ".js", ".jsx", "/index.ts", "/index.tsx", "/index.js"],
};

/** The file that an import means. `absent` is a broken import, and `unknown` one that leaves what the run can read. */
export function importedBy(
  { byPath }: Analysis,
  from: SourceFile,
  { specifier, kind }: Pick<Import, "specifier" | "kind">,
): Lookup<SourceFile> {
  const path = resolveInside(folderOf(from.path), specifier) ?? "";
  const stems = [path, `${path.slice(0, -nameOf(path).length)}_${nameOf(path)}`];
  const [file] = stems.flatMap((stem) => ENDINGS[kind].flatMap((ending) => byPath.get(stem + ending) ?? []));
  if (file) return found(file);
  return specifier.startsWith(".") ? ABSENT : unknown({ why: "it is not installed", remedy: "install it" });
}
