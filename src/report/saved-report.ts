import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import type { Report, SavedRendering } from "../model/report.ts";
import { SAVED } from "./report-shape.ts";

/** Reads a JSON report back, as far as a comment and a check run need it. A shard's is read whole. */
export function parseReport(text: string, name: string, what = "a report"): Report {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new RunError(`${code(name)} is not JSON`);
  }
  const result = SAVED.safeParse(data);
  const [issue] = result.error?.issues ?? [];
  if (!result.success)
    throw new RunError(`${code(name)} is not ${what}: ${code(issue?.path.join(".") ?? "")} is not valid`);
  const { findingsDetail: findings, registry, shard, ...rest } = result.data;
  const whole = shard ?? { commit: null, rules: [], capability: [], coverage: [], outOfScope: [] };
  return { ...rest, ...whole, findings, registry: { ...registry, declaredWithoutRecord: [] } };
}

export function parseSavedReport(text: string, name: string): Report {
  const what = "the report of a change";
  const report = parseReport(text, name, what);
  if (report.delta && report.gate) return report;
  throw new RunError(`${code(name)} is not ${what}: ${code(report.delta ? "gate" : "delta")} is not valid`);
}

/** An earlier report as the baseline of rendered pages. */
export function parseSavedRendering(text: string, name: string): SavedRendering {
  const { rendered, findings, policyDigest } = parseReport(text, name);
  const { browser = null, viewport, pages = [], shard = null } = rendered ?? {};
  return {
    browser,
    viewport,
    pages,
    shard,
    policyDigest,
    findings: findings.flatMap((finding) => (finding.seen ? [{ ...finding, status: undefined }] : [])),
  };
}
