import type { Artifact } from "../../model/artifact.ts";
import type { Json, Span } from "../../model/facts.ts";
import { code, plural } from "../../model/message.ts";
import type { Frontmatter } from "../frontmatter.ts";
import { OutsideSubset, parseCanonicalValue } from "./canonical-value.ts";
import { ARTIFACT_KINDS } from "./format.ts";

const ENTRY = /^([A-Za-z_][\w.-]*):(?: (.*))?$/;
const LONGEST_FRONTMATTER = 250_000;
const ITEM = /^( +)- (.*)$/;

/** Undefined for a file that is no artifact: one that declares no spec, or a spec and no kind, as the spec itself does. */
export function readArtifact(text: string, frontmatter: Frontmatter): Artifact | undefined {
  const block = text.slice(frontmatter.start, frontmatter.end);
  const declaresSpec = /^[ \t]*spec:\s*["']?PDS\//m.test(block);
  const artifact = parse(block, frontmatter);
  if (artifact.problem) return declaresSpec ? artifact : undefined;
  const { kind } = artifact.fields;
  return kind !== undefined && (declaresSpec || ARTIFACT_KINDS.some((known) => known === kind)) ? artifact : undefined;
}

function parse(block: string, { start: origin, closed, bodyStart }: Frontmatter): Artifact {
  const fields = new Map<string, Json>();
  const spans = new Map<string, Span>();
  let list: { key: string; items: Json[]; indent?: string; span: Span } | undefined;
  let span: Span = { start: 0, end: 3 };
  const endList = (): void => {
    if (list?.items.length !== 0) return;
    span = list.span;
    throw new OutsideSubset(
      `${code(list.key)} has no value; give it indented ${code("- ")} items, or write ${code("[]")}. Block mappings are not allowed`,
    );
  };
  try {
    if (!closed) throw new OutsideSubset(`the frontmatter has no closing ${code("---")}`);
    if (block.length > LONGEST_FRONTMATTER)
      throw new OutsideSubset(`a frontmatter of more than ${plural(LONGEST_FRONTMATTER, "character")}`);
    for (const { 1: line = "", index } of block.matchAll(/^(.*?)\r?$/gm)) {
      span = { start: origin + index + line.length - line.trimStart().length, end: origin + index + line.length };
      if (line.includes("\t")) throw new OutsideSubset("a tab");
      if (/^ *(#|$)/.test(line)) continue;
      const [, indent, item = ""] = ITEM.exec(line) ?? [];
      if (list && indent !== undefined && indent === (list.indent ?? indent)) {
        list.indent = indent;
        spans.set(`${list.key}/${list.items.length}`, span);
        list.items.push(parseCanonicalValue(item));
        continue;
      }
      endList();
      const [, key, value] = ENTRY.exec(line) ?? [];
      if (key === undefined)
        throw new OutsideSubset(`${code(line, 60)} is not ${code("key: value")} at the start of its line`);
      if (fields.has(key)) throw new OutsideSubset(`the key ${code(key)} stands twice`);
      list = value ? undefined : { key, items: [], span };
      spans.set(key, span);
      fields.set(key, list?.items ?? parseCanonicalValue(value ?? ""));
    }
    endList();
    return { fields: Object.fromEntries(fields), spans: Object.fromEntries(spans), bodyStart };
  } catch (error) {
    if (!(error instanceof OutsideSubset)) throw error;
    return { fields: {}, spans: {}, bodyStart, problem: { start: span.start, reason: error.message } };
  }
}
