import { unique } from "../../model/collections.ts";
import { details, paragraphs, place, sentence, span, table, type Writer } from "../../model/markdown.ts";
import { plural } from "../../model/message.ts";
import type { Report } from "../../model/report.ts";
import { bestRemedies, debtByFolder, describeAdoption, describeTrend } from "../debt.ts";
import { packSections } from "../pack-sections.ts";
import { conformance, rejectedWaivers, waivers } from "./conformance.ts";
import { coverage, gaps, notes, unjudgeable } from "./evidence.ts";
import { findingList } from "./findings.ts";
import { fitted, type MarkdownOptions } from "./markdown.ts";
import { outcome, standing } from "./outcome.ts";

/** The scheduled audit of a whole tree. `trend` is the change since a week before, where there is a commit that old. */
export function renderAudit(report: Report, trend: Report | undefined, options: MarkdownOptions): string {
  const sections = (writer: Writer): string =>
    paragraphs(
      outcome(report),
      trend && describeTrend(trend),
      trend && trendByRule(trend, writer),
      ...[gaps, remedies, byFolder, rejectedWaivers, packSections, conformance].map((section) =>
        section(report, writer),
      ),
      standing(trend ?? report, ["A week ago", "Now"]),
      report.findings.length > 0 &&
        details(`Every finding (${report.findings.length})`, findingList(report.findings, writer)),
      ...[waivers, unjudgeable, notes, coverage].map((section) => section(report, writer)),
    );
  return fitted(sections, outcome(report), options);
}

/** The rules whose count moved. */
function trendByRule({ delta }: Report, { rows }: Writer): string {
  const [before = {}, after = {}] = [delta?.base.findingsByRule, delta?.head.findingsByRule];
  const moved = unique([...Object.keys(before), ...Object.keys(after)]).filter((rule) => before[rule] !== after[rule]);
  const body = moved.slice(0, rows).map((rule) => [span(rule), String(before[rule] ?? 0), String(after[rule] ?? 0)]);
  return body.length > 0 ? table(["Findings of the rule", "A week ago", "Now"], body) : "";
}

function remedies(report: Report, writer: Writer): string {
  const lines = bestRemedies(report).map(({ what, findings }, index) => {
    const [first] = findings;
    return `${index + 1}. **Clears ${findings.length}.** ${sentence(what)} ${findings.length > 1 ? "Start" : "It is"} at ${place(writer, first?.path, first?.line) || "the top"}.`;
  });
  return lines.length > 0 ? paragraphs("#### The edits that would clear the most", lines.join("\n")) : "";
}

function byFolder(report: Report, { rows }: Writer): string {
  const folders = debtByFolder(report);
  const shown = folders.slice(0, rows);
  if (shown.length === 0) return "";
  const body = shown.map((each) => [span(each.folder), describeAdoption(each), String(each.findings)]);
  return paragraphs(
    `#### Token adoption: ${describeAdoption(report.adoption)}`,
    "That is the share of colours, spacing, radii and font sizes that use a token.",
    details(
      "By folder",
      table(["Folder", "Adoption", "Findings"], body),
      folders.length > shown.length ? `${plural(folders.length - shown.length, "more folder")} not shown.` : "",
    ),
  );
}
