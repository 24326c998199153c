import { memoizeWeakly } from "../../../model/collections.ts";
import type { Span } from "../../../model/facts.ts";
import type { Document } from "./records.ts";
import type { Passage } from "./types.ts";

/** Those that the templates of adr-tools, Log4brains and MADR list. */
export const USUAL_STATUSES: readonly string[] = [
  "Draft",
  "Proposed",
  "Accepted",
  "Rejected",
  "Deprecated",
  "Superseded",
];

export interface Status extends Span {
  /** All of it, as written. */
  readonly text: string;
  /** In lower case, without what is struck out. */
  readonly words: readonly string[];
  /** The first usual status among the words, or else the first word. */
  readonly word: string;
  readonly isUsual: boolean;
  readonly urls: readonly string[];
  /** It stands in frontmatter or a list, as in MADR and Log4brains, where a record may go without. */
  readonly isOptional: boolean;
}

/** adr-tools writes "Superceded". */
export const SUPERSEDED_BY = /\bsuper[sc]eded[\W_]+by/i;
/** At the start of a line, or after another field on it. */
const STATUS_FIELD =
  /^(?:[^\p{L}\n]*|[^\p{L}\n]*[\p{L} ]{1,30}:.{0,200}?[ |;,])status *(?::|\uff1a| [-\u2013\u2014] ) *(?=\S)/imu;
const NEXT_FIELD = /\n|[ \t][|\u00b7\u2022 \t][ \t]{0,8}\p{L}[\p{L} ]{0,30}:(?!\/)/u;

/** From the frontmatter, or else the first of a `Status:` field, a Status section and a table. */
export const statusOf = memoizeWeakly((decision: Document): Status | undefined => {
  const inBody = [inSection, inField, inTable].flatMap((find) => find(decision) ?? []);
  return inFrontmatter(decision) ?? inBody.sort((a, b) => a.start - b.start)[0];
});

function inFrontmatter({ file, frontmatter }: Document): Status | undefined {
  const yaml = frontmatter ? file.text.slice(frontmatter.start, frontmatter.end) : "";
  const [from, to] = /^status:[ \t]*(?:\r?\n[ \t]*-[ \t]+)?([^\s#].*)/dim.exec(yaml)?.indices?.[1] ?? [];
  if (!frontmatter || from === undefined || to === undefined) return undefined;
  const text = yaml.slice(from, to).replace(/\s#.*/, "");
  const urls = [...text.matchAll(/\]\(([^()\s]+)\)/g)].map(([, url = ""]) => url);
  return statusFrom(text, frontmatter.start + from, urls, true);
}

function inSection(decision: Document): Status | undefined {
  const section = decision.paragraphs.filter(({ under }) => under.at(-1) === "status");
  const stated = section.find(({ prose }) => /^ *super[sc]eded by/i.test(prose)) ?? section[0];
  return stated && !STATUS_FIELD.test(stated.prose) ? within(decision, stated) : undefined;
}

function inField(decision: Document): Status | undefined {
  for (const passage of [...decision.paragraphs, ...decision.headings]) {
    const label = STATUS_FIELD.exec(passage.prose);
    if (!label) continue;
    const from = label.index + label[0].length;
    const length = passage.prose.slice(from).search(NEXT_FIELD);
    const span = { start: passage.start + from, end: length === -1 ? passage.end : passage.start + from + length };
    return within(decision, passage, span, "within" in passage && passage.within === "bullet");
  }
  return undefined;
}

function inTable(decision: Document): Status | undefined {
  const isLabel = (cell: Passage | undefined): boolean => /^[| ]*status[ :|]*$/i.test(cell?.prose ?? "");
  for (const { header, rows } of decision.tables) {
    const beside = rows.find(({ cells }) => isLabel(cells[0]))?.cells[1];
    const below = rows.length === 1 ? rows[0]?.cells[header.cells.findIndex(isLabel)] : undefined;
    const cell = beside ?? below ?? (isLabel(header.cells[0]) ? header.cells[1] : undefined);
    if (cell) return within(decision, cell);
  }
  return undefined;
}

function within({ visible }: Document, passage: Passage, { start, end }: Span = passage, isOptional = false): Status {
  const urls = passage.links.filter((link) => link.end > start && link.start < end).map(({ url }) => url);
  return statusFrom(visible.slice(start, end), start, urls, isOptional);
}

function statusFrom(written: string, start: number, urls: readonly string[], isOptional: boolean): Status {
  const text = written.trimEnd();
  const said = text.replace(/~~[^~]*~~|<[^<>]*>|:\w+:|\]\([^()]*\)/g, " ");
  const words = (said.toLowerCase().match(/\p{L}+/gu) ?? []).map((word) => word.replace("superceded", "superseded"));
  const usual = words.find((word) => USUAL_STATUSES.some((status) => status.toLowerCase() === word));
  const word = usual ?? words[0] ?? "";
  return {
    start,
    end: start + text.length,
    text: text.trim(),
    words,
    word,
    isUsual: usual !== undefined,
    urls,
    isOptional,
  };
}
