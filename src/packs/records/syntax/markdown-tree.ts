import type { Nodes, Parents, Root, RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import type { Problem, Span } from "../../../model/facts.ts";
import { hasMoreLines } from "../../../model/lines.ts";
import type { Reading } from "../model/types.ts";

const LONGEST_DOCUMENT = 2_000_000;
const LINES_IN_DOCUMENT = 100_000;
const DEEPEST_NESTING = 32;
const MOST_BRACKETS = 5000;
const MOST_LINES = 2000;
/** The parser's cost follows the line ends and the punctuation that it acts on, so a window is measured in those. */
const FIRST_WINDOW = 500;
const MOST_MARKS = 32_000;
const LABEL = /\[([^[\]]{1,999})\]/g;

/**
 * The parser takes quadratic time in the length of a document, so it is given one window at a time. Every block of a
 * window but the last is complete, and the next window starts with that last one.
 */
export function parseMarkdown(text: string): Reading<Root> {
  const problem = beyondLimits(text);
  if (problem) return { problem };
  const labels = new Set([...text.matchAll(/\[([^[\]]{1,999})\]:/g)].map(([, label = ""]) => labelKey(label)));
  const children: RootContent[] = [];
  for (let [start, size] = [0, FIRST_WINDOW]; start < text.length; ) {
    const { end, marks } = windowAt(text, start, size);
    if (marks > MOST_MARKS * 1.5) return { problem: tooLong(start) };
    const blocks = parseWindow(text, { start, end }, labels);
    const open = end === text.length ? undefined : takeOpen(blocks);
    const next = open ? text.lastIndexOf("\n", spanOf(open).start) + 1 : end;
    if (next > start) {
      for (const block of blocks) children.push(block);
      [start, size] = [next, FIRST_WINDOW];
      continue;
    }
    const isFlat = open?.type === "code" || open?.type === "html" || open?.type === "table";
    if (size >= MOST_MARKS || (!isFlat && text.slice(start, end).split("\n").length > MOST_LINES))
      return { problem: tooLong(start) };
    size *= 2;
  }
  return { value: { type: "root", children } };
}

/** Removes the block that the next window may continue. */
function takeOpen(blocks: RootContent[]): Nodes | undefined {
  const last = blocks.at(-1);
  if (last?.type === "list" && last.children.length > 1) return last.children.pop();
  blocks.pop();
  // What follows a link definition is parsed as more of the same paragraph.
  const isText = last?.type === "paragraph" || last?.type === "heading";
  return isText && blocks.at(-1)?.type === "definition" ? blocks.pop() : last;
}

function tooLong(start: number): Problem {
  return { start, reason: "one paragraph, list item or other block is too long to be read" };
}

/** Whole lines, with at least `size` marks. */
function windowAt(text: string, start: number, size: number): { end: number; marks: number } {
  const mark = /[\r\n|&\\[\]<!`]/g;
  mark.lastIndex = start;
  let marks = 0;
  for (let found = mark.exec(text); found; found = mark.exec(text)) {
    marks += found[0] === "\r" && text[mark.lastIndex] === "\n" ? 0 : 1;
    if (marks >= size && found[0] === "\n") return { end: mark.lastIndex, marks };
  }
  return { end: text.length, marks };
}

function labelKey(label: string): string {
  return label.replace(/\s+/g, " ").trim().toLowerCase();
}

function parseWindow(text: string, { start, end }: Span, labels: ReadonlySet<string>): RootContent[] {
  const window = text.slice(start, end);
  // `[text][label]` is a link only where the parser has seen that label defined.
  const used = new Set([...window.matchAll(LABEL)].map(([, label = ""]) => labelKey(label)));
  const preamble = [...used].flatMap((label) => (labels.has(label) ? `[${label}]: #\n\n` : [])).join("");
  const root = fromMarkdown(preamble + window, {
    // Pairing emphasis marks is quadratic too, and no check needs the pairs.
    extensions: [gfmTable(), { disable: { null: ["attention"] } }],
    mdastExtensions: [gfmTableFromMarkdown()],
  });
  // Nodes may share their points, so each is given new ones.
  for (const node of descendants(root)) {
    const [from, to] = [spanOf(node).start, spanOf(node).end].map((offset) => offset + start - preamble.length);
    node.position = { start: { line: 0, column: 0, offset: from }, end: { line: 0, column: 0, offset: to } };
  }
  return root.children.filter((block) => spanOf(block).start >= start);
}

function beyondLimits(text: string): Problem | undefined {
  if (text.length > LONGEST_DOCUMENT) return { start: 0, reason: "it is longer than 2,000,000 characters" };
  if (hasMoreLines(text, LINES_IN_DOCUMENT)) return { start: 0, reason: "it has more than 100,000 lines" };
  const nested = text.search(new RegExp(`^(?:[ \\t]*(?:>|(?:[-*+]|\\d{1,9}[.)])[ \\t])){${DEEPEST_NESTING + 1}}`, "m"));
  if (nested !== -1) return { start: nested, reason: `it nests lists or quotes more than ${DEEPEST_NESTING} deep` };
  let brackets = 0;
  // A blank line, a list item and a table row each start the count again.
  for (const { 0: mark, index } of text.matchAll(/[[\]<]|\n[ \t]*(?=\r?\n|[-*+] |\|)/g)) {
    brackets = mark.startsWith("\n") ? 0 : brackets + 1;
    if (brackets > MOST_BRACKETS) return { start: index, reason: "one paragraph holds more than 5,000 brackets" };
  }
  return undefined;
}

/** In document order. */
export function* descendants(parent: Parents): Generator<Nodes> {
  const waiting: Nodes[] = parent.children.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node;
    if ("children" in node) for (const child of node.children.toReversed()) waiting.push(child);
  }
}

export function spanOf({ position }: Nodes): Span {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}
