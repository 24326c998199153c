import { compareText } from "../model/collections.ts";
import { type Excerpt, type Finding, type Fix, findingOf, type Located } from "../model/finding.ts";
import { fingerprint, identityKey } from "../model/fingerprint.ts";
import type { SourceFile } from "../workspace/workspace.ts";
import type { Edit, Site } from "./detector.ts";

/** A finding before it is given its identity and the policy's word on whether it blocks. */
export interface Draft extends Omit<Finding, "fingerprint" | "blocking"> {
  /** The config raises its rule to a severity that blocks. */
  readonly raised?: boolean | undefined;
}

export function locate(rule: string, { file, anchor, start, end }: Site, subject: string): Located {
  // A page at a URL is no file.
  if (file.path === "") return { rule, path: null, anchor, subject, line: 0, column: 0, endLine: 0, endColumn: 0 };
  const [from, to] = [file.lines.position(start), file.lines.position(Math.max(start, end))];
  return {
    rule,
    path: file.path,
    anchor,
    subject,
    line: from.line,
    column: from.column,
    endLine: to.line,
    endColumn: to.column,
  };
}

export function toFix({ text, lines }: SourceFile, edit: Edit | undefined): Fix | undefined {
  const before = edit && text.slice(edit.start, edit.end);
  return edit && before && !before.includes("\n")
    ? { ...lines.position(edit.start), before, after: edit.text }
    : undefined;
}

export function byPlace(a: Located, b: Located): number {
  return (
    compareText(a.path ?? "", b.path ?? "") || a.line - b.line || a.column - b.column || compareText(a.rule, b.rule)
  );
}

/** Orders findings by place, numbers those that share an identity, and marks those that would block. */
export function finish(drafts: readonly Draft[], blockAt: number): Finding[] {
  const seen = new Map<string, number>();
  return drafts.toSorted(byPlace).map((draft) => {
    const key = identityKey(draft);
    const occurrence = seen.get(key) ?? 0;
    seen.set(key, occurrence + 1);
    const blocks = draft.verdict === "VIOLATION" && draft.class !== "slop" && draft.severity >= blockAt;
    return findingOf(draft, fingerprint(key, occurrence), blocks || draft.raised === true, draft.status);
  });
}

const EXCERPT_LENGTH = 110;

export function excerptOf({ lines }: SourceFile, { line, column, endLine, endColumn }: Located): Excerpt {
  const whole = lines.text(line);
  const indent = whole.length > EXCERPT_LENGTH * 10 ? 0 : Math.min(column - 1, whole.length - whole.trimStart().length);
  const from = whole.length - indent > EXCERPT_LENGTH ? Math.max(indent, column - 1 - EXCERPT_LENGTH / 5) : indent;
  const text = whole.slice(from, from + EXCERPT_LENGTH).replaceAll("\t", " ");
  return {
    text,
    start: column - 1 - from,
    end: endLine === line ? Math.min(text.length, endColumn - 1 - from) : text.length,
  };
}
