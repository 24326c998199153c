import { withLineFeeds } from "../model/lines.ts";
import { GENERATED, MINIFIED, type Skip } from "./roles.ts";

const GENERATED_MARK =
  /^\W*(\w+\W+){0,40}?(@?generated (by|from|on|with|file|code)|@generated|auto-?generated|automatically generated|do not (edit|modify))/i;
const LEADING_COMMENT = /^\s*(?:@charset[^;]*;\s*)?(\/\*[\s\S]*?\*\/|(?:\/\/.*\s*)+|<!--[\s\S]*?-->)/;
const MINIFIED_LINE = 1000;

/** Why a file is not judged, going by what it holds. */
export function skipByContent(written: string, isPlainCss: boolean): Skip | undefined {
  const text = withLineFeeds(written);
  const header = LEADING_COMMENT.exec(text.slice(0, 2000))?.[1] ?? "";
  if (GENERATED_MARK.test(header) || /[#@] sourceMappingURL=\S+\s*(\*\/)?\s*$/.test(text.slice(-300))) return GENERATED;
  // A licence banner with a version is what a library's build leaves.
  if (isPlainCss && header.startsWith("/*!") && /\d+\.\d+/.test(header))
    return { role: "generated", reason: "a built library" };
  return isMinified(text) ? MINIFIED : undefined;
}

/** Most of it is on very long lines that are dense with punctuation, as an embedded image is not. */
function isMinified(text: string): boolean {
  let packed = 0;
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    // Short lines are passed many at a time.
    end = text.lastIndexOf("\n", start + MINIFIED_LINE - 1);
    if (end >= start) continue;
    end = text.indexOf("\n", start);
    if (end === -1) end = text.length;
    if (end - start < MINIFIED_LINE) continue;
    const marks = text.slice(start, start + MINIFIED_LINE * 4).match(/[;{}]/g)?.length ?? 0;
    if (marks > Math.min(end - start, MINIFIED_LINE * 4) / 100) packed += end - start;
  }
  return packed > MINIFIED_LINE * 2 && packed > text.length / 2;
}
