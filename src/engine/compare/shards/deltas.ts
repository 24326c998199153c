import { groupBy } from "../../../model/collections.ts";
import type { Finding, Unjudgeable } from "../../../model/finding.ts";
import type { Delta, Report, SideSummary } from "../../../model/report.ts";

import { causeOf, distinct, joinFindings } from "./findings.ts";

export function joinDeltas(
  first: Delta,
  deltas: readonly Delta[],
  head: Pick<Report, "findings" | "unjudgeable" | "level" | "verdict">,
  gaps: readonly Unjudgeable[],
): Delta {
  const standing = new Set(head.findings.map(causeOf));
  const gone = (findings: readonly Finding[]): Finding[] =>
    joinFindings(findings).filter((finding) => !standing.has(causeOf(finding)));
  const left = gone(deltas.flatMap((delta) => delta.fixed));
  // It may still be on a page of the shard that is missing.
  const unverified = gone([
    ...deltas.flatMap((delta) => delta.unverified),
    ...left.filter(({ seen }) => seen && gaps.length > 0),
  ]);
  const fixed = left.filter((finding) => !unverified.some((each) => causeOf(each) === causeOf(finding)));
  const counts = (findings: readonly Finding[]): Record<string, number> =>
    Object.fromEntries([...groupBy(findings, ({ rule }) => rule)].map(([rule, list]) => [rule, list.length]));
  const before = [...head.findings.filter(({ status }) => status && status !== "new"), ...fixed, ...unverified];
  const renderedRules = new Set(before.filter(({ seen }) => seen).map(({ rule }) => rule));
  const levelOf = (side: "base" | "head"): SideSummary["level"] =>
    first[side].level && {
      ...first[side].level,
      verified:
        gaps.length === 0 && deltas.every((delta) => delta[side].level?.verified) ? first[side].level.claimed : null,
    };
  const unmet = new Set(
    head.level?.obligations.filter(({ result }) => result !== "met").map(({ obligation }) => obligation),
  );
  return {
    ...first,
    base: {
      ...first.base,
      level: levelOf("base"),
      findingsByRule: { ...first.base.findingsByRule, ...counts(before.filter(({ rule }) => renderedRules.has(rule))) },
    },
    head: {
      ...first.head,
      level: levelOf("head"),
      verdict: head.verdict,
      findingsByRule: counts(head.findings.filter(({ status }) => status)),
      unjudgeable: head.unjudgeable.length,
    },
    inScope: gaps.length > 0 || deltas.some(({ inScope }) => inScope),
    fixed,
    unverified,
    becameUnjudgeable: distinct([...deltas.flatMap((delta) => delta.becameUnjudgeable), ...gaps]),
    becameJudgeable: distinct(deltas.flatMap((delta) => delta.becameJudgeable)),
    obligations: distinct(deltas.flatMap((delta) => delta.obligations)).filter(
      ({ obligation, result }) => result !== "met" || !unmet.has(obligation),
    ),
  };
}
