import type { Finding, Unjudgeable } from "../model/finding.ts";
import type {
  Coverage,
  Delta,
  Exception,
  InputKind,
  LevelResult,
  RegistryStamp,
  Report,
  SideSummary,
} from "../model/report.ts";
import { TIER_NAMES } from "../model/verdict.ts";
import { findingLine, placed } from "./lines.ts";
import { countsOf, isInspected } from "./tally.ts";

/** Raised only by a change that a reader of the old form could not follow. */
export const REPORT_SCHEMA = 1;

const REACHED = [TIER_NAMES.T0, TIER_NAMES.T1];

/** The report with the keys of the PDS reference checker, and ours beside them. */
export function toJson(report: Report): Record<string, unknown> {
  const { capability, coverage, delta } = report;
  return {
    schema: REPORT_SCHEMA,
    implements: "PDS/1.0",
    kind: "AUDIT",
    "generated-by": "design-check",
    surface: report.surface,
    registry: registryJson(report.registry),
    "policy-digest": report.policyDigest,
    capability: {
      tiers: REACHED,
      "rules-with-detector": capability.map(({ rule }) => rule).sort(),
      detectors: capability.map((entry) => ({ ...entry, tier: TIER_NAMES[entry.tier] })),
    },
    tiers: { requested: REACHED, executed: REACHED, unavailable: [TIER_NAMES.T2, TIER_NAMES.T3] },
    inputs: inputsJson(coverage),
    "token-sources": report.tokenSources,
    contract: report.contract,
    level: report.level && levelJson(report.level),
    findings: report.findings.map(findingLine),
    "findings-detail": report.findings.map(findingJson),
    unjudgeable: report.unjudgeable.map(unjudgeableJson),
    "out-of-scope": report.outOfScope.map(
      ({ rule, surface }) => `${rule} — surface ${surface}, this run targets ${report.surface}`,
    ),
    "waivers-applied": [],
    "waiver-errors": [],
    exceptions: report.exceptions.map(exceptionJson),
    notes: report.notes,
    counts: countsOf(report),
    verdict: report.verdict,
    delta: delta && deltaJson(delta, report.findings),
    gate: report.gate,
    exit: report.exit,
  };
}

export function renderJson(report: Report): string {
  return `${JSON.stringify(toJson(report), null, 2)}\n`;
}

function registryJson({ declaredWithoutRecord, ...stamp }: RegistryStamp): object {
  return { ...stamp, "declared-without-record": declaredWithoutRecord };
}

function inputsJson(coverage: readonly Coverage[]): object {
  const read = (kind: InputKind): string[] =>
    coverage.filter((file) => file.kind === kind && isInspected(file)).map(({ path }) => path);
  const explained = (files: readonly Coverage[]): string[] =>
    files.map(({ path, reason, line }) => `${path} (${line ? `line ${line}: ` : ""}${reason})`);
  return {
    artifacts: read("artifacts"),
    tokens: read("tokens"),
    styles: read("styles"),
    markup: read("markup"),
    "not-inspected": explained(coverage.filter((file) => !isInspected(file))),
    unparsable: [],
    unreadable: explained(coverage.filter(({ state }) => state === "unreadable")),
    "partly-read": explained(coverage.filter(({ state }) => state === "partial")),
    "invalid-kind": [],
  };
}

function levelJson({ claimed, verified, obligations, recusalNotAnchored, systemRulesNotDecided }: LevelResult): object {
  return {
    claimed,
    verified,
    "highest-verifiable": "L3",
    obligations,
    unmet: obligations.filter(({ result }) => result !== "met").map(({ obligation }) => obligation),
    "recusal-not-anchored": recusalNotAnchored,
    "system-rules-not-decided": systemRulesNotDecided,
  };
}

function findingJson(finding: Finding): object {
  const { rule, verdict, severity, path, line, column, remedy, fingerprint, blocking, fix, status } = finding;
  return {
    rule,
    verdict,
    class: finding.class,
    severity,
    tier: TIER_NAMES[finding.tier],
    "system-blind": finding.systemBlind,
    path,
    line,
    column,
    "end-line": finding.endLine,
    "end-column": finding.endColumn,
    violation: placed(finding, finding.violation),
    remedy,
    fingerprint,
    blocking,
    fix,
    status,
  };
}

function unjudgeableJson({ rule, reason, violation, remedy, at }: Unjudgeable): object {
  return {
    rule,
    verdict: "UNJUDGEABLE",
    reason,
    path: at?.path,
    line: at?.line,
    violation: placed(at, violation),
    remedy,
  };
}

function exceptionJson({ finding: { rule, path, line }, reason }: Exception): object {
  return { rule, path, line, reason };
}

function sideJson({
  commit,
  verdict,
  level,
  findingsByRule,
  unjudgeable,
  registryDigest,
  policyDigest,
}: SideSummary): object {
  return {
    commit,
    verdict,
    level,
    "findings-by-rule": findingsByRule,
    unjudgeable,
    "registry-digest": registryDigest,
    "policy-digest": policyDigest,
  };
}

function deltaJson(delta: Delta, findings: readonly Finding[]): object {
  const count = (wanted: string): number => findings.filter(({ status }) => status === wanted).length;
  return {
    base: sideJson(delta.base),
    head: sideJson(delta.head),
    "in-scope": delta.inScope,
    counts: {
      new: count("new"),
      worsened: count("worsened"),
      existing: count("existing"),
      fixed: delta.fixed.length,
      unverified: delta.unverified.length,
    },
    files: delta.files,
    fixed: delta.fixed.map(findingJson),
    unverified: delta.unverified.map(findingJson),
    "became-unjudgeable": delta.becameUnjudgeable.map(unjudgeableJson),
    "became-judgeable": delta.becameJudgeable.map(unjudgeableJson),
    tokens: delta.tokens,
    "added-exceptions": delta.addedExceptions.map(exceptionJson),
    policy: delta.policy && { ...delta.policy, hidden: delta.policy.hidden.map(findingJson) },
  };
}
