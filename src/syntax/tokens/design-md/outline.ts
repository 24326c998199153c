import type { Section } from "../../../model/design-md.ts";
import type { Span } from "../../../model/facts.ts";

export interface Fence extends Span {
  readonly language: string;
}

export interface Heading extends Section {
  readonly level: number;
}

export interface Outline {
  readonly headings: readonly Heading[];
  /** The span is the content, without the fence lines. */
  readonly fences: readonly Fence[];
}

const OPENING_FENCE = /^[ \t]*(`{3,}(?=[^`]*$)|~{3,})[ \t]*([\w-]*)/;
const ATX = /^ {0,3}(#{1,6})(?:[ \t]|$)/;
const UNDERLINE = /^ {0,3}(=+|-+)[ \t]*$/;
const NO_PARAGRAPH = /^( {4}|\t| {0,3}([-*+>|<]|\d+[.)]))/;

/** Each line without its ending. */
export function* linesOf(text: string, from = 0, to: number = text.length): Generator<Span & { line: string }> {
  for (let start = from; start < to; ) {
    const feed = text.indexOf("\n", start);
    const next = feed === -1 || feed >= to ? to : feed + 1;
    const line = text.slice(start, next).replace(/\r?\n$/, "");
    yield { line, start, end: start + line.length };
    start = next;
  }
}

/**
 * The headings and fenced blocks of Markdown, in one pass over its lines. Every `design.md` of a repository comes
 * through here, most of them only to be set aside, so no Markdown parser is loaded for it.
 */
export function outlineOf(text: string, from: number): Outline {
  const [headings, fences]: [Heading[], Fence[]] = [[], []];
  let open: { mark: string; language: string; start: number } | undefined;
  let paragraph: (Span & { line: string; isAlone: boolean }) | undefined;
  let inComment = false;
  for (const { line, start, end } of linesOf(text, from)) {
    const bare = line.trim();
    if (open) {
      if (!bare.startsWith(open.mark) || !/^(`+|~+)$/.test(bare)) continue;
      fences.push({ language: open.language, start: open.start, end: start });
      open = undefined;
      continue;
    }
    if (inComment || bare.startsWith("<!--")) {
      inComment = !line.includes("-->");
      paragraph = undefined;
      continue;
    }
    const [, mark, language = ""] = OPENING_FENCE.exec(line) ?? [];
    const hashes = ATX.exec(line)?.[1];
    const underline = UNDERLINE.exec(line)?.[1];
    if (mark) open = { mark, language: language.toLowerCase(), start: text.indexOf("\n", end) + 1 || text.length };
    else if (hashes) headings.push({ level: hashes.length, title: titleIn(bare.slice(hashes.length)), start, end });
    else if (underline && paragraph?.isAlone && !NO_PARAGRAPH.test(paragraph.line)) {
      const level = underline.startsWith("=") ? 1 : 2;
      headings.push({ level, title: paragraph.line.trim(), start: paragraph.start, end: paragraph.end });
    }
    paragraph = mark || hashes || underline || bare === "" ? undefined : { line, start, end, isAlone: !paragraph };
  }
  if (open) fences.push({ language: open.language, start: open.start, end: text.length });
  return { headings, fences };
}

/** CommonMark §4.2: a closing run of `#` counts only after a space. */
function titleIn(rest: string): string {
  const words = rest.trim().split(/[ \t]+/);
  return (/^#+$/.test(words.at(-1) ?? "") ? words.slice(0, -1) : words).join(" ");
}
