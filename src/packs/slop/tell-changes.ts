import { compareText, groupBy } from "../../model/collections.ts";
import type { DetectorChange, DetectorSummary, RuleCount } from "../../model/interop.ts";
import type { Report } from "../../model/report.ts";
import { VERSION } from "../../model/version.ts";
import type { JudgedSides } from "../hooks.ts";
import { tellOf } from "./ids.ts";
import { attachedImports, type Baseline } from "./impeccable/imports.ts";

/** The head's tells by id, and how they stand to the named baseline, or else to the base. */
export function tellsOf({ head, base }: JudgedSides): Pick<Report, "detector" | "detectorChange"> {
  const detector = summaryOf(head);
  const named = attachedImports.of(head.analysis)?.baseline;
  const baseline = named ?? (base && { detector: summaryOf(base), ownTargets: false });
  if (!baseline) return { detector };
  return { detector, detectorChange: changeOf(baseline, detector, named ? "baseline" : "base") };
}

function summaryOf({ analysis, findings }: JudgedSides["head"]): DetectorSummary {
  const ids = findings.flatMap(({ rule }) => tellOf(rule) ?? []).sort(compareText);
  const engine = attachedImports.of(analysis)?.engine;
  return {
    mode: analysis.rendering ? "dom" : "source",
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
