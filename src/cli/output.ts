import { existsSync } from "node:fs";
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
import { outcomeLine, renderText } from "../report/text.ts";
import { formatOf } from "../syntax/format.ts";
import { choice, type Flags } from "./arguments.ts";
import { save } from "./design-md/output.ts";
import { isTerminal, note, print } from "./streams.ts";

/** Gives the text in pieces, so that a long report is never whole in memory. */
type Renderer = (report: Report) => Iterable<string>;

const FORMATS = ["text", "json", "markdown", "sarif", "html", "audit"] as const;
type FormatName = (typeof FORMATS)[number];

const RENDERERS: Readonly<Record<FormatName, Renderer>> = {
  text: (report) => [renderText(report)],
  json: (report) => jsonPieces(report),
  markdown: (report) => [report.delta ? renderMarkdown(report) : renderAudit(report, undefined, {})],
  sarif: (report) => [renderSarif(report)],
  html: (report) => [renderHtml(report)],
  audit: (report) => [renderAuditArtifact(report)],
};

/** Where a report goes, and in what form. */
export interface Destination {
  readonly format: FormatName;
  /** Standard output when absent. */
  readonly file: string | undefined;
}

export function destinationOf(flags: Flags): Destination {
  const format = choice("--format", flags.format, FORMATS) ?? (flags.json ? "json" : "text");
  if (flags.json && format !== "json")
    throw new RunError(`${code("--json")} and ${code(`--format ${format}`)} disagree; pass one`);
  const file = flags.output === "-" ? undefined : flags.output;
  if (file !== undefined && isSource(file, format) && existsSync(file))
    throw new RunError(`${code("--output")} would replace ${code(file)}, which is source and not a report`);
  return { format, file };
}

/** As when `--output` is given no name, and takes the first path for one. */
function isSource(file: string, format: FormatName): boolean {
  const { reader } = formatOf(file.replaceAll("\\", "/"));
  return reader === "markup" ? format !== "html" : ["styles", "script", "pen", "manifest"].includes(reader);
}

export function writeReport(report: Report, { format, file }: Destination): void {
  if (file !== undefined) {
    save(file, Buffer.concat(Array.from(RENDERERS[format](report), (piece) => Buffer.from(piece))), true);
    note(`wrote ${code(file)}: ${outcomeLine(report)}`);
  } else if (format === "text" && isTerminal("stdout"))
    print(renderTerminal(report, !process.env.NO_COLOR && process.env.TERM !== "dumb"));
  else for (const piece of RENDERERS[format](report)) print(piece);
}
