import { memoizeWeakly } from "../../../model/collections.ts";
import type { Span } from "../../../model/facts.ts";
import type { Document } from "./records.ts";
import { type Passage, type Row, type Table, titleKey } from "./types.ts";

export interface Mention extends Span {
  readonly id: string;
}

/** Whatever has the shape of a requirement id, with any number of digits. */
export function idsIn(text: string, offset = 0): Mention[] {
  return [...text.matchAll(/(?<![A-Za-z\d])REQ-[A-Z]+-\d+(?![A-Za-z\d])/g)].map(({ 0: id, index }) => ({
    id,
    start: offset + index,
    end: offset + index + id.length,
  }));
}

export function isWellFormed(id: string): boolean {
  return /^REQ-[A-Z]+-\d{3}$/.test(id);
}

/** What a span says, without its comments and with its white space evened out. */
export function textAt({ visible }: Document, { start, end }: Span): string {
  return visible.slice(start, end).replace(/\s+/g, " ").trim();
}

export function idsAt({ visible }: Document, { start, end }: Span): Mention[] {
  return idsIn(visible.slice(start, end), start);
}

/** The cells of a column, found by its header. */
export function column({ header, rows }: Table, title: RegExp): Passage[] {
  const index = header.cells.findIndex(({ prose }) => title.test(titleKey(prose)));
  return rows.flatMap(({ cells }) => cells[index] ?? []);
}

interface NonGoal extends Row {
  /** `NG-1`, or the first cell of a table that numbers nothing. */
  readonly id: string;
  /** The same however the table is padded. */
  readonly text: string;
}

export const nonGoalsOf = memoizeWeakly((prd: Document): NonGoal[] =>
  prd.tables.flatMap(({ rows, under }) =>
    rows.flatMap((row) => {
      const cells = row.cells.map((cell) => textAt(prd, cell).replace(/^\| ?| ?\|$/g, ""));
      const [first = ""] = cells;
      const id = /^(?:<[^<>]*>|[ *_`])*(NG-\d+)\b/.exec(first)?.[1] ?? (under.includes("non goals") ? first : "");
      return id === "" ? [] : [{ ...row, id, text: cells.join("|") }];
    }),
  ),
);

interface Retirement {
  readonly kind: "declined" | "superseded";
  readonly line: number;
  readonly successor: string | undefined;
}

/** The first id of a Non-Goals row or of a Superseded item, unless the PRD also states it as a requirement. */
export const retiredIn = memoizeWeakly((prd: Document): ReadonlyMap<string, Retirement> => {
  const isSuperseded = ({ under }: Passage): boolean => under.some((key) => /^superseded\b/.test(key));
  const isAside = (passage: Passage): boolean =>
    isSuperseded(passage) || passage.under.some((key) => /^(non goals|out of scope|open questions)$/.test(key));
  const items = prd.paragraphs.filter(({ within }) => within === "bullet");
  // A row often cites the live requirement that marks its edge.
  const live = new Set(
    [...prd.headings, ...items].flatMap((each) => (isAside(each) ? [] : (idsAt(prd, each)[0]?.id ?? []))),
  );
  const retired = new Map<string, Retirement>();
  const retire = (kind: Retirement["kind"], span: Span): void => {
    const [first, ...later] = idsAt(prd, span).map(({ id }) => id);
    const { line } = prd.file.lines.position(span.start);
    if (first && !live.has(first)) retired.set(first, { kind, line, successor: later.find((id) => id !== first) });
  };
  for (const row of nonGoalsOf(prd)) retire("declined", row);
  for (const item of items.filter(isSuperseded)) retire("superseded", item);
  return retired;
});
