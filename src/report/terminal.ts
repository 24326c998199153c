import { groupBy, unique } from "../model/collections.ts";
import type { Finding } from "../model/finding.ts";
import { listOf, oneLine, plural } from "../model/message.ts";
import { introduced, type Report } from "../model/report.ts";
import { plainPath } from "./lines.ts";
import { groupUnjudgeable } from "./tally.ts";
import { closingLines, headerRows } from "./text.ts";

const STYLES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  cyan: [36, 39],
} as const;
type Paint = (style: keyof typeof STYLES, text: string) => string;

export interface TerminalOptions {
  readonly color: boolean;
  readonly width: number;
  /** The text of one line of a file, for a code frame. */
  readonly lineOf: (path: string, line: number) => string | undefined;
}

/** The report for a person at a terminal: by file, with colour and code frames. */
export function renderTerminal(report: Report, { color, width, lineOf }: TerminalOptions): string {
  const paint: Paint = (style, text) => (color ? `\x1b[${STYLES[style][0]}m${text}\x1b[${STYLES[style][1]}m` : text);
  const prose = (message: string): string =>
    color ? message.replace(/`([^`]*)`/g, (_, inner: string) => paint("cyan", inner)) : message;
  const files = [...groupBy(introduced(report), ({ path }) => path).values()].flat().map((finding) => {
    const { path, line, column, rule, blocking } = finding;
    const label = blocking
      ? paint("red", "blocking")
      : paint("yellow", finding.verdict === "VIOLATION" ? "violation" : "review");
    const source = path === null ? undefined : lineOf(path, line);
    return [
      `${path === null ? "" : `${paint("bold", `${plainPath(path)}:${line}:${column}`)} `}${label} ${paint("dim", rule)}`,
      `  ${prose(finding.violation)}`,
      ...(source === undefined ? [] : frame(finding, source, width, paint)),
      `  ${paint("green", "→")} ${prose(finding.remedy)}`,
    ].join("\n");
  });
  const unjudgeable = groupUnjudgeable(report.delta?.becameUnjudgeable ?? report.unjudgeable).map((group) => {
    const subjects = unique(group.map(({ rule, at }) => (at?.path ? `${plainPath(at.path)}:${at.line}` : rule)));
    return `${paint("yellow", "unjudgeable")} ${listOf(subjects)}\n  ${prose(group[0]?.violation ?? "")}`;
  });
  const fixable = introduced(report).filter(({ fix }) => fix).length;
  const [verdict = "", ...gate] = closingLines(report);
  const outcome = report.exit === 0 ? "green" : "red";
  const summary = [
    ...headerRows(report).map(([label, text]) => `${paint("dim", label.padEnd(12))} ${prose(text)}`),
    ...(fixable > 0
      ? [`${paint("dim", "fixable".padEnd(12))} ${plural(fixable, "finding")}, with ${paint("cyan", "--fix")}`]
      : []),
    gate.length > 0 ? verdict : paint(outcome, verdict),
    ...gate.map((line) => paint(outcome, line)),
  ];
  return `${[...files, ...unjudgeable, summary.join("\n")].join("\n\n")}\n`;
}

function frame(
  { line, column, endLine, endColumn, blocking }: Finding,
  source: string,
  width: number,
  paint: Paint,
): string[] {
  const room = Math.max(40, width - 12);
  const from = column - 1 > room / 2 && source.length > room ? column - 1 - Math.floor(room / 4) : 0;
  const shown = oneLine(source.slice(from, from + room).replaceAll("\t", " "));
  const length = Math.max(
    1,
    Math.min((endLine === line ? endColumn : source.length + 1) - column, from + room - column + 1),
  );
  const gutter = String(line).padStart(5);
  return [
    `${paint("dim", `${gutter} │`)} ${shown}`,
    `${paint("dim", `${" ".repeat(gutter.length)} │`)} ${" ".repeat(Math.max(0, column - 1 - from))}${paint(blocking ? "red" : "yellow", "^".repeat(length))}`,
  ];
}
