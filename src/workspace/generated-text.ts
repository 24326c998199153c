import { withLineFeeds } from "../model/lines.ts";
import { GENERATED, MINIFIED, type Skip } from "./roles.ts";

/** It speaks of the file itself, and not of something that the file shows. */
const GENERATED_MARK =
  /@generated|auto-?generated (by|from|file|code|with)|do not (edit|modify)|(^\W*|[.!] |\b(this|the) (\w+ )?(file|code|stylesheet|css|module) (is|was|has been) |^\W*(code|file|css) )(auto-?|automatically )?generated\b/im;
const LEADING_COMMENT = /^\s*(?:@charset[^;]*;\s*)?(\/\*[\s\S]*?\*\/|(?:\/\/.*\s*)+|<!--[\s\S]*?-->)/;
/** What only GTK, JavaFX and Qt understand. */
const FOR_A_TOOLKIT = /^[ \t]*(@define-color |(-gtk-|-fx-|qproperty-)[\w-]+\s*:)/m;
/** The helpers that esbuild puts at the top of a bundle. */
const BUNDLE_START = /^("use strict";\s*)?var [\w$]+ = Object\.(create|defineProperty);/;
const MINIFIED_LINE = 1000;
const LARGEST_BY_HAND = 200_000;

/** Why a file is not judged, going by what it holds. */
export function skipByContent(written: string, isPlainCss: boolean): Skip | undefined {
  const text = withLineFeeds(written);
  if (isPlainCss && FOR_A_TOOLKIT.test(text)) return { role: "test", reason: "for a desktop toolkit, not a browser" };
  const header = LEADING_COMMENT.exec(text.slice(0, 2000))?.[1] ?? "";
  const hasSourceMap = /[#@] sourceMappingURL=\S+\s*(\*\/)?\s*$/.test(text.slice(-300));
  if (GENERATED_MARK.test(header) || hasSourceMap || BUNDLE_START.test(text)) return GENERATED;
  // A banner with a version is what a library's build leaves. WordPress asks for one in a theme's own stylesheet.
  const isBanner = isPlainCss
    ? header.startsWith("/*!") && !header.includes("Theme Name:")
    : text.length > LARGEST_BY_HAND && /licen[sc]e|^\/\*!/i.test(header);
  if (isBanner && /\d+\.\d+/.test(header)) return { role: "generated", reason: "a built library" };
  return isMinified(text) ? MINIFIED : undefined;
}

/** Most of it is on very long lines that are dense with punctuation, as an embedded image is not. */
export function isMinified(text: string): boolean {
  let packed = 0;
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    // Short lines are passed many at a time.
    end = text.lastIndexOf("\n", start + MINIFIED_LINE - 1);
    if (end >= start) continue;
    end = text.indexOf("\n", start);
    if (end === -1) end = text.length;
    if (end - start < MINIFIED_LINE) continue;
    // One end of a line may be a drawing's path.
    const samples = [start, (start + end) >> 1].map((at) => text.slice(at, Math.min(end, at + MINIFIED_LINE * 4)));
    if (samples.some(isPacked)) packed += end - start;
  }
  return packed > MINIFIED_LINE * 2 && packed > text.length / 2;
}

function isPacked(sample: string): boolean {
  const shareOf = (pattern: RegExp): number => (sample.match(pattern)?.length ?? 0) / sample.length;
  // A table of data on one line keeps its spaces. A minifier keeps those in the values of custom properties.
  return (shareOf(/[;{}]/g) > 0.01 && shareOf(/[,:;{] /g) < shareOf(/[,:;{]/g) / 2) || shareOf(/;--/g) > 0.01;
}
