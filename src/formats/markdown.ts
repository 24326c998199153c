import { emptyFacts, type Facts } from "../model/facts.ts";
import { readDesignTokens } from "./design-md/tokens.ts";
import { frontmatterOf } from "./frontmatter.ts";
import { readArtifact } from "./pds/artifact.ts";
import { parseYaml } from "./yaml.ts";

/** A Markdown file matters for its frontmatter: as a PDS artifact, or as a DESIGN.md. */
export function readMarkdown(text: string, isDesignMd: boolean): Facts {
  const facts = emptyFacts();
  const frontmatter = frontmatterOf(text);
  if (!frontmatter) return facts;
  const block = text.slice(frontmatter.start, frontmatter.end);
  const artifact = /^\s*(spec|kind):/m.test(block) ? readArtifact(text, frontmatter) : undefined;
  if (artifact) return { ...facts, artifact };
  if (!isDesignMd || !/^(colors|spacing|rounded|typography|components):/m.test(block)) return facts;
  const { root, problem } = parseYaml(block, frontmatter.start);
  const tokens = root && readDesignTokens(root);
  return { ...facts, problems: problem ? [problem] : [], ...(tokens && { tokens }) };
}
