import { styleText } from "node:util";
import { unique } from "../model/collections.ts";
import type { Finding } from "../model/finding.ts";
import { plainPath } from "../model/finding-lines.ts";
import { listOf, oneLine, plural } from "../model/message.ts";
import { introduced, type Report } from "../model/report.ts";
import { groupDoubts, groupUnjudgeable } from "./tally.ts";
import { closingLines, headerRows } from "./text.ts";

type Paint = (style: Parameters<typeof styleText>[0], text: string) => string;

/** The report for a person at a terminal: by file, with colour and code frames. */
export function renderTerminal(report: Report, color: boolean): string {
  const paint: Paint = (style, text) => (color ? styleText(style, text, { validateStream: false }) : text);
  const prose = (message: string): string =>
    color ? message.replace(/`([^`]*)`/g, (_, inner: string) => paint("cyan", inner)) : message;
  const files = introduced(report).map((finding) => {
    const { path, line, column, rule, blocking } = finding;
    const label = blocking
      ? paint("red", "blocking")
      : paint("yellow", finding.verdict === "VIOLATION" ? "violation" : "review");

    return [
      `${path === null ? "" : `${paint("bold", `${plainPath(path)}:${line}:${column}`)} `}${label} ${paint("dim", rule)}`,
      `  ${prose(finding.violation)}`,
      ...frame(finding, paint),
      `  ${paint("green", "→")} ${prose(finding.remedy)}`,
    ].join("\n");
  });
  const unjudgeable = groupUnjudgeable(report.delta?.becameUnjudgeable ?? report.unjudgeable).map((group) => {
    const subjects = unique(group.map(({ rule, at }) => (at?.path ? `${plainPath(at.path)}:${at.line}` : rule)));
    return `${paint("yellow", "unjudgeable")} ${listOf(subjects)}\n  ${prose(group[0]?.violation ?? "")}`;
  });
  const fixable = introduced(report).filter(({ fix }) => fix).length;
  const [verdict = "", ...rest] = closingLines(report);
  const outcome = report.exit !== 0 ? "red" : groupDoubts(report).length > 0 ? "yellow" : "green";
  const summary = [
    ...headerRows(report).map(([label, text]) => `${paint("dim", label.padEnd(12))} ${prose(text)}`),
    ...(fixable > 0
      ? [`${paint("dim", "fixable".padEnd(12))} ${plural(fixable, "finding")}, with ${paint("cyan", "--fix")}`]
      : []),
    report.gate ? verdict : paint(outcome, verdict),
    ...rest.map((line) => paint(outcome, line)),
  ];
  return `${[...files, ...unjudgeable, summary.join("\n")].join("\n\n")}\n`;
}

function frame({ line, excerpt, blocking }: Finding, paint: Paint): string[] {
  if (!excerpt) return [];
  const gutter = String(line).padStart(5);
  const carets = paint(blocking ? "red" : "yellow", "^".repeat(Math.max(1, excerpt.end - excerpt.start)));
  return [
    `${paint("dim", `${gutter} │`)} ${oneLine(excerpt.text)}`,
    `${paint("dim", `${" ".repeat(gutter.length)} │`)} ${" ".repeat(excerpt.start)}${carets}`,
  ];
}
