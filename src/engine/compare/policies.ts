import { unique } from "../../model/collections.ts";
import { RunError } from "../../model/errors.ts";
import type { Finding } from "../../model/finding.ts";
import type { PolicyChange } from "../../model/report.ts";
import type { Level } from "../../model/verdict.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Changes } from "../../tree/changes.ts";
import type { Disk } from "../../tree/disk.ts";
import { nameOf } from "../../tree/paths.ts";
import type { Tree } from "../../tree/tree.ts";
import type { Judgement } from "../judge/judge.ts";
import { CONFIG_PATHS } from "../policy/config-names.ts";
import { loadPolicy, type Policy, type PolicyRequest } from "../policy/policy.ts";
import { PolicyFiles } from "../policy/policy-files.ts";
import { claimIn } from "../run.ts";

export interface Policies {
  /** Each side's own, where it loads. */
  readonly base: Policy | undefined;
  readonly head: Policy | undefined;
  /** The one that judges both sides. */
  readonly applied: Policy;
  /** Why the head's policy is of no use, when the base's is. */
  readonly headError: string | null;
}

/** The base's policy judges the change, so that it cannot excuse itself. The head's is the fallback. */
export async function policiesOf(
  trees: { base: Tree; head: Tree },
  request: PolicyRequest,
  disk: Disk,
  prefer: "base" | "head",
): Promise<Policies> {
  const attempt = (own: Tree, other: Tree): Promise<Policy | RunError> =>
    loadPolicy(new PolicyFiles(own, disk, other), request).catch((error: unknown) => {
      if (error instanceof RunError) return error;
      throw error;
    });
  const [atBase, atHead] = [await attempt(trees.base, trees.head), await attempt(trees.head, trees.base)];
  const base = atBase instanceof RunError ? undefined : atBase;
  if (prefer === "head" || !base || base.stamp.refused) {
    if (atHead instanceof RunError) throw atHead;
    return { base, head: atHead, applied: atHead, headError: null };
  }
  if (atHead instanceof RunError) return { base, head: undefined, applied: base, headError: atHead.message };
  return { base, head: atHead, applied: base, headError: atHead.stamp.refused ?? null };
}

export function differ({ base, head }: Policies): boolean {
  const essence = (policy: Policy | undefined): string => JSON.stringify([policy?.digest, policy?.settings]);
  return essence(base) !== essence(head);
}

/** The policy files that the change touched. */
export function editedFiles({ base, head }: Policies, { changed, removed }: Changes): string[] {
  const known = new Set([...(base?.files ?? []), ...(head?.files ?? []), ...CONFIG_PATHS]);
  const attributesDiffer =
    JSON.stringify(base?.settings.scope.attributes) !== JSON.stringify(head?.settings.scope.attributes);
  const touched = unique([...changed.keys(), ...removed]);
  return touched.filter(
    (path) => known.has(path) || (head !== undefined && attributesDiffer && nameOf(path) === ".gitattributes"),
  );
}

/** The findings, with their statuses, that the proposed policy drops or stops from blocking. */
export function hiddenBy(proposed: Judgement, applied: Judgement, findings: readonly Finding[]): Finding[] {
  const kept = new Map(proposed.allFindings.map((finding) => [finding.fingerprint, finding]));
  const hidden = applied.allFindings.filter(
    ({ fingerprint, blocking }) => !kept.has(fingerprint) || (blocking && !kept.get(fingerprint)?.blocking),
  );
  const fingerprints = new Set(hidden.map(({ fingerprint }) => fingerprint));
  return findings.filter(({ fingerprint }) => fingerprints.has(fingerprint));
}

export interface Claims {
  /** What each side claims for itself. */
  readonly base: Level | undefined;
  readonly head: Level | undefined;
  /** What each side is held to. */
  readonly heldAtBase: Level | undefined;
  readonly heldAtHead: Level | undefined;
  readonly lowered: PolicyChange["lowered"];
}

/** A change is held to the higher of the two claims: it must earn one that it raises, and cannot drop one to pass. */
export function claimsOf(
  policies: Policies,
  baseAnalysis: Analysis,
  headAnalysis: Analysis,
  prefer: "base" | "head",
): Claims {
  const base = (policies.base ?? policies.applied).level ?? claimIn(baseAnalysis, policies.applied);
  const head = (policies.head ?? policies.applied).level ?? claimIn(headAnalysis, policies.applied);
  const lowered = base && base > (head ?? "") ? { from: base, to: head ?? null } : null;
  if (prefer === "head")
    return { base, head, heldAtBase: base && head && (lowered ? head : base), heldAtHead: head, lowered };
  return { base, head, heldAtBase: base, heldAtHead: lowered ? base : head, lowered };
}
