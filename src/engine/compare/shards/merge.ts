import { unique } from "../../../model/collections.ts";
import { RunError } from "../../../model/errors.ts";
import type { Finding, Unjudgeable } from "../../../model/finding.ts";
import { code, listOf } from "../../../model/message.ts";
import type { LevelResult, Obligation, RenderedSummary, Report } from "../../../model/report.ts";
import { EXIT } from "../../../model/verdict.ts";
import { CATALOG } from "../../../packs/catalog.generated.ts";
import { verdictOf } from "../../judge/judge.ts";
import { findingReasons } from "../gate.ts";

import { joinDeltas } from "./deltas.ts";
import { causeOf, distinct, joinFindings } from "./findings.ts";

export interface Shard {
  /** Of its file, for messages. */
  readonly name: string;
  readonly report: Report;
}

const RESULTS: readonly Obligation["result"][] = ["failed", "unverified", "met"];

/** One report from those of a run's shards. Each judged all of the source, and its own share of the pages. */
export function mergeShards(shards: readonly Shard[]): Report {
  const { first, rendered, missing } = assertOneRun(shards);
  const reports = shards.map(({ report }) => report);
  const gaps = missing.length === 0 ? [] : [missingEntry(missing)];
  const earlier = joinFindings(reports.flatMap(({ delta }) => [...(delta?.fixed ?? []), ...(delta?.unverified ?? [])]));
  const wasThere = new Set(earlier.map(causeOf));
  // A cause that left one shard's pages and showed on another's has only moved.
  const findings = joinFindings(reports.flatMap((report) => report.findings)).map(
    (finding): Finding =>
      finding.seen && wasThere.has(causeOf(finding)) ? { ...finding, status: "existing", blocking: false } : finding,
  );
  const unjudgeable = distinct([...reports.flatMap((report) => report.unjudgeable), ...gaps]);
  const level = joinLevels(
    reports.flatMap((report) => report.level ?? []),
    missing.length > 0,
  );
  const pages = reports.flatMap((report) => report.rendered?.pages ?? []).sort((a, b) => (a.name < b.name ? -1 : 1));
  // A shard cannot verify L4 by itself, and that alone is no reason to withhold a pass.
  const isComplete =
    missing.length === 0 &&
    level?.verified !== null &&
    pages.every(({ state }) => state === "judged") &&
    (level?.claimed === "L4"
      ? !first.coverage.some(({ state }) => /unreadable|partial/.test(state))
      : reports.every(({ verdict }) => verdict !== "UNJUDGEABLE"));
  const verdict = verdictOf(findings, isComplete);
  const others = reports.flatMap(({ gate }) => gate?.reasons ?? []).filter(({ kind }) => kind !== "findings");
  const reasons = distinct([
    ...gaps.map(({ violation: message }) => ({ kind: "lost-evidence" as const, message })),
    ...findingReasons(findings),
    ...others,
  ]);
  const gate = first.gate && { passed: reasons.length === 0, reasons };
  const baselines = reports.flatMap((report) => report.rendered?.baseline ?? []);
  const baseline = baselines[0] && {
    kind: (baselines.find(({ kind }) => kind !== "none") ?? baselines[0]).kind,
    notes: unique(baselines.flatMap(({ notes }) => notes)),
  };
  const merged = { ...first, findings, unjudgeable, level, verdict, gate };
  const passes = gate ? gate.passed : verdict === "PASS";
  return {
    ...merged,
    ...Object.assign({}, ...CATALOG.map(({ pack }) => pack.section?.merge?.(reports, findings))),
    rendered: {
      ...rendered,
      browser: reports.find((each) => each.rendered?.browser)?.rendered?.browser ?? null,
      pages,
      shard: null,
      baseline: baseline ?? null,
    },
    delta:
      first.delta &&
      joinDeltas(
        first.delta,
        reports.flatMap(({ delta }) => delta ?? []),
        merged,
        gaps,
      ),
    exit: first.registry.refused
      ? EXIT.refused
      : passes
        ? EXIT.pass
        : !gate && verdict === "UNJUDGEABLE"
          ? EXIT.unjudgeable
          : EXIT.findings,
  };
}

function assertOneRun(shards: readonly Shard[]): { first: Report; rendered: RenderedSummary; missing: number[] } {
  const runOf = ({ commit, delta, policyDigest, rendered }: Report): Record<string, unknown> => ({
    commits: `${commit} ${delta?.base.commit}`,
    policies: policyDigest,
    "numbers of shards": rendered?.shard?.count,
    pages: rendered?.shard?.pages,
  });
  const [first] = shards;
  const seen = new Map<number, string>();
  for (const { name, report } of shards) {
    const { index } = report.rendered?.shard ?? {};
    if (!first || index === undefined)
      throw new RunError(`${code(name)} is not the report of a shard; make it with ${code("--shard")}`);
    const differing = Object.entries(runOf(report)).find(([key, value]) => runOf(first.report)[key] !== value);
    if (differing)
      throw new RunError(
        `${code(first.name)} and ${code(name)} are not shards of one run: their ${differing[0]} differ`,
      );
    if (seen.has(index)) throw new RunError(`${code(seen.get(index) ?? "")} and ${code(name)} are both shard ${index}`);
    seen.set(index, name);
  }
  const rendered = first?.report.rendered;
  if (!first || !rendered) throw new RunError("there is no shard's report to merge");
  const all = Array.from({ length: rendered.shard?.count ?? 0 }, (_, at) => at + 1);
  return { first: first.report, rendered, missing: all.filter((index) => !seen.has(index)) };
}

function missingEntry(missing: readonly number[]): Unjudgeable {
  return {
    rule: "design-check:not-rendered",
    reason: "not-rendered",
    violation: `there is no report of shard ${listOf(missing.map(String), "or")}, so some pages were not judged`,
    remedy: "run that shard again, and merge its report too",
  };
}

function joinLevels(levels: readonly LevelResult[], isIncomplete: boolean): LevelResult | null {
  const [first] = levels;
  if (!first) return null;
  const obligations = first.obligations.map((owed, at): Obligation => {
    const results = [
      ...levels.map((level) => level.obligations[at]?.result),
      isIncomplete && owed.level === "L4" && "unverified",
    ];
    return { ...owed, result: RESULTS.find((result) => results.includes(result)) ?? "unverified" };
  });
  return {
    ...first,
    obligations,
    verified: obligations.every(({ result }) => result === "met") ? first.claimed : null,
  };
}
