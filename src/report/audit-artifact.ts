import { findingLine, unjudgeableLine, waiverLine } from "../model/finding-lines.ts";
import { prose } from "../model/markdown.ts";
import { oneLine } from "../model/message.ts";
import type { Report } from "../model/report.ts";
import { TIER_NAMES } from "../model/verdict.ts";
import { SPEC } from "../syntax/pds/format.ts";

/** The canonical subset has no escapes, so the two characters that would need one are replaced. */
function scalar(text: string): string {
  return `"${oneLine(text).replaceAll('"', "'").replaceAll("\\", "/")}"`;
}

function list(key: string, items: readonly string[]): string {
  return items.length === 0 ? `${key}: []` : [`${key}:`, ...items.map((item) => `  - ${scalar(item)}`)].join("\n");
}

/** The report as a PDS AUDIT artifact. */
export function renderAuditArtifact(report: Report): string {
  const { findings, level, registry, unjudgeable, waivers } = report;
  const reached = `[${TIER_NAMES.T0}, ${TIER_NAMES.T1}]`;
  const isOpen = findings.some((finding) => finding.class === "quality" && finding.verdict === "VIOLATION");
  const lines = [
    "---",
    `spec: ${SPEC}`,
    "kind: AUDIT",
    `implements: ${SPEC}`,
    `registry-digest: ${scalar(registry.digest ?? "")}`,
    `policy-digest: ${scalar(report.policyDigest)}`,
    `tiers: {requested: ${reached}, executed: ${reached}, unavailable: [${TIER_NAMES.T2}, ${TIER_NAMES.T3}]}`,
    list("findings", findings.map(findingLine)),
    list("waivers-applied", waivers.filter(({ state }) => state === "applied").map(waiverLine)),
    `gates: [{id: G4, outcome: ${isOpen ? "fail" : report.verdict === "UNJUDGEABLE" ? "abstain" : "pass"}}]`,
    `level: ${level?.verified ?? '""'}`,
    `verdict: ${report.verdict}`,
    "---",
    "",
    "# Audit",
    "",
    unjudgeable.length > 0 ? "These were not decided, and are not passes:\n" : "Every rule in scope was decided.",
    ...unjudgeable.map((entry) => `- ${prose(unjudgeableLine(entry))}`),
  ];
  return `${lines.join("\n")}\n`;
}
