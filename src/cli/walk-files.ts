import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, RunError } from "../model/errors.ts";
import { code, plural } from "../model/message.ts";
import type { Report } from "../model/report.ts";
import { findingsOn, walkedPages } from "../packs/walk/section.ts";
import { walkPictures } from "../report/walk-pictures.ts";
import { note } from "./streams.ts";

/** Writes each walk's side-by-side pictures, numbered as in its JSON sections. */
export function writeWalkPictures(report: Report, folder: string): void {
  const pictures = walkedPages(report).flatMap((page) =>
    walkPictures(findingsOn(page, report.findings).map((finding, at) => [finding, at + 1] as const)),
  );
  try {
    mkdirSync(folder, { recursive: true });
    for (const [at, { title, svg }] of pictures.entries())
      writeFileSync(join(folder, `${at + 1}-${title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(-60)}.svg`), svg);
  } catch (error) {
    throw new RunError(`cannot write pictures to ${code(folder)}: ${messageOf(error)}`);
  }
  note(`wrote ${plural(pictures.length, "picture")} to ${code(folder)}`);
}
