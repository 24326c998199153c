import { groupBy } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import { details, paragraphs, span, table, type Writer } from "../../model/markdown.ts";
import { plural } from "../../model/message.ts";
import type { Report } from "../../model/report.ts";
import { packSections } from "../pack-sections.ts";
import { conformance, waivers } from "./conformance.ts";
import { coverage, notes, unjudgeable } from "./evidence.ts";
import { findingList } from "./findings.ts";
import { fitted, type MarkdownOptions } from "./markdown.ts";
import { auditOutcome, comparison } from "./outcome.ts";

const FOLDER_DEPTH = 3;
const MOST_FOLDERS = 15;

/** The scheduled audit of a whole tree. `trend` is the change since a week before, where there is a commit that old. */
export function renderAudit(report: Report, trend: Report | undefined, options: MarkdownOptions): string {
  const sections = (writer: Writer): string =>
    paragraphs(
      auditOutcome(report, writer),
      trend && trendLine(trend),
      comparison(trend ?? report, writer, trend ? ["A week ago", "Now"] : ["Now"]),
      byFolder(report.findings, writer),
      report.findings.length > 0 &&
        details(`All ${plural(report.findings.length, "finding")}`, findingList(report.findings, writer)),
      ...[packSections, conformance, waivers, unjudgeable, notes, coverage].map((section) => section(report, writer)),
    );
  return fitted(sections, auditOutcome(report), options);
}

function trendLine({ findings, delta }: Report): string {
  const fresh = findings.filter(({ status }) => status !== "existing").length;
  return `Since a week ago: ${fresh} new or worse, ${delta?.fixed.length} fixed.`;
}

function byFolder(findings: readonly Finding[], { rows }: Writer): string {
  const folderOf = ({ path }: Finding): string =>
    (path ?? "").split("/").slice(0, -1).slice(0, FOLDER_DEPTH).join("/") || ".";
  const folders = [...groupBy(findings, folderOf)].sort(([, a], [, b]) => b.length - a.length);
  const shown = folders.slice(0, Math.min(MOST_FOLDERS, rows));
  if (shown.length === 0) return "";
  const body = shown.map(([folder, list]) => [
    span(folder),
    String(list.length),
    String(list.filter(({ blocking }) => blocking).length),
  ]);
  const left = folders.length - shown.length;
  return paragraphs(
    table(["Folder", "Findings", "Of a kind that blocks"], body),
    left > 0 && `${plural(left, "more folder")} not shown.`,
  );
}
