import * as core from "@actions/core";
import type { Annotation } from "../github/annotations.ts";
import { LOG_ANNOTATIONS } from "../github/limits.ts";
import { oneLine } from "../model/message.ts";

/** The runner obeys `::command::` at the start of a line, and `##[command]` anywhere in one. */
function inert(line: string): string {
  return oneLine(line)
    .replaceAll("##[", "##\u200b[")
    .replace(/^(\s*):(?=:)/, "$1:\u200b");
}

export function info(text: string): void {
  for (const line of text.split("\n")) core.info(inert(line));
}

export function warn(message: string): void {
  core.warning(inert(message));
}

export function fail(message: string): void {
  core.error(inert(message));
}

/** Annotates through the log, which needs no permission. One of each level is left for the run's own messages. */
export function annotate(annotations: readonly Annotation[]): void {
  const commands = { failure: core.error, warning: core.warning, notice: core.notice };
  for (const [level, command] of Object.entries(commands)) {
    for (const annotation of annotations
      .filter((each) => each.annotation_level === level)
      .slice(0, LOG_ANNOTATIONS - 1)) {
      const {
        path,
        start_line: startLine,
        end_line: endLine,
        start_column: startColumn,
        end_column: endColumn,
        title,
        message,
      } = annotation;
      command(message.split("\n").map(inert).join("\n"), {
        file: inert(path),
        title,
        startLine,
        endLine,
        startColumn,
        endColumn,
      });
    }
  }
}
