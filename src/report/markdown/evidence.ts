import { groupBy, unique } from "../../model/collections.ts";
import type { Unjudgeable } from "../../model/finding.ts";
import { bullets, details, paragraphs, place, prose, sentence, span, type Writer } from "../../model/markdown.ts";
import { listOf, plural } from "../../model/message.ts";
import type { Coverage, Report } from "../../model/report.ts";
import { gapsIn } from "../headline.ts";
import { groupNotInspected, groupUnjudgeable, REASON_TITLES } from "../tally.ts";
import { checklist, isQuestion } from "./checklist.ts";
import { causeRow } from "./findings.ts";

const NAMES_IN_A_ROW = 8;

const OPEN_GAPS = 3;

/** The main causes of what could not be checked, each with what would settle it. */
export function gaps(report: Report, writer: Writer): string {
  const list = bullets(gapsIn(report), OPEN_GAPS, (group) =>
    causeRow(
      group.map(({ at, ...entry }) => ({ ...at, ...entry })),
      writer,
    ),
  );
  return list && paragraphs("#### Could not be checked", list);
}

/** The whole list, folded, with what the change did to it. */
export function unjudgeable({ unjudgeable: all, delta }: Report, writer: Writer): string {
  const settled = delta?.becameJudgeable ?? [];
  const listed = all.filter((entry) => !isQuestion(entry));
  const fresh = delta?.becameUnjudgeable.filter((entry) => !isQuestion(entry)) ?? [];
  const keyOf = ({ rule, at }: Unjudgeable): string => `${rule}\0${at?.path}\0${at?.line}\0${at?.subject}`;
  const freshKeys = new Set(fresh.map(keyOf));
  const standing = groupUnjudgeable(listed.filter((entry) => !freshKeys.has(keyOf(entry)))).flat();
  const parts: [title: string, entries: readonly Unjudgeable[]][] = [
    ["New in this change", fresh],
    ...[...groupBy(standing, ({ reason }) => REASON_TITLES[reason])],
  ];
  return paragraphs(
    checklist(all, writer),
    listed.length > 0 &&
      details(
        `${listed.length} unjudgeable: not checked, and not counted as passing`,
        ...parts.map(([title, list]) =>
          list.length > 0 ? paragraphs(`**${title}**`, entries(list, writer, "head")) : "",
        ),
      ),
    settled.length > 0 && details(`${settled.length} no longer unjudgeable`, entries(settled, writer, "base")),
  );
}

function entries(list: readonly Unjudgeable[], writer: Writer, side: "base" | "head"): string {
  return bullets(groupUnjudgeable(list), writer.rows, (group) => {
    const most = group.some(({ at }) => at) ? 3 : 30;
    const subjects = unique(
      group.map(({ rule, at }) => (at?.path ? place(writer, at.path, at.line, side) : span(rule))),
    );
    const rules = group[0]?.reason === "unreadable" && group.length > 1 ? `, for ${group.length} rules` : "";
    const remedy = group[0]?.reason === "doubt" ? `. ${sentence(group[0].remedy)}` : "";
    return `${listOf(subjects, "and", most)}${rules}: ${prose(group[0]?.violation ?? "")}${remedy}`;
  });
}

/** The changed files, or for a tree on its own all of them: read, partly read, and not read with the reason. */
export function coverage({ delta, coverage: all, tokenSources }: Report, writer: Writer): string {
  const files: readonly Coverage[] = delta?.files ?? all;
  const read = files.filter(({ state }) => state === "read");
  const partly = files.filter(({ state }) => state === "partial" || state === "unreadable");
  const left = files.length - read.length - partly.length;
  const names = (list: readonly Coverage[]): string =>
    listOf(
      list.map(({ path }) => span(path)),
      "and",
      Math.max(2, Math.min(writer.rows, NAMES_IN_A_ROW)),
    );
  const rows = [
    ...(read.length > 0 ? [`Read: ${names(read)}`] : []),
    ...partly.map(({ path, line, reason = "" }) => `Partly read: ${place(writer, path, line)}, ${prose(reason)}`),
    ...groupNotInspected(files).map(([reason, list]) => `Not inspected, ${prose(reason)}: ${names(list)}`),
  ];
  const sources = tokenSources.map(
    ({ path, format, tokens, external }) =>
      `${span(path)} (${tokens}, ${prose(format)}${external ? ", external" : ""})`,
  );
  const summary = [
    `${read.length} read`,
    ...(partly.length > 0 ? [`${partly.length} partly read`] : []),
    ...(left > 0 ? [`${left} not inspected`] : []),
  ];
  return details(
    `${plural(files.length, delta ? "changed file" : "file")}: ${summary.join(", ")}`,
    bullets(rows, Math.max(writer.rows, 3), (row) => row),
    sources.length > 0 ? `Tokens came from ${listOf(sources, "and", NAMES_IN_A_ROW)}.` : "No tokens were read.",
  );
}

export function notes({ registry, notes: own }: Report, { rows }: Writer): string {
  const all = [...registry.warnings, ...own];
  return all.length > 0 ? details(plural(all.length, "note"), bullets(all, Math.max(rows, 3), prose)) : "";
}
