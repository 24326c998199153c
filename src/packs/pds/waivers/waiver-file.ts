import type { JsonObject } from "../../../model/facts.ts";
import type { Waiver } from "../../../model/report.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { artifactIn, designRunOf, fileNamedBy, pathsNamedBy, type RunArtifact, textOf, whyNot } from "../design-run.ts";

/** One entry, as written. A field that is absent is empty. */
export interface WaiverEntry extends Omit<Waiver, "state" | "problem" | "findings" | "daysLeft"> {
  /** The tree paths that its scope may mean. */
  readonly paths: readonly string[];
  /** The same for an entry that a change left as it was. */
  readonly identity: string;
}

export interface WaiverFile {
  readonly entries: readonly WaiverEntry[];
  /** Why the file that was asked for cannot be used. */
  readonly error?: string;
}

/** PDS §8 rule 1: the one file that is named. A waiver anywhere else is not honoured. */
export function waiverFileOf(analysis: Analysis): WaiverFile {
  const { contract } = designRunOf(analysis);
  const { waivers: asked } = analysis.designSettings;
  const named = asked ?? contract?.text("waivers");
  if (named === undefined) return { entries: [] };
  const file = asked === undefined ? fileNamedBy(contract, "waivers", analysis) : analysis.byPath.get(asked);
  const artifact = artifactIn(file);
  if (artifact?.kind !== "WAIVERS") return { entries: [], error: whyNot("WAIVERS", file?.path ?? named, analysis) };
  return {
    entries: artifact.entries("entries").map(({ fields, site }) => toEntry(fields, site.start, artifact, analysis)),
  };
}

function toEntry(fields: JsonObject, start: number, artifact: RunArtifact, analysis: Analysis): WaiverEntry {
  const field = (key: string): string =>
    textOf(fields[key]) ?? (Array.isArray(fields[key]) ? fields[key].join(",") : "");
  const written = {
    rule: field("rule-id"),
    scope: field("scope"),
    reason: field("reason"),
    expiry: field("expiry"),
    grantedBy: field("granted-by"),
    counterSignedBy: field("counter-signed-by"),
  };
  const meant = pathsNamedBy(artifact, written.scope, analysis);
  // It names one file: the first that exists, so that one entry cannot excuse two.
  const existing = meant.find((path) => analysis.byPath.has(path));
  const paths = existing === undefined ? meant : [existing];
  const { path, lines } = artifact.file;
  return { ...written, path, line: lines.position(start).line, paths, identity: JSON.stringify([written, paths[0]]) };
}
