import { unique } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import { bullets, details, paragraphs, place, prose, sentence, span, type Writer } from "../../model/markdown.ts";
import { listOf, plural } from "../../model/message.ts";
import { introduced, type Report } from "../../model/report.ts";
import { isUrgent } from "../pack-sections.ts";
import { groupByCause } from "../tally.ts";

/** Causes beyond these are folded away, so that they never bury the rest. */
const [OPEN_BLOCKING, OPEN_ADVICE] = [10, 3];
const MOST_HIDDEN = 10;

/** Everything that stops the change. */
export function blocking({ findings, gate }: Report, writer: Writer): string {
  const reasons = (gate?.reasons ?? []).filter(({ kind }) => kind !== "findings");
  const causes = groupByCause(findings.filter((finding) => finding.blocking));
  const lines = [
    bullets(reasons, Math.max(writer.rows, 3), ({ path, line, message }) =>
      `${place(writer, path, line)} ${sentence(message)}`.trim(),
    ),
    causeList(causes.slice(0, OPEN_BLOCKING), writer),
  ];
  return paragraphs(
    lines.filter(Boolean).join("\n"),
    folded(causes.slice(OPEN_BLOCKING), "more that blocks", "more that block", writer),
  );
}

export function advice(report: Report, writer: Writer): string {
  const fresh = introduced(report);
  const causes = groupByCause(fresh.filter((finding) => !finding.blocking));
  const open = fresh.some((finding) => finding.blocking && isUrgent(finding.rule)) ? 0 : OPEN_ADVICE;
  if (causes.length === 0) return "";
  return paragraphs(
    "#### To look at (does not block)",
    causeList(causes.slice(0, open), writer),
    folded(causes.slice(open), "more to look at", "more to look at", writer),
  );
}

function folded(causes: readonly Finding[][], one: string, many: string, writer: Writer): string {
  return causes.length > 0 ? details(plural(causes.flat().length, one, many), causeList(causes, writer)) : "";
}

export function findingList(findings: readonly Finding[], writer: Writer): string {
  return causeList(groupByCause(findings), writer);
}

function causeList(causes: readonly Finding[][], writer: Writer): string {
  const left = causes.slice(writer.rows).flat().length;
  const rows = causes.slice(0, writer.rows).map((group) => `- ${causeRow(group, writer)}`);
  return [...rows, ...(left > 0 ? [`- ${plural(left, "more finding")} not shown`] : [])].join("\n");
}

type Said = Pick<Finding, "rule" | "violation" | "remedy"> & Partial<Pick<Finding, "path" | "line" | "status">>;

/** One cause: its first place in full, then how many others there are, and where. */
export function causeRow(group: readonly Said[], writer: Writer): string {
  const [first] = group;
  if (!first) return "";
  const [here, ...others] = unique(
    group.map(
      ({ path, line, status }) => `${place(writer, path, line)}${status === "worsened" ? " (worse than before)" : ""}`,
    ),
  );
  const count = first.path && group.length > 1 ? `**${plural(group.length, "place")}.** ` : "";
  const also = others.length > 0 ? ` Also at ${listOf(others, "and", Math.max(2, Math.ceil(writer.rows / 6)))}.` : "";
  return `${count}${here} ${sentence(first.violation)} ${sentence(first.remedy)}${also} <sub>${span(first.rule)}</sub>`.trim();
}

/** What the change fixed, and what it only put out of sight. */
export function resolved({ delta }: Report, writer: Writer): string {
  if (!delta) return "";
  const list = (findings: readonly Finding[]): string =>
    bullets(groupByCause(findings), writer.rows, ({ length, 0: first }) => {
      const count = length > 1 ? `**${plural(length, "place")}.** ` : "";
      return first
        ? `${count}${place(writer, first.path, first.line, "base")} ${span(first.rule)}: ${prose(first.violation)}`
        : "";
    });
  const { fixed, unverified } = delta;
  return paragraphs(
    fixed.length > 0 && details(`${plural(fixed.length, "finding")} fixed`, list(fixed)),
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
      ? "It was judged by the base branch's settings; the edit takes effect once it is merged."
      : "It was judged by its own settings.";
  const effect = error
    ? sentence(`the edited settings do not load: ${error}`)
    : applied === "base" &&
      `The edit would hide or unblock ${hidden.length > 0 ? `${plural(hidden.length, "finding")}:` : "no finding."}`;
  return paragraphs(
    "#### Settings",
    `This change edits Design Check's settings${where}.${claim} ${judged} ${effect || ""}`.trim(),
    bullets(
      hidden,
      Math.min(writer.rows, MOST_HIDDEN),
      ({ path, line, rule, status }) =>
        `${place(writer, path, line)} ${span(rule)}${status === "existing" ? "" : ", which this change adds"}`,
    ),
  );
}

export function exceptions({ delta }: Report, writer: Writer): string {
  const added = delta?.addedExceptions ?? [];
  if (added.length === 0) return "";
  return paragraphs(
    "#### Findings that this change excuses with a comment",
    bullets(
      added,
      writer.rows,
      ({ rule, path, line, reason }) => `${place(writer, path, line)} ${span(rule)}: ${span(reason)}`,
    ),
  );
}
