import { groupBy } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import { bullets, details, paragraphs, place, prose, sentence, span, type Writer } from "../../model/markdown.ts";
import { listOf, plural } from "../../model/message.ts";
import { introduced, type Report } from "../../model/report.ts";
import { isUrgent } from "../pack-sections.ts";
import { groupByCause } from "../tally.ts";
import { leadsWithAll } from "./outcome.ts";

/** Advice beyond this many causes is folded away, so that it never buries what blocks. */
const OPEN_ADVICE = 5;
const PLACES_PER_CAUSE = 10;

/** New findings, grouped by rule and then by cause. */
export function newFindings(report: Report, writer: Writer): string {
  const fresh = introduced(report);
  const [blocking, advice] = [
    fresh.filter((finding) => finding.blocking),
    fresh.filter((finding) => !finding.blocking),
  ];
  const hasUrgent = blocking.some(({ rule }) => isUrgent(rule));
  const isLong = groupByCause(advice).length > (hasUrgent ? 0 : OPEN_ADVICE);
  return paragraphs(
    blocking.length > 0 && !leadsWithAll(report) && paragraphs("#### Blocking", findingList(blocking, writer)),
    advice.length > 0 && !isLong && paragraphs("#### To look at (does not block)", findingList(advice, writer)),
    isLong &&
      details(`${plural(advice.length, "finding")} to look at (they do not block)`, findingList(advice, writer)),
  );
}

export function findingList(findings: readonly Finding[], writer: Writer): string {
  const rules = groupBy(groupByCause(findings), ([first]) => first?.rule ?? "");
  const sections = [...rules].map(([rule, causes]) => {
    const shown = causes.slice(0, writer.rows);
    const left = causes.slice(writer.rows).reduce((total, group) => total + group.length, 0);
    const list = [
      ...shown.map((group) => `- ${cause(group, writer)}`),
      ...(left > 0 ? [`- ${plural(left, "more finding")} not shown`] : []),
    ];
    return paragraphs(`**${span(rule)}**`, list.join("\n"));
  });
  return paragraphs(...sections);
}

function cause(group: readonly Finding[], writer: Writer): string {
  const [first] = group;
  if (!first) return "";
  const where = (finding: Finding): string =>
    `${place(writer, finding.path, finding.line)}${finding.status === "worsened" ? " (worse)" : ""}`;
  if (group.length === 1) return `${where(first)} ${sentence(first.violation)} ${sentence(first.remedy)}`.trim();
  const isShared = group.every(({ remedy }) => remedy === first.remedy);
  const row = (finding: Finding): string =>
    `${where(finding)} ${sentence(finding.violation)}${isShared ? "" : ` ${sentence(finding.remedy)}`}`;
  const title = `${plural(group.length, "place")}${isShared ? `. ${sentence(first.remedy)}` : ":"}`;
  const most = isUrgent(first.rule) ? PLACES_PER_CAUSE / 2 : PLACES_PER_CAUSE;
  return `${title}\n${bullets(group, Math.min(most, Math.max(1, writer.rows)), row, "  ")}`;
}

/** What the change fixed, and what it only put out of sight. */
export function resolved({ delta }: Report, writer: Writer): string {
  if (!delta) return "";
  const list = (findings: readonly Finding[]): string =>
    bullets(
      findings,
      writer.rows,
      ({ path, line, rule, violation }) => `${place(writer, path, line, "base")} ${span(rule)}: ${prose(violation)}`,
    );
  const { fixed, unverified } = delta;
  return paragraphs(
    fixed.length > OPEN_ADVICE
      ? details(`${plural(fixed.length, "finding")} fixed`, list(fixed))
      : fixed.length > 0 && paragraphs("#### Fixed", list(fixed)),
    unverified.length > 0 &&
      details(
        `${plural(unverified.length, "earlier finding")} can no longer be checked, and may still be there`,
        list(unverified),
      ),
  );
}

export function policyChange({ delta }: Report, writer: Writer): string {
  if (!delta?.policy) return "";
  const { files, applied, hidden, error, lowered } = delta.policy;
  const claim = lowered
    ? ` It ${lowered.to ? `lowers the claimed level from ${lowered.from} to ${lowered.to}` : `drops the claim of ${lowered.from}`}.`
    : "";
  const where = files.length > 0 ? ` in ${listOf(files.map(span))}` : "";
  const judged =
    applied === "base"
      ? "It was judged by the base's policy; the edit takes effect once it is merged."
      : "It was judged by its own policy.";
  const effect = error
    ? sentence(`the edited policy does not load: ${error}`)
    : applied === "base" &&
      `The edit would hide or unblock ${hidden.length > 0 ? `${plural(hidden.length, "finding")}:` : "no finding."}`;
  return paragraphs(
    "#### Policy",
    `This change edits the policy${where}.${claim} ${judged} ${effect || ""}`.trim(),
    bullets(
      hidden,
      Math.min(writer.rows, PLACES_PER_CAUSE),
      ({ path, line, rule, status }) =>
        `${place(writer, path, line)} ${span(rule)}${status === "existing" ? "" : ", which this change adds"}`,
    ),
  );
}

export function exceptions({ delta }: Report, writer: Writer): string {
  const added = delta?.addedExceptions ?? [];
  if (added.length === 0) return "";
  return paragraphs(
    "#### Exceptions that this change adds",
    bullets(
      added,
      writer.rows,
      ({ rule, path, line, reason }) => `${place(writer, path, line)} ${span(rule)}: ${span(reason)}`,
    ),
  );
}
