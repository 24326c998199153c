import type { Nodes, Parents, Root, TableRow } from "mdast";
import type { Span } from "../../../model/facts.ts";
import { HOLE } from "../../../model/message.ts";
import { frontmatterOf } from "../../../syntax/frontmatter.ts";
import { standInProblem } from "../../../syntax/json.ts";
import {
  type CodeSpan,
  type Heading,
  type Link,
  type Outline,
  type Paragraph,
  type Passage,
  type Reading,
  type Row,
  type Table,
  titleKey,
} from "../model/types.ts";
import { descendants, parseMarkdown, spanOf } from "./markdown-tree.ts";

/** Markdown in, its headings, paragraphs and tables out. */
export function readOutline(text: string): Reading<Outline> {
  const found = frontmatterOf(text);
  const frontmatter = found?.closed ? found : undefined;
  const body = blanked(text, frontmatter ? [{ start: 0, end: frontmatter.bodyStart }] : []);
  const { value: root, problem: tooLarge } = parseMarkdown(body);
  if (tooLarge) return { problem: tooLarge };
  const nodes = [...descendants(root)];
  const comments = nodes.flatMap((node) => (node.type === "html" ? commentsIn(body, spanOf(node)) : []));
  const uncommented = blanked(body, comments);
  const visible = blanked(uncommented, nodes.filter(({ type }) => type === "code").map(spanOf));
  // A conflict marker in a fence is an example.
  const problem = standInProblem(visible);
  if (problem) return { problem };
  const definitions = new Map(
    nodes.flatMap((node) => (node.type === "definition" ? [[node.identifier, node.url] as const] : [])).reverse(),
  );
  return {
    value: {
      visible,
      ...blocksOf(root, visible, definitions),
      frontmatter: frontmatter && { start: frontmatter.start, end: frontmatter.end },
      words: uncommented.match(/\S+/g)?.length ?? 0,
    },
  };
}

type Definitions = ReadonlyMap<string, string>;
type Blocks = Pick<Outline, "headings" | "paragraphs" | "tables">;

function blocksOf(root: Root, text: string, definitions: Definitions): Blocks {
  const [headings, paragraphs, tables]: [Heading[], Paragraph[], Table[]] = [[], [], []];
  let trail: Heading[] = [];
  let under: string[] = [];
  const passage = (node: Parents): Passage => passageOf(node, text, definitions, under);
  const row = (node: TableRow): Row => ({ ...spanOf(node), cells: node.children.map(passage) });
  const visit = (node: Nodes, within: Paragraph["within"]): void => {
    if (node.type === "heading") {
      const read = passage(node);
      const title = [read.prose, ...read.codes.map(({ value }) => value)].join(" ");
      const heading = { ...read, depth: node.depth, key: titleKey(title) };
      headings.push(heading);
      trail = [...trail.filter(({ depth }) => depth < node.depth), heading];
      under = trail.map(({ key }) => key);
    } else if (node.type === "paragraph") paragraphs.push({ ...passage(node), within });
    else if (node.type === "table") {
      const [header, ...rows] = node.children.map(row);
      if (header) tables.push({ header, rows, under });
    } else if ("children" in node) {
      const listed = node.type === "list" && within !== "quote" ? (node.ordered ? "step" : "bullet") : within;
      for (const child of node.children) visit(child, node.type === "blockquote" ? "quote" : listed);
    }
  };
  visit(root, "body");
  return { headings, paragraphs, tables };
}

function passageOf(parent: Parents, text: string, definitions: Definitions, under: readonly string[]): Passage {
  const whole = spanOf(parent);
  const [links, codes]: [Link[], CodeSpan[]] = [[], []];
  let prose = "";
  const put = ({ start }: Span, piece: string): void => {
    prose += blank(text.slice(whole.start + prose.length, start)) + piece;
  };
  for (const node of descendants(parent)) {
    const span = spanOf(node);
    const written = (): string => text.slice(span.start, span.end);
    if (node.type === "text") put(span, written().replace(/\*|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, " "));
    else if (node.type === "inlineCode") {
      codes.push({ ...span, value: node.value });
      put(span, HOLE.repeat(span.end - span.start));
    } else {
      const url = urlOf(node, definitions);
      if (url !== undefined) links.push({ ...span, url });
    }
  }
  put({ start: whole.end, end: whole.end }, "");
  return { ...whole, prose, links, codes, under };
}

function urlOf(node: Nodes, definitions: Definitions): string | undefined {
  if (node.type === "link") return node.url;
  if (node.type === "linkReference") return definitions.get(node.identifier);
  return node.type === "html" && /^<a\s/i.test(node.value) ? /\shref=["']([^"']*)/i.exec(node.value)?.[1] : undefined;
}

function commentsIn(text: string, { start, end }: Span): Span[] {
  return [...text.slice(start, end).matchAll(/<!--[\s\S]*?(?:-->|$)/g)].map(({ 0: comment, index }) => ({
    start: start + index,
    end: start + index + comment.length,
  }));
}

function blank(text: string): string {
  return text.replace(/[^\r\n]+/g, (run) => " ".repeat(run.length));
}

/** The spans are in order and apart. */
function blanked(text: string, spans: readonly Span[]): string {
  let result = "";
  for (const { start, end } of spans) result += text.slice(result.length, start) + blank(text.slice(start, end));
  return result + text.slice(result.length);
}
