import * as z from "zod";
import type { EngineFinding } from "../../../model/interop.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { Changes } from "../../../tree/changes.ts";
import { type KeptLines, keptLines } from "../../../tree/line-map.ts";
import { resolveInside } from "../../../tree/paths.ts";
import { readJson } from "./data.ts";

/** The output of `impeccable detect --json`. Ids that we do not know are kept. */
export function parseFindings(text: string, name: string): EngineFinding[] {
  const finding = z.object({
    antipattern: z.string().regex(/[a-z\d]/i, "expected a rule id"),
    name: z.string().nullish(),
    file: z.string(),
    line: z.int().min(0).nullish(),
    snippet: z.string().nullish(),
    ignoreValue: z.string().nullish(),
  });
  return readJson(text, name, "the output of `impeccable detect --json`", z.array(finding)).map((found) => ({
    id: asId(found.antipattern),
    name: found.name || found.antipattern,
    file: found.file,
    line: found.line ?? 0,
    snippet: found.snippet ?? "",
    value: found.ignoreValue ?? undefined,
  }));
}

/** Ids are printed bare, so they are held to the characters of ours. */
export function asId(written: string): string {
  return (
    written
      .toLowerCase()
      .replace(/^slop:/, "")
      .match(/[a-z\d]+/g) ?? ["unnamed"]
  )
    .join("-")
    .slice(0, 100);
}

/**
 * Gives each finding the tree path of its file. The engine writes absolute paths, and may have run on another machine,
 * so the longest tail of the path that the tree has is taken.
 */
export function placed(findings: readonly EngineFinding[], paths: ReadonlySet<string>, cwd: string): EngineFinding[] {
  return findings.map((finding) => {
    if (/^https?:/i.test(finding.file)) return finding;
    const written = finding.file.startsWith("file:") ? pathInUrl(finding.file) : finding.file;
    const segments = written.split(/[\\/]/).slice(-100);
    const tails = segments.map((_, index) => segments.slice(index).join("/"));
    const candidates = [resolveInside(cwd, written) ?? "", ...tails].flatMap((path) => [path, path.normalize("NFC")]);
    return { ...finding, file: candidates.find((path) => paths.has(path)) ?? finding.file };
  });
}

function pathInUrl(url: string): string {
  try {
    return decodeURIComponent(url.slice("file:".length));
  } catch {
    // Not every writer escapes a `%`.
    return url;
  }
}

/** A saved file describes the head alone. Those of its findings that are on no added line are taken to be the base's too. */
export function carriedBack(
  findings: readonly EngineFinding[],
  base: Analysis,
  head: Analysis,
  { changed }: Changes,
): EngineFinding[] {
  const kept = new Map<string, KeptLines>();
  return findings.flatMap((finding) => {
    const change = changed.get(finding.file);
    if (change?.change === "added") return [];
    const file = change?.from ?? finding.file;
    if (change?.change !== "edited" || finding.line === 0) return [{ ...finding, file }];
    const lines =
      kept.get(file) ?? keptLines(base.byPath.get(file)?.text ?? "", head.byPath.get(finding.file)?.text ?? "");
    kept.set(file, lines);
    const line = lines.get(finding.line);
    return line === undefined ? [] : [{ ...finding, file, line }];
  });
}
