import { groupBy } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import { introduced, type Report, type SideSummary } from "../../model/report.ts";
import { verdictOf } from "../judge/judge.ts";

const NOTE = "only what this change did is listed and counted";

/** The report of a change with nothing in it of what the change left as it was. The gate and the exit code stay. */
export function newOnly(report: Report): Report {
  const { delta, gate } = report;
  if (!delta || !gate) return report;
  const findings = introduced(report);
  const unjudgeable = delta.becameUnjudgeable;
  const changed = new Set(delta.files.map(({ path }) => path));
  const named = new Set([...findings, ...delta.fixed, ...delta.unverified, ...unjudgeable].map(({ rule }) => rule));
  const verdict = verdictOf(findings, gate.passed && unjudgeable.length === 0);
  const counted = (side: SideSummary, own: readonly Finding[], undecided: number): SideSummary => ({
    ...side,
    verdict: verdictOf(own, undecided === 0),
    findingsByRule: Object.fromEntries([...groupBy(own, ({ rule }) => rule)].map(([id, all]) => [id, all.length])),
    unjudgeable: undecided,
  });
  return {
    ...report,
    rules: report.rules.filter(({ id }) => named.has(id)),
    capability: report.capability.filter(({ rule }) => named.has(rule)),
    coverage: report.coverage.filter(({ path }) => changed.has(path)),
    tokenSources: report.tokenSources.filter(({ path }) => changed.has(path)),
    findings,
    unjudgeable,
    outOfScope: [],
    waivers: report.waivers.filter(({ path }) => changed.has(path)),
    exceptions: delta.addedExceptions,
    newOnly: true,
    notes: [...report.notes, NOTE],
    verdict,
    delta: {
      ...delta,
      base: counted(delta.base, [...delta.fixed, ...delta.unverified], delta.becameJudgeable.length),
      head: { ...counted(delta.head, findings, unjudgeable.length), verdict },
    },
  };
}
