import { groupBy } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";

/** The most specific diagnosis first. */
const PRIORITY: readonly string[] = [
  "pen:corrupted-reference",
  "pen:undeclared-reference",
  "pen:raw-value",
  "scale:off-scale",
  "pen:reuse-candidate",
];

/**
 * Leaves one finding for each property of a Pencil file. It runs after base and head are matched, so what a fix
 * uncovers is known to be old. An old finding never hides a new one, and what hides a blocking one blocks for it.
 */
export function byPriority(findings: readonly Finding[]): Finding[] {
  const rank = ({ rule }: Finding): number => PRIORITY.indexOf(rule);
  const rivals = findings.filter((finding) => rank(finding) !== -1 && /\.pen$/i.test(finding.path ?? ""));
  const outcome = new Map<Finding, Finding | undefined>();
  for (const group of groupBy(rivals, ({ path, line, column }) => `${path}\0${line}\0${column}`).values()) {
    if (group.length === 1) continue;
    const fresh = group.filter(({ status }) => status !== "existing");
    const winner = (fresh.length > 0 ? fresh : group).reduce((a, b) => (rank(b) < rank(a) ? b : a));
    const blocker = winner.blocking ? undefined : group.find(({ blocking }) => blocking);
    for (const finding of group) outcome.set(finding, undefined);
    outcome.set(winner, blocker ? standingFor(blocker, winner) : winner);
  }
  if (outcome.size === 0) return [...findings];
  return findings.flatMap((finding) => (outcome.has(finding) ? (outcome.get(finding) ?? []) : finding));
}

function standingFor({ rule, verdict, severity }: Finding, winner: Finding): Finding {
  const violation = rule === winner.rule ? winner.violation : `${winner.violation}, and the property is off the scale`;
  return { ...winner, verdict, severity, violation, blocking: true };
}

/** Of the base's findings that are gone, those that a reader of the base was shown. */
export function shownAmong(gone: readonly Finding[], base: readonly Finding[]): Finding[] {
  const shown = new Set(gone.length > 0 ? byPriority(base).map(({ fingerprint }) => fingerprint) : []);
  return gone.filter(({ fingerprint }) => shown.has(fingerprint));
}
