import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import type { Report } from "../model/report.ts";
import { renderAuditArtifact } from "../report/audit-artifact.ts";
import { renderHtml } from "../report/html/html.ts";
import { renderJson } from "../report/json.ts";
import { renderAudit } from "../report/markdown/audit.ts";
import { renderMarkdown } from "../report/markdown/markdown.ts";
import { renderSarif } from "../report/sarif.ts";
import { renderTerminal } from "../report/terminal.ts";
import { renderText } from "../report/text.ts";
import { choice, type Flags } from "./arguments.ts";

type Renderer = (report: Report) => string;

const FORMATS = ["text", "json", "markdown", "sarif", "html", "audit"] as const;
const RENDERERS: Readonly<Record<(typeof FORMATS)[number], Renderer>> = {
  text: renderForReader,
  json: renderJson,
  markdown: (report) => (report.delta ? renderMarkdown(report) : renderAudit(report, undefined, {})),
  sarif: renderSarif,
  html: renderHtml,
  audit: renderAuditArtifact,
};

export function rendererFor(flags: Flags): Renderer {
  const format = choice("--format", flags.format, FORMATS) ?? (flags.json ? "json" : "text");
  if (flags.json && format !== "json")
    throw new RunError(`${code("--json")} and ${code(`--format ${format}`)} disagree; pass one`);
  return RENDERERS[format];
}

function renderForReader(report: Report): string {
  const { stdout, env } = process;
  return stdout.isTTY ? renderTerminal(report, !env.NO_COLOR && env.TERM !== "dumb") : renderText(report);
}
