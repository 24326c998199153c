import type { Finding, Unjudgeable } from "../model/finding.ts";
import { findingLine, placed, rejectionLine, waiverLine } from "../model/finding-lines.ts";
import {
  type Adoption,
  type Coverage,
  type Delta,
  type InputKind,
  isInspected,
  type LevelResult,
  type RegistryStamp,
  type Report,
  type SideSummary,
  type Waiver,
} from "../model/report.ts";
import { TIER_NAMES } from "../model/verdict.ts";
import { VERSION } from "../model/version.ts";
import { tellChangeJson } from "../packs/slop/section.ts";
import { withWalkSections } from "../packs/walk/section.ts";
import { countsOf } from "./tally.ts";

/** Raised only by a change that a reader of the old form could not follow. */
export const REPORT_SCHEMA = 1;

const TIERS = Object.values(TIER_NAMES);
const ROWS_AT_ONCE = 50;

/** The report with the keys of the PDS reference checker, and ours beside them. */
function toJson(report: Report): Record<string, unknown> {
  const { capability, delta, waivers, rendered } = report;
  const reached = rendered?.pages.some(({ state }) => state !== "failed") ? 4 : 2;
  return {
    schema: REPORT_SCHEMA,
    implements: "PDS/1.0",
    kind: "AUDIT",
    "generated-by": "design-check",
    surface: report.surface,
    registry: registryJson(report.registry),
    "policy-digest": report.policyDigest,
    capability: {
      tiers: TIERS,
      "rules-with-detector": capability.map(({ rule }) => rule).sort(),
      detectors: capability.map((entry) => ({ ...entry, tier: TIER_NAMES[entry.tier] })),
    },
    tiers: {
      requested: TIERS.slice(0, rendered ? 4 : 2),
      executed: TIERS.slice(0, reached),
      unavailable: TIERS.slice(reached),
    },
    inputs: inputsJson(report),
    stack: report.stack,
    "token-sources": report.tokenSources,
    rendered: withWalkSections(report),
    // What `merge` needs to write a whole report again.
    shard: rendered?.shard
      ? {
          commit: report.commit ?? null,
          capability,
          coverage: report.coverage,
          inventory: report.inventory,
          rules: report.rules,
          "out-of-scope": report.outOfScope,
        }
      : undefined,
    "design-summary": report.designSummary,
    contract: report.contract,
    level: report.level && { ...levelJson(report.level), "highest-verifiable": rendered ? "L4" : "L3" },
    findings: new Rows(report.findings, findingLine),
    "findings-detail": new Rows(report.findings, findingJson),
    unjudgeable: new Rows(report.unjudgeable, unjudgeableJson),
    "out-of-scope": report.outOfScope.map(
      ({ rule, surface }) => `${rule} — surface ${surface}, this run targets ${report.surface}`,
    ),
    "waivers-applied": waivers.flatMap((waiver) => Array.from({ length: waiver.findings }, () => waiverLine(waiver))),
    "waiver-errors": waivers.filter(({ state }) => state === "rejected").map(rejectionLine),
    waivers: waivers.map(waiverJson),
    adoption: adoptionJson(report.adoption),
    exceptions: report.exceptions,
    notes: report.notes,
    detector: report.detector ?? { mode: "none", engine: VERSION, total: 0, byRule: {} },
    "detector-change": tellChangeJson(report.detectorChange),
    counts: countsOf(report),
    verdict: report.verdict,
    "new-only": report.newOnly,
    delta: delta && deltaJson(delta, report.findings),
    gate: report.gate,
    exit: report.exit,
  };
}

export function renderJson(report: Report): string {
  return [...jsonPieces(report)].join("");
}

/** The JSON in pieces of modest size. */
export function* jsonPieces(report: Report): Generator<string> {
  let separator = "{";
  for (const [key, value] of Object.entries(toJson(report))) {
    if (value === undefined) continue;
    yield `${separator}\n  ${JSON.stringify(key)}: `;
    yield* value instanceof Rows ? value.pieces() : [nested(value)];
    separator = ",";
  }
  yield "\n}\n";
}

/** As it is indented under a key of the report. */
function nested(value: unknown): string {
  return JSON.stringify([value], null, 2).slice("[\n  ".length, -"\n]".length);
}

/** A list that may be long, whose items are made as they are written. */
class Rows<T> {
  readonly #items: readonly T[];
  readonly #toRow: (item: T) => unknown;

  constructor(items: readonly T[], toRow: (item: T) => unknown) {
    this.#items = items;
    this.#toRow = toRow;
  }

  *pieces(): Generator<string> {
    for (let from = 0; from < this.#items.length; from += ROWS_AT_ONCE) {
      const rows = nested(this.#items.slice(from, from + ROWS_AT_ONCE).map(this.#toRow));
      yield (from === 0 ? "[" : ",") + rows.slice("[".length, -"\n  ]".length);
    }
    yield this.#items.length === 0 ? "[]" : "\n  ]";
  }
}

function registryJson({ declaredWithoutRecord, ...stamp }: RegistryStamp): object {
  return { ...stamp, "declared-without-record": declaredWithoutRecord };
}

function inputsJson({ coverage, findings }: Report): object {
  const brokenBy = (rule: string): string[] =>
    findings
      .filter((finding) => finding.rule === rule)
      .map(({ path, line, violation }) => `${path} (line ${line}: ${violation})`);
  const read = (kind: InputKind): string[] =>
    coverage.filter((file) => file.kind === kind && isInspected(file)).map(({ path }) => path);
  const explained = (files: readonly Coverage[]): string[] =>
    files.map(({ path, reason, line }) => `${path} (${line ? `line ${line}: ` : ""}${reason})`);
  return {
    artifacts: read("artifacts"),
    tokens: read("tokens"),
    styles: read("styles"),
    markup: read("markup"),
    designs: read("designs"),
    records: read("records"),
    "not-inspected": explained(coverage.filter((file) => !isInspected(file))),
    unparsable: brokenBy("pds-check:l1-frontmatter-parses"),
    unreadable: explained(coverage.filter(({ state }) => state === "unreadable")),
    "partly-read": explained(coverage.filter(({ state }) => state === "partial")),
    "invalid-kind": brokenBy("pds-check:l1-artifact-kind"),
  };
}

function levelJson({ claimed, verified, obligations, recusalNotAnchored, systemRulesNotDecided }: LevelResult): object {
  return {
    claimed,
    verified,
    obligations,
    unmet: obligations.filter(({ result }) => result !== "met").map(({ obligation }) => obligation),
    "recusal-not-anchored": recusalNotAnchored,
    "system-rules-not-decided": systemRulesNotDecided,
  };
}

function findingJson(finding: Finding): object {
  const { rule, verdict, severity, path, line, column, remedy, fingerprint, blocking, fix, status } = finding;
  const { seen, anchor, subject, measure } = finding;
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
    cause: finding.cause,
    fingerprint,
    blocking,
    fix,
    status,
    // With what a later run needs to tell it from another finding.
    rendered: seen && { ...seen, anchor, subject, measure },
  };
}

function unjudgeableJson({ rule, reason, violation, remedy, cause, at }: Unjudgeable): object {
  return {
    rule,
    verdict: "UNJUDGEABLE",
    reason,
    path: at?.path,
    line: at?.line,
    violation: placed(at, violation),
    remedy,
    cause,
  };
}

function waiverJson({ grantedBy, counterSignedBy, daysLeft, ...rest }: Waiver): object {
  return { ...rest, "granted-by": grantedBy, "counter-signed-by": counterSignedBy, "days-left": daysLeft };
}

function adoptionJson({ throughTokens, literal }: Adoption): object {
  return { "through-tokens": throughTokens, literal };
}

function sideJson({
  commit,
  verdict,
  level,
  findingsByRule,
  unjudgeable,
  registryDigest,
  policyDigest,
  adoption,
}: SideSummary): object {
  return {
    commit,
    verdict,
    level,
    "findings-by-rule": findingsByRule,
    unjudgeable,
    "registry-digest": registryDigest,
    "policy-digest": policyDigest,
    adoption: adoptionJson(adoption),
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
    obligations: delta.obligations,
    tokens: delta.tokens,
    designs: delta.designs,
    "added-exceptions": delta.addedExceptions,
    policy: delta.policy && { ...delta.policy, hidden: delta.policy.hidden.map(findingJson) },
  };
}
