import { groupBy } from "../../model/collections.ts";
import { holdsStyles } from "../../model/facts.ts";
import type { Finding } from "../../model/finding.ts";
import { code, plural } from "../../model/message.ts";
import type { Delta, Gate, GateReason } from "../../model/report.ts";
import type { Judgement } from "../judge/judge.ts";
import { type Baseline, pageReasons } from "./baseline.ts";
import { coverageAt } from "./sides.ts";

export interface GateEvidence {
  readonly base: Judgement;
  readonly head: Judgement;
  /** The head's findings, with their statuses. */
  readonly findings: readonly Finding[];
  readonly delta: Delta;
  readonly baseline: Baseline;
}

/** Whether the change should stop. This is the only place that decides it. */
export function gateOf({ base, head, findings, delta, baseline }: GateEvidence): Gate {
  const reasons: GateReason[] = [];
  const { refused } = head.policy.stamp;
  if (refused) reasons.push({ kind: "refused", message: refused });
  else if (head.decided.size === 0 && !head.level && !hasStylesElsewhere(head)) {
    reasons.push({
      kind: "nothing-judged",
      message: "nothing could be judged: no stylesheet, markup, token document or artifact is in scope",
    });
  }
  if (delta.policy?.error)
    reasons.push({
      kind: "policy",
      message: `the policy that this change leaves does not load: ${delta.policy.error}`,
    });
  reasons.push(...findingReasons(findings));
  for (const { path, line, state, change, reason, from } of delta.files) {
    const isWaived = base.mayBeUnreadable.includes(from ?? path);
    if (state === "unreadable" && change !== "renamed" && !isWaived && !isOldFault(base, head, from ?? path, path))
      reasons.push({ kind: "unreadable", message: `it cannot be read: ${reason}`, path, line });
  }
  reasons.push(
    ...lostEvidence(base, head),
    ...pageReasons(base, head, baseline),
    ...brokenObligations(delta),
    ...unearnedClaim(delta),
  );
  return { passed: reasons.length === 0, reasons };
}

/** A hook names the files that changed, and those may all be prose. */
function hasStylesElsewhere({ analysis }: Judgement): boolean {
  return analysis.files.some(({ role, facts }) => role === "context" && holdsStyles(facts));
}

/** Whether the file has no fault that it did not have before. */
function isOldFault(base: Judgement, head: Judgement, from: string, path: string): boolean {
  const faultsOf = (side: Judgement, at: string): Map<string, string[]> => {
    const { state, reason = "" } = coverageAt(side, at) ?? {};
    const problems = side.analysis.byPath.get(at)?.facts.problems.map((problem) => problem.reason) ?? [];
    return groupBy(state !== "unreadable" ? [] : problems.length > 0 ? problems : [reason], String);
  };
  const before = faultsOf(base, from);
  return [...faultsOf(head, path)].every(([reason, { length }]) => length <= (before.get(reason)?.length ?? 0));
}

export function findingReasons(findings: readonly Finding[]): GateReason[] {
  const blocking = findings.filter((finding) => finding.blocking);
  const made = blocking.filter(({ status }) => status).length;
  const counts = [
    [made, "that this change made or worsened"],
    [blocking.length - made, "on pages that have no baseline"],
  ] as const;
  return counts.flatMap(([count, which]) =>
    count > 0 ? [{ kind: "findings", message: `${plural(count, "finding")} ${which}` }] : [],
  );
}

/** A rule that can block, was decided at base, and still has files to speak of, but can no longer be decided. */
function lostEvidence(base: Judgement, head: Judgement): GateReason[] {
  const undecided = head.unjudgeable.filter(({ at }) => !at);
  return head.policy.rules.flatMap(({ rule, binding }): GateReason[] => {
    const lost = base.decided.has(rule.id) && undecided.find((entry) => entry.rule === rule.id);
    if (!lost) return [];
    const hasSubjects = head.analysis.coverage.some(
      ({ kind, state }) => state !== "skipped" && kind && binding?.detector.inputs.includes(kind),
    );
    const canBlock = rule.class !== "slop" && rule.severity >= head.policy.blockAt;
    return canBlock && hasSubjects
      ? [{ kind: "lost-evidence", message: `${code(rule.id)} can no longer be judged: ${lost.violation}` }]
      : [];
  });
}

function brokenObligations({ obligations }: Delta): GateReason[] {
  return obligations
    .filter(({ result }) => result !== "met")
    .map(({ obligation, level, owed }) => ({
      kind: "level",
      message: `the ${level} obligation ${code(obligation)} is no longer met: ${owed}`,
    }));
}

/** A claim that the change makes or raises, and that the run has no evidence for, is not a pass (PDS §9 rule 3). */
function unearnedClaim({ base, head }: Delta): GateReason[] {
  const isRaised = head.level && head.level.claimed > (base.level?.claimed ?? "");
  return isRaised && !head.level.verified
    ? [{ kind: "level", message: `this change claims ${head.level.claimed}, which is not verified` }]
    : [];
}
