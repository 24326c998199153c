import type { Report } from "../../model/report.ts";
import { coverage, notes, tokens, unjudgeable } from "./evidence.ts";
import { exceptions, newFindings, policyChange, resolved } from "./findings.ts";
import { comparison, outcome } from "./outcome.ts";
import { paragraphs, type Writer } from "./syntax.ts";

export interface MarkdownOptions {
  /** In UTF-8 bytes. */
  readonly budget?: number;
  /** The most rows in one list, before the budget has its say. */
  readonly rows?: number;
  readonly permalink?: Writer["permalink"];
  readonly footer?: string;
}

const SECTIONS = [
  outcome,
  comparison,
  policyChange,
  newFindings,
  resolved,
  exceptions,
  unjudgeable,
  notes,
  tokens,
  coverage,
];

/** The sticky comment's body. To fit the budget it drops whole rows, and says how many. */
export function renderMarkdown(
  report: Report,
  { budget = Infinity, rows: most = 10_000, permalink, footer }: MarkdownOptions = {},
): string {
  for (let rows = most; ; rows = Math.floor(rows * 0.6)) {
    const writer = { rows, permalink };
    const text = `${paragraphs(...SECTIONS.map((section) => section(report, writer)), footer)}\n`;
    if (Buffer.byteLength(text) <= budget) return text;
    if (rows === 0)
      return `${paragraphs(outcome(report, { rows, permalink: undefined }), "The rest does not fit here.", footer)}\n`;
  }
}
