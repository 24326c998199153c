import { emptyFacts, type Facts } from "../../model/facts.ts";
import { frontmatterOf } from "../frontmatter.ts";
import { maskMarkup } from "../markup/masking.ts";
import { scanMentions } from "../mentions.ts";
import { excerptAt, overwrite, type StyleSource, withoutHoles } from "./source.ts";
import { readStyles } from "./stylesheet.ts";

type Syntax = Pick<StyleSource, "dialect" | "scoped" | "preprocessor">;

/** A doubled brace is a template's only where a value goes; anywhere else it is a slip. */
const TEMPLATE_TAG = /<%|\{%|<\?php|:[^;:{}\n]*\{\{/;

/** A whole stylesheet. Site generators and scaffolds keep templates under a stylesheet's name, and those are not broken. */
export function readStylesheetFile(file: string, syntax: Syntax): Facts {
  const written = withoutHoles(file);
  const frontmatter = frontmatterOf(written);
  // Rules between two such lines are styles, and must not be passed over.
  const isData = frontmatter?.closed && !/\{[^{}]*:/.test(written.slice(0, frontmatter.end));
  const text = isData ? overwrite(written, [{ start: 0, end: frontmatter.bodyStart }], " ") : written;
  const facts = emptyFacts();
  readStyles({ ...excerptAt(text, 0), ...syntax }, facts);
  if (facts.problems.length + facts.discards.length === 0 || !TEMPLATE_TAG.test(text)) return facts;
  // What a browser would discard of a template's own text says nothing of the stylesheet that it writes.
  return readTemplate(text, syntax) ?? (facts.problems.length > 0 ? { ...facts, discards: [] } : facts);
}

function readTemplate(text: string, syntax: Syntax): Facts | undefined {
  const { text: masked, expressions } = maskMarkup(text, "template");
  const facts = emptyFacts();
  readStyles({ ...excerptAt(masked, 0), ...syntax }, facts);
  const [first] = expressions;
  if (!first || facts.problems.length > 0) return undefined;
  for (const { start, end } of expressions) scanMentions(text.slice(start, end), facts);
  facts.gaps.push({ start: first.start, reason: "it is a template, and what its tags write is not read" });
  return facts;
}
