import { memoizeWeakly } from "../../../model/collections.ts";
import type { Span } from "../../../model/facts.ts";
import type { Document } from "./records.ts";
import type { Link, Passage } from "./types.ts";

export interface Status extends Span {
  /** All of it, as written. */
  readonly text: string;
  /** In lower case. */
  readonly word: string;
  readonly links: readonly Link[];
}

/** From the frontmatter, a `Status:` line, a Status section or a table, as the common templates have it. */
export const statusOf = memoizeWeakly((decision: Document): Status | undefined => {
  const { file, frontmatter, headings, paragraphs, tables } = decision;
  const status = (start: number, end: number, links: readonly Link[] = []): Status => {
    const text = file.text.slice(start, end).trim();
    const [word = ""] = /\p{L}+/u.exec(text.replace(/<[^<>]*>|:\w+:/g, " ")) ?? [];
    return { start, end, text, word: word.toLowerCase(), links };
  };
  const whole = ({ start, end, links }: Passage): Status => status(start, end, links);
  const field = frontmatter && /^(status:[ \t]*)(\S.*)/im.exec(file.text.slice(frontmatter.start, frontmatter.end));
  if (frontmatter && field) {
    const start = frontmatter.start + field.index + (field[1]?.length ?? 0);
    return status(start, start + (field[2]?.length ?? 0));
  }
  const section = paragraphs.filter(({ under }) => under.at(-1) === "status");
  const stated = section.find(({ prose }) => /^ *superseded by/i.test(prose)) ?? section[0];
  if (stated && !/^ *status *:/i.test(stated.prose)) return whole(stated);
  for (const { prose, start, links } of [...paragraphs, ...headings]) {
    const [from, to] = /^ *status *: *(\S.*)/dim.exec(prose)?.indices?.[1] ?? [];
    if (from !== undefined && to !== undefined) return status(start + from, start + to, links);
  }
  const isLabel = (cell: Passage | undefined): boolean => /^[| ]*status[ :|]*$/i.test(cell?.prose ?? "");
  for (const { header, rows } of tables) {
    const beside = rows.find(({ cells }) => isLabel(cells[0]))?.cells[1];
    const below = rows.length === 1 ? rows[0]?.cells[header.cells.findIndex(isLabel)] : undefined;
    const cell = beside ?? below ?? (isLabel(header.cells[0]) ? header.cells[1] : undefined);
    if (cell) return whole(cell);
  }
  return undefined;
});
