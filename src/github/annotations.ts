import type { Finding } from "../model/finding.ts";
import { asSentence } from "../model/message.ts";
import type { Report } from "../model/report.ts";
import { ANNOTATION_TITLE_LENGTH } from "./limits.ts";

export const ANNOTATION_SCOPES = ["new", "changed-files", "none"] as const;
export type AnnotationScope = (typeof ANNOTATION_SCOPES)[number];

export interface Annotation {
  readonly path: string;
  readonly start_line: number;
  readonly end_line: number;
  readonly start_column?: number;
  readonly end_column?: number;
  readonly annotation_level: "failure" | "warning" | "notice";
  readonly title: string;
  readonly message: string;
}

const ORDER: readonly Annotation["annotation_level"][] = ["failure", "warning", "notice"];

/** One for each finding in scope, and for each file whose being unreadable fails the gate. What blocks comes first. */
export function annotationsOf({ findings, delta, gate }: Report, scope: AnnotationScope): Annotation[] {
  if (scope === "none") return [];
  const changed = new Set(scope === "changed-files" ? delta?.files.map(({ path }) => path) : []);
  const wanted = findings.filter(({ status, path }) => status !== "existing" || changed.has(path ?? ""));
  const unreadable = (gate?.reasons ?? []).flatMap(({ path, line = 1, message }): Annotation[] =>
    path
      ? [
          {
            path,
            start_line: line,
            end_line: line,
            annotation_level: "failure",
            title: "Unreadable file",
            message: asSentence(message),
          },
        ]
      : [],
  );
  const rank = ({ annotation_level: level }: Annotation): number => ORDER.indexOf(level);
  return [...unreadable, ...wanted.flatMap(toAnnotation)].sort((a, b) => rank(a) - rank(b));
}

function toAnnotation({
  path,
  line,
  endLine,
  column,
  endColumn,
  rule,
  blocking,
  status,
  violation,
  remedy,
}: Finding): Annotation[] {
  if (path === null || line < 1) return [];
  // Columns are allowed only within one line.
  const columns = line === endLine ? { start_column: column, end_column: Math.max(column, endColumn - 1) } : {};
  return [
    {
      path,
      start_line: line,
      end_line: Math.max(line, endLine),
      ...columns,
      annotation_level: blocking ? "failure" : status === "existing" ? "notice" : "warning",
      title: `${rule}${status === "existing" ? " (already there)" : ""}`.slice(0, ANNOTATION_TITLE_LENGTH),
      message: `${asSentence(violation)}\n${asSentence(remedy)}`,
    },
  ];
}
