import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import type { Report } from "../model/report.ts";
import { renderAuditArtifact } from "../report/audit-artifact.ts";
import { renderHtml } from "../report/html/html.ts";
import { jsonPieces } from "../report/json.ts";
import { renderAudit } from "../report/markdown/audit.ts";
import { renderMarkdown } from "../report/markdown/markdown.ts";
import { renderSarif } from "../report/sarif.ts";
import { renderTerminal } from "../report/terminal.ts";
import { renderText } from "../report/text.ts";
import { choice, type Flags } from "./arguments.ts";
import { isTerminal } from "./streams.ts";

/** Gives the text in pieces, so that a long report is never whole in memory. */
type Renderer = (report: Report) => Iterable<string>;

const FORMATS = ["text", "json", "markdown", "sarif", "html", "audit"] as const;
const RENDERERS: Readonly<Record<(typeof FORMATS)[number], Renderer>> = {
  text: (report) => [renderForReader(report)],
  json: (report) => jsonPieces(report),
  markdown: (report) => [report.delta ? renderMarkdown(report) : renderAudit(report, undefined, {})],
  sarif: (report) => [renderSarif(report)],
  html: (report) => [renderHtml(report)],
  audit: (report) => [renderAuditArtifact(report)],
};

export function rendererFor(flags: Flags): Renderer {
  const format = choice("--format", flags.format, FORMATS) ?? (flags.json ? "json" : "text");
  if (flags.json && format !== "json")
    throw new RunError(`${code("--json")} and ${code(`--format ${format}`)} disagree; pass one`);
  return RENDERERS[format];
}

function renderForReader(report: Report): string {
  const { env } = process;
  return isTerminal("stdout") ? renderTerminal(report, !env.NO_COLOR && env.TERM !== "dumb") : renderText(report);
}
