import { groupBy } from "../../model/collections.ts";
import type { Unjudgeable } from "../../model/finding.ts";
import type { ChangedFile, Coverage, Delta, Obligation, PolicyChange, SideSummary } from "../../model/report.ts";
import type { Level } from "../../model/verdict.ts";
import { adoptionOf } from "../../semantic/tokens/adoption.ts";
import type { Judgement } from "../judge/judge.ts";
import { toException } from "../judge/report.ts";
import type { Policy } from "../policy/policy.ts";
import { match } from "./match.ts";
import { coverageAt, type Sides } from "./sides.ts";
import type { Statuses } from "./statuses.ts";
import { tokenChanges } from "./token-changes.ts";

/** What a side is, apart from how it was judged. */
export interface SideOrigin {
  readonly commit: string | null;
  /** Its own policy, where that loads. */
  readonly policy: Policy | undefined;
  readonly claim: Level | undefined;
}

export function deltaOf(
  sides: Sides,
  statuses: Statuses,
  origins: { base: SideOrigin; head: SideOrigin },
  policy: PolicyChange | null,
): Delta {
  const { base, head, changes } = sides;
  const files = [...changes.changed.values()].flatMap((change): ChangedFile[] => {
    const coverage = coverageAt(head, change.path);
    return coverage ? [{ ...coverage, ...change }] : [];
  });
  const formerly = [...changes.removed, ...files.map(({ path, from }) => from ?? path)].map((path) =>
    coverageAt(base, path),
  );
  const { becameUnjudgeable, becameJudgeable } = unjudgeableChanges(sides);
  const excusedBefore = match(base.exceptions, head.exceptions, sides);
  const hasEffect =
    statuses.findings.some(({ status }) => status !== "existing") ||
    [statuses.fixed, statuses.unverified, becameUnjudgeable, becameJudgeable].some((list) => list.length > 0);
  return {
    base: summaryOf(base, origins.base),
    // What has no baseline is not set against a zero.
    head: summaryOf({ ...head, findings: statuses.findings.filter(({ status }) => status) }, origins.head),
    inScope: hasEffect || policy !== null || [...files, ...formerly].some(isInScope),
    files,
    fixed: statuses.fixed,
    unverified: statuses.unverified,
    becameUnjudgeable,
    becameJudgeable,
    obligations: changedObligations(base, head),
    tokens: tokenChanges(base.analysis, head.analysis),
    addedExceptions: head.exceptions.filter((exception) => !excusedBefore.has(exception)).map(toException),
    policy,
  };
}

function changedObligations(base: Judgement, head: Judgement): Obligation[] {
  // A base that was not rendered neither met L4 nor broke it.
  const wasRendered = base.analysis.rendering?.pages.length !== 0;
  const known = base.level?.obligations.filter(({ level }) => wasRendered || level !== "L4");
  const wasMet = new Map(known?.map(({ obligation, result }) => [obligation, result === "met"]));
  return (head.level?.obligations ?? []).filter(
    ({ obligation, result }) => wasMet.get(obligation) === (result !== "met"),
  );
}

function isInScope(file: Coverage | undefined): boolean {
  return file !== undefined && file.state !== "unrelated" && file.state !== "skipped";
}

function summaryOf(
  { analysis, verdict, level, findings, unjudgeable }: Judgement,
  { commit, policy, claim }: SideOrigin,
): SideSummary {
  const isVerified =
    claim &&
    level &&
    level.claimed >= claim &&
    level.obligations.every((each) => each.level > claim || each.result === "met");
  return {
    commit,
    verdict,
    level: claim ? { claimed: claim, verified: isVerified ? claim : null } : null,
    adoption: adoptionOf(analysis),
    findingsByRule: Object.fromEntries(
      [...groupBy(findings, ({ rule }) => rule)].map(([rule, list]) => [rule, list.length]),
    ),
    unjudgeable: unjudgeable.length,
    registryDigest: policy?.stamp.digest ?? null,
    policyDigest: policy?.digest ?? null,
  };
}

function unjudgeableChanges(sides: Sides): { becameUnjudgeable: Unjudgeable[]; becameJudgeable: Unjudgeable[] } {
  const { base, head } = sides;
  const placesOf = ({ unjudgeable }: Judgement) => unjudgeable.flatMap(({ at }) => at ?? []);
  // An entry about a whole file stays with that file, and cannot move to another.
  const isWholeFile = ({ at }: Unjudgeable): boolean => at?.anchor === "";
  const fileKey = ({ rule, reason }: Unjudgeable, path: string | null): string => `${rule}\0${reason}\0${path}`;
  const baseFiles = new Set(
    base.unjudgeable.filter(isWholeFile).map((entry) => fileKey(entry, sides.headPath(entry.at?.path ?? null))),
  );
  const headFiles = new Set(
    head.unjudgeable.filter(isWholeFile).map((entry) => fileKey(entry, entry.at?.path ?? null)),
  );
  const pairs = match(placesOf(base), placesOf(head), sides);
  const kept = new Set(pairs.values());
  return {
    becameUnjudgeable: head.unjudgeable.filter((entry) => {
      if (!entry.at) return !sides.undecided(base).has(entry.rule);
      return isWholeFile(entry) ? !baseFiles.has(fileKey(entry, entry.at.path)) : !pairs.has(entry.at);
    }),
    becameJudgeable: base.unjudgeable.filter((entry) => {
      if (!entry.at)
        return entry.reason === "obligation" ? !sides.undecided(head).has(entry.rule) : head.decided.has(entry.rule);
      return isWholeFile(entry) ? !headFiles.has(fileKey(entry, sides.headPath(entry.at.path))) : !kept.has(entry.at);
    }),
  };
}
