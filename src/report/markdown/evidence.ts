import { groupBy, unique } from "../../model/collections.ts";
import type { Unjudgeable } from "../../model/finding.ts";
import {
  bullets,
  details,
  paragraphs,
  place,
  prose,
  sentence,
  span,
  table,
  type Writer,
} from "../../model/markdown.ts";
import { listOf, plural } from "../../model/message.ts";
import type { Coverage, Report } from "../../model/report.ts";
import type { TokenChange } from "../../model/tokens.ts";
import { groupNotInspected, groupUnjudgeable, REASON_TITLES } from "../tally.ts";
import { checklist, isQuestion } from "./checklist.ts";

const NAMES_IN_A_ROW = 8;

/** What this change made or stopped being unjudgeable in the open, and the standing list folded. */
export function unjudgeable({ unjudgeable: all, delta }: Report, writer: Writer): string {
  const becameUnjudgeable = delta?.becameUnjudgeable.filter((entry) => !isQuestion(entry)) ?? [];
  const becameJudgeable = delta?.becameJudgeable ?? [];
  const keyOf = ({ rule, at }: Unjudgeable): string => `${rule}\0${at?.path}\0${at?.line}\0${at?.subject}`;
  const fresh = new Set(becameUnjudgeable.map(keyOf));
  const standing = all.filter((entry) => !fresh.has(keyOf(entry)) && !isQuestion(entry));
  const byReason = [...groupBy(groupUnjudgeable(standing).flat(), ({ reason }) => reason)];
  return paragraphs(
    becameUnjudgeable.length > 0 && paragraphs("#### Newly unjudgeable", entries(becameUnjudgeable, writer, "head")),
    becameJudgeable.length > 0 && paragraphs("#### No longer unjudgeable", entries(becameJudgeable, writer, "base")),
    checklist(all, writer),
    standing.length > 0 &&
      details(
        `${standing.length} unjudgeable${delta ? ", as before" : ""}: not decided, and not counted as passing`,
        ...byReason.map(([reason, list]) => paragraphs(`**${REASON_TITLES[reason]}**`, entries(list, writer, "head"))),
      ),
  );
}

function entries(list: readonly Unjudgeable[], writer: Writer, side: "base" | "head"): string {
  return bullets(groupUnjudgeable(list), writer.rows, (group) => {
    const most = group.some(({ at }) => at) ? 3 : 30;
    const subjects = unique(group.map(({ rule, at }) => (at ? place(writer, at.path, at.line, side) : span(rule))));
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
    sources.length > 0 ? `Tokens came from ${listOf(sources, "and", NAMES_IN_A_ROW)}.` : "No tokens were found.",
  );
}

export function tokens({ delta }: Report, { rows }: Writer): string {
  const changes = delta?.tokens ?? [];
  if (changes.length === 0) return "";
  const kindOf = ({ before, after }: TokenChange): string =>
    before === null ? "added" : after === null ? "removed" : "changed";
  const summary = [...groupBy(changes, kindOf)].map(([kind, list]) => `${list.length} ${kind}`);
  const value = (text: string | null): string => (text === null ? "none" : span(text.slice(0, 100)));
  const shown = changes
    .slice(0, rows)
    .map(({ name, theme, before, after }) => [
      `${span(name)}${theme ? ` in ${span(theme)}` : ""}`,
      value(before),
      value(after),
    ]);
  return details(
    `Tokens: ${summary.join(", ")}`,
    table(["Token", "Base", "Head"], shown),
    changes.length > rows ? `${changes.length - rows} more not shown.` : "",
  );
}

export function notes({ registry, notes: own }: Report, { rows }: Writer): string {
  const all = [...registry.warnings, ...own];
  return all.length > 0 ? paragraphs("#### Notes", bullets(all, Math.max(rows, 3), prose)) : "";
}
