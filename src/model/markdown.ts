import { asSentence, oneLine, plural } from "./message.ts";

/** What the sections share while one comment is written. */
export interface Writer {
  /** The most rows that one list may have. */
  readonly rows: number;
  /** The address of a line on one side of the change, where there is a site to link to. */
  readonly permalink: ((path: string, line: number, side: "base" | "head") => string) | undefined;
}

/** Inside a code span nothing can mention anyone, link anywhere or open a tag. */
export function span(text: string): string {
  const flat = oneLine(text.length > 300 ? `…${text.slice(-300)}` : text);
  const longest = Math.max(0, ...(flat.match(/`+/g) ?? []).map((run) => run.length));
  const [fence, padding] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  // The comment's marker is an HTML comment; a zero-width space keeps a quoted one from being found.
  return `${fence}${padding}${flat.replaceAll("<!--", "<\u200b!--") || " "}${padding}${fence}`;
}

/** One of our messages: what is in backticks stays code, and the rest is escaped in case it is not ours. */
export function prose(message: string): string {
  const pieces = oneLine(message).split("`");
  const isCode = (index: number): boolean => index % 2 === 1 && index < pieces.length - 1;
  return pieces.map((piece, index) => (isCode(index) ? span(piece) : escapeText(piece))).join("");
}

function escapeText(text: string): string {
  return text.replace(/[\\*_[\]<>|~&$]/g, "\\$&").replace(/[@#](?=\w)|:(?=\/\/)|www(?=\.)|GH(?=-\d)/gi, "$&\u200b");
}

export function sentence(message: string): string {
  return prose(asSentence(message));
}

export function place(
  { permalink }: Writer,
  path: string | null | undefined,
  line = 0,
  side: "base" | "head" = "head",
): string {
  if (!path) return "";
  const label = span(line > 0 ? `${path}:${line}` : path);
  return permalink ? `[${label}](${permalink(path, line, side)})` : label;
}

/** A list of at most `most` items that says how many it left out. */
export function bullets<T>(items: readonly T[], most: number, render: (item: T) => string, indent = ""): string {
  const lines = items.slice(0, most).map((item) => `${indent}- ${render(item)}`);
  if (items.length > most)
    lines.push(`${indent}- ${most > 0 ? "and " : ""}${plural(items.length - most, "more", "more")} not shown`);
  return lines.join("\n");
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  // A pipe splits a cell even inside a code span.
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replace(/\\?\|/g, "\\|")).join(" | ")} |`;
  return [line(header), line(header.map(() => "---")), ...rows.map(line)].join("\n");
}

/** `summary` must be our own words: it is HTML, where a code span is not one. */
export function details(summary: string, ...body: string[]): string {
  return `<details><summary>${summary}</summary>\n\n${paragraphs(...body)}\n\n</details>`;
}

export function paragraphs(...blocks: (string | false | null | undefined)[]): string {
  return blocks.filter((block) => block).join("\n\n");
}
