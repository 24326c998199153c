import { paragraphs, type Writer } from "../../model/markdown.ts";
import type { Report } from "../../model/report.ts";
import { packSections } from "../pack-sections.ts";
import { conformance, rejectedWaivers, waivers } from "./conformance.ts";
import { coverage, gaps, notes, unjudgeable } from "./evidence.ts";
import { advice, blocking, exceptions, policyChange, resolved } from "./findings.ts";
import { outcome, standing } from "./outcome.ts";
import { renderedPages } from "./rendered.ts";
import { tokenChanges } from "./tokens.ts";

export interface MarkdownOptions {
  /** In UTF-8 bytes. */
  readonly budget?: number;
  /** The most rows in one list, before the budget has its say. */
  readonly rows?: number;
  readonly permalink?: Writer["permalink"];
  readonly footer?: string;
}

/** In the order that an author needs them. */
const SECTIONS = [
  outcome,
  blocking,
  rejectedWaivers,
  gaps,
  tokenChanges,
  policyChange,
  exceptions,
  renderedPages,
  packSections,
  conformance,
  advice,
  (report: Report): string => standing(report, ["Base branch", "This change"]),
  resolved,
  waivers,
  unjudgeable,
  notes,
  coverage,
];

/** The sticky comment's body. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const sections = (writer: Writer): string => paragraphs(...SECTIONS.map((section) => section(report, writer)));
  return fitted(sections, outcome(report), options);
}

/** Writes with ever fewer rows to a list until the text fits the budget. Each list says how many it dropped. */
export function fitted(write: (writer: Writer) => string, gist: string, options: MarkdownOptions): string {
  const { budget = Infinity, rows: most = 10_000, permalink, footer } = options;
  for (let rows = most; ; rows = Math.floor(rows * 0.6)) {
    const text = `${paragraphs(write({ rows, permalink }), footer)}\n`;
    if (Buffer.byteLength(text) <= budget) return text;
    if (rows === 0) return `${paragraphs(gist, "The rest does not fit here.", footer)}\n`;
  }
}
