import { emptyFacts, type Facts } from "../model/facts.ts";
import { frontmatterOf } from "./frontmatter.ts";
import { pointerProblem, standInProblem } from "./json.ts";
import { readArtifact } from "./pds/artifact.ts";
import { readDesignMd } from "./tokens/design-md/document.ts";
import { readDesignTokens } from "./tokens/design-md/tokens.ts";

/** A Markdown file matters as a PDS artifact, or as a DESIGN.md. */
export function readMarkdown(text: string, isDesignMd: boolean): Facts {
  const facts = emptyFacts();
  const frontmatter = frontmatterOf(text);
  const mayBeArtifact = frontmatter && /^[ \t]*(spec|kind):/m.test(text.slice(frontmatter.start, frontmatter.end));
  const artifact = mayBeArtifact ? readArtifact(text, frontmatter) : undefined;
  if (artifact) return { ...facts, artifact };
  const designMd = isDesignMd ? readDesignMd(text) : undefined;
  if (!designMd) {
    const pointer = isDesignMd ? pointerProblem(text) : undefined;
    return pointer ? { ...facts, problems: [pointer] } : facts;
  }
  const conflict = designMd.faults.length > 0 ? standInProblem(text) : undefined;
  const faults = conflict
    ? [{ start: conflict.start, end: conflict.start, cause: conflict.reason, remedy: "resolve the conflict" }]
    : designMd.faults;
  const problems = faults.map(({ start, cause }) => ({ start, reason: cause }));
  return { ...facts, problems, designMd: { ...designMd, faults }, tokens: readDesignTokens(designMd) };
}
