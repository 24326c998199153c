import type { Judgement } from "../../engine/judge/judge.ts";
import { compareText, groupBy } from "../../model/collections.ts";
import { type DetectorChange, type DetectorSummary, type RuleCount, tellOf } from "../../model/interop.ts";
import type { Report } from "../../model/report.ts";
import { VERSION } from "../../model/version.ts";
import type { Baseline, Imports } from "./impeccable/imports.ts";

/** The head's tells by id, and how they stand to the named baseline, or else to the base. */
export function tellsOf(
  head: Judgement,
  base: Judgement | undefined,
  imports: Imports,
): Pick<Report, "detector" | "detectorChange"> {
  const detector = summaryOf(head, imports);
  const baseline = imports.baseline ?? (base && { detector: summaryOf(base, imports), ownTargets: false });
  if (!baseline || detector.mode === "none") return { detector };
  return { detector, detectorChange: changeOf(baseline, detector, imports.baseline ? "baseline" : "base") };
}

function summaryOf({ policy, analysis, findings }: Judgement, { engine }: Imports): DetectorSummary {
  const ids = findings.flatMap(({ rule }) => tellOf(rule) ?? []).sort(compareText);
  const hasRun = policy.rules.some(({ rule }) => tellOf(rule.id));
  return {
    mode: !hasRun ? "none" : analysis.rendering ? "dom" : "source",
    engine: engine === undefined ? VERSION : `${VERSION}+impeccable${engine && `.${engine}`}`,
    total: ids.length,
    byRule: Object.fromEntries([...groupBy(ids, (id) => id)].map(([id, all]) => [id, all.length])),
  };
}

/** Source and rendered pages show different tells, so only like is compared with like. */
function changeOf(
  { detector, ownTargets }: Baseline,
  now: DetectorSummary,
  against: DetectorChange["against"],
): DetectorChange {
  const unchanged = { against, appeared: [], disappeared: [], ownTargets };
  if (!detector) return { ...unchanged, state: "first-scan", before: null };
  const { byRule: _, ...before } = detector;
  if (detector.mode !== now.mode) return { ...unchanged, state: "modes-differ", before };
  return {
    ...unchanged,
    state: "compared",
    before,
    appeared: onlyIn(now, detector),
    disappeared: onlyIn(detector, now),
  };
}

function onlyIn(one: DetectorSummary, other: DetectorSummary): RuleCount[] {
  const others = new Map(Object.entries(other.byRule));
  return Object.entries(one.byRule)
    .flatMap(([id, count]) => (count > 0 && !others.get(id) ? [{ id, count }] : []))
    .sort((a, b) => b.count - a.count || compareText(a.id, b.id));
}
