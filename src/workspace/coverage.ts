import { holdsStyles, type Problem } from "../model/facts.ts";
import type { Coverage } from "../model/report.ts";
import { type Format, inputKindOf } from "../syntax/format.ts";
import { extensionOf } from "../tree/paths.ts";
import type { Entry } from "../tree/tree.ts";
import type { SourceFile } from "./workspace.ts";

const MEGABYTE = 1024 * 1024;
export const LARGEST_FILE = 32 * MEGABYTE;

/** What became of a file that was read. */
export function coverageOf({ path, format, facts, lines }: SourceFile): Coverage {
  const kind = format.reader === "markdown" && facts.problems.length > 0 ? "tokens" : inputKindOf(format);
  const first = (problems: readonly Problem[]): Pick<Coverage, "reason" | "line"> => {
    const { reason, start } = problems.reduce((a, b) => (b.start < a.start ? b : a));
    return { reason, line: lines.position(start).line };
  };
  if (facts.problems.length > 0) return { path, state: "unreadable", kind, ...first(facts.problems) };
  if (facts.gaps.length > 0) return { path, state: "partial", kind, ...first(facts.gaps) };
  if (format.reader === "mentions" && format.language) return unsupported(path, format.language);
  if (facts.tokens) return { path, state: "read", kind: "tokens" };
  if (facts.artifact) return { path, state: "read", kind: "artifacts" };
  if (format.reader === "markdown") return unrelated(path, "Markdown that is no PDS artifact and holds no tokens");
  if (kind === "tokens" || (format.reader === "figma" && !facts.figma))
    return unrelated(path, "JSON that holds no design tokens");
  if (format.reader === "script" && !holdsStyles(facts)) {
    return unrelated(path, "a script with no styles or markup");
  }
  return kind ? { path, state: "read", kind } : unrelated(path, noReader(path));
}

/** What became of a file that was not read, or was only skimmed. */
export function coverageOfUnread(
  { path, kind: entryKind, size, isLacking }: Entry,
  format: Format,
  skipped: string | undefined,
): Coverage {
  const kind = format.reader === "markdown" && format.designMd && size > LARGEST_FILE ? "tokens" : inputKindOf(format);
  const language = format.reader === "mentions" ? format.language : undefined;
  const mayHoldStyles = language !== undefined || (kind !== undefined && (format.reader !== "tokens" || format.named));
  if (entryKind === "submodule") return { path, state: "skipped", reason: "a submodule" };
  if (isLacking && !skipped && /^(tokens|script|markup)$/.test(format.reader))
    return { path, state: "unreadable", kind, reason: `git lacks its content, which may hold ${kind}`, line: 1 };
  if (isLacking && !skipped && format.reader === "mentions" && !language)
    return { path, state: "skipped", reason: "git lacks its content" };
  // Only its text could tell tokens from data, or an artifact from prose, and at this size it is almost never either.
  if (!mayHoldStyles && !skipped && size > LARGEST_FILE && /^(tokens|markdown|manifest)$/.test(format.reader))
    return { path, state: "skipped", reason: tooLarge(size) };
  if (!mayHoldStyles) return unrelated(path, entryKind === "symlink" ? "a symbolic link" : (skipped ?? noReader(path)));
  if (entryKind === "symlink")
    return { path, state: "skipped", kind, reason: "a symbolic link, which is not followed" };
  if (skipped) return { path, state: "skipped", kind, reason: skipped };
  if (language) return unsupported(path, language);
  return { path, state: "unreadable", kind, reason: tooLarge(size), line: 1 };
}

function tooLarge(size: number): string {
  return `it is ${Math.ceil(size / MEGABYTE)} MB, and the limit is ${LARGEST_FILE / MEGABYTE} MB`;
}

function unsupported(path: string, language: string): Coverage {
  return { path, state: "unsupported", reason: `${language} is not read` };
}

function unrelated(path: string, reason: string): Coverage {
  return { path, state: "unrelated", reason };
}

function noReader(path: string): string {
  const extension = extensionOf(path);
  return /^\.\w{1,12}$/.test(extension) ? `no reader for ${extension}` : "no reader for this kind of file";
}
