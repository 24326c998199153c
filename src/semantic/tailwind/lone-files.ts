import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import { packageOf } from "../graph/packages.ts";
import { isWholeDocument } from "../graph/pages.ts";
import { classUsesIn, styledClasses } from "./class-uses.ts";

/** Spellings that are Tailwind's alone: a variant, brackets, a shade of its palette, or a size such as `2xl`. */
const TAILWIND_SPELLING =
  /^[a-z\d-]+:[a-z]|^[a-z-]+-\[|^[a-z]+(-[a-z]+)+-(50|[1-9]00|950)(\/|$)|^[a-z]+-(\dxl|full)$|^[mp][xytblr]?-\d|^text-(xs|sm|lg|xl)$/;

/** No manifest and no stylesheet says what styles the file, and some class of it is most likely Tailwind's. */
export function isLoneFile(analysis: Analysis, file: SourceFile): boolean {
  const uses = classUsesIn(file);
  if (uses.length === 0 || packageOf(analysis, file).manifest) return false;
  if (uses.some(({ isApplied }) => isApplied)) return true;
  if (file.facts.imports.some(({ kind, specifier }) => kind === "style" && !/font/i.test(specifier))) return false;
  // A whole page shows all that styles it, so there only a spelling can say otherwise.
  const isFragment = !isWholeDocument(file);
  return uses.some(({ classes }) =>
    classes.some(({ name }) => (isFragment || TAILWIND_SPELLING.test(name)) && !styledClasses(analysis).has(name)),
  );
}
