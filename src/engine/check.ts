import type { RenderRequest } from "../browser/pages.ts";
import { renderSides } from "../browser/sides.ts";
import { RunError } from "../model/errors.ts";
import type { Finding } from "../model/finding.ts";
import type { PolicyChange, Report } from "../model/report.ts";
import { EXIT } from "../model/verdict.ts";
import { claimedLevel, designRunOf } from "../packs/pds/design-run.ts";
import { recordsAdder } from "../packs/records/model/adder.ts";
import { importsFor } from "../packs/slop/impeccable/imports.ts";
import { tellsOf } from "../packs/slop/tell-changes.ts";
import type { Analysis } from "../semantic/analysis.ts";
import { analysisOf } from "../semantic/analysis.ts";
import { withLongChains } from "../semantic/long-chains.ts";
import { changesBetween, type TextOf } from "../tree/changes.ts";
import { type Disk, NO_DISK } from "../tree/disk.ts";
import type { Tree } from "../tree/tree.ts";
import type { Resources } from "../workspace/cache/resources.ts";
import { FactStore } from "../workspace/fact-store.ts";
import { loadProject } from "../workspace/load.ts";
import { baselineOf, withBaseline } from "./compare/baseline.ts";
import { deltaOf } from "./compare/delta.ts";
import { gateOf } from "./compare/gate.ts";
import { claimsOf, differ, editedFiles, hiddenBy, type Policies, policiesOf } from "./compare/policies.ts";
import { Sides } from "./compare/sides.ts";
import { statusesOf } from "./compare/statuses.ts";
import { widenings } from "./compare/widening.ts";
import { type Judgement, judge } from "./judge/judge.ts";
import { reportOf } from "./judge/report.ts";
import { GITHUB_ID } from "./judge/roster.ts";
import { waiverFileOf } from "./judge/waiver-file.ts";
import type { Approvals } from "./judge/waiver-validity.ts";
import { namesPages, rendersPages } from "./policy/pages.ts";
import { claiming, loadPolicy, type Policy, type PolicyRequest } from "./policy/policy.ts";
import { PolicyFiles } from "./policy/policy-files.ts";

export interface CheckRequest {
  readonly head: Tree;
  /** With a base, the report has a delta and a gate. */
  readonly base?: Tree | undefined;
  readonly policy: PolicyRequest;
  /** One clock for both sides. */
  readonly now: Date;
  readonly disk?: Disk | undefined;
  /** `head` lets a change be judged by the policy that it brings. */
  readonly policyFrom?: "base" | "head" | undefined;
  /** With no base, take the level claim from the contract too, as a change always does. */
  readonly claimFromContract?: boolean | undefined;
  /** Asked only when the change adds a waiver that a GitHub account signs. `granted` takes every one as approved. */
  readonly approvals?: (() => Promise<Approvals | undefined>) | "granted" | undefined;
  readonly render?: RenderRequest | undefined;
  readonly resources?: Resources | undefined;
  /** Called as files are read. */
  readonly onProgress?: ((read: number, total: number) => void) | undefined;
}

type Load = (tree: Tree, policy: Policy, previous?: Analysis) => Promise<Analysis>;

/** Judges a tree, or a change between two. Throws a `RunError` when the run cannot be made. */
export async function check(request: CheckRequest): Promise<Report> {
  const store = new FactStore(request.onProgress, request.resources);
  try {
    return { ...(await checkWith(store, request)), commit: request.head.commit };
  } finally {
    store.save();
  }
}

async function checkWith(store: FactStore, request: CheckRequest): Promise<Report> {
  const { head, base, now, disk = NO_DISK } = request;

  const withRecords = recordsAdder(request, store, disk);
  const load: Load = async (tree, { settings }, previous) =>
    withRecords(withLongChains(await loadProject(tree, { settings, store, disk, previous })), tree, settings);
  if (base) return checkChange(request, base, load);
  const policy = await loadPolicy(new PolicyFiles(head, disk), request.policy);
  const read = await load(head, policy);
  assertUsable([read]);
  const [analysis] = await rendered(request, { applied: policy, head: policy }, read);
  const imports = importsFor(request.policy.interop, analysis);
  const level = policy.level ?? (request.claimFromContract ? claimedLevel(analysis) : undefined);
  const judgement = judge(analysis, claiming(policy, level), { now, imported: imports.head });
  return { ...reportOf(judgement), ...tellsOf(judgement, undefined, imports) };
}

async function checkChange(request: CheckRequest, base: Tree, load: Load): Promise<Report> {
  const { head, now, disk = NO_DISK, policyFrom = "base" } = request;
  const policies = await policiesOf({ base, head }, request.policy, disk, policyFrom);
  const baseRead = await load(base, policies.applied);
  const headRead = await load(head, policies.applied, baseRead);
  assertUsable([baseRead, headRead]);
  const [headAnalysis, baseAnalysis = baseRead] = await rendered(request, policies, headRead, baseRead);
  const claims = claimsOf(policies, baseAnalysis, headAnalysis, policyFrom);
  const approvals =
    request.approvals === "granted" || !signsWithAccount(headAnalysis) ? undefined : await request.approvals?.();
  const changes = changesBetween(base, head, textIn(baseAnalysis), textIn(headAnalysis));
  const imports = importsFor(request.policy.interop, headAnalysis, { base: baseAnalysis, changes });
  const judgeSide = (analysis: Analysis, policy: Policy): Judgement => {
    const roster = policyFrom === "head" ? analysis : baseAnalysis;
    return judge(analysis, policy, {
      now,
      imported: analysis === baseAnalysis ? imports.base : imports.head,
      change: { roster, base: request.approvals === "granted" ? analysis : baseAnalysis, approvals },
    });
  };
  const before = judgeSide(baseAnalysis, claiming(policies.applied, claims.heldAtBase));
  const after = judgeSide(headAnalysis, claiming(policies.applied, claims.heldAtHead));
  const baseline = baselineOf(before, after, request.render ?? {});
  const sides = new Sides(withBaseline(before, baseline), after, changes, baseline);
  const statuses = statusesOf(sides);

  let policyChange: PolicyChange | null = null;
  if (differ(policies) || claims.lowered) {
    const proposed = policies.applied === policies.base && !policies.headError ? policies.head : undefined;
    const under =
      proposed &&
      judgeSide(
        analysisOf({
          ...(await load(head, proposed)),
          rendering: namesPages(proposed) ? headAnalysis.rendering : undefined,
        }),
        claiming(proposed, claims.head),
      );
    policyChange = {
      ...describeEdit(policies, sides, under && hiddenBy(under, after, statuses.findings)),
      lowered: claims.lowered,
    };
  }
  const origins = {
    base: { commit: base.commit, policy: policies.base, claim: claims.base },
    head: { commit: head.commit, policy: policies.head, claim: claims.head },
  };
  const delta = deltaOf(sides, statuses, origins, policyChange);
  const findings = [...statuses.findings, ...widenings(delta.fixed, delta.tokens, after)];
  const gate = gateOf({ base: before, head: after, findings, delta, baseline });
  const exit = after.policy.stamp.refused ? EXIT.refused : gate.passed ? EXIT.pass : EXIT.findings;
  const report = reportOf(after);
  return {
    ...report,
    ...tellsOf(after, before, imports),
    rendered: report.rendered && { ...report.rendered, baseline: baseline.summary },
    findings,
    delta,
    gate,
    exit,
  };
}

/** The head and the base with their pages measured. */
async function rendered(
  request: CheckRequest,
  policies: Pick<Policies, "applied" | "head">,
  head: Analysis,
  base?: Analysis,
): Promise<[head: Analysis, base?: Analysis]> {
  if (!rendersPages(policies.applied, request.render ?? {}, Boolean(request.policy.render?.length))) return [head];
  const sides = await renderSides({
    head: { tree: request.head, analysis: head },
    base: request.base && base && { tree: request.base, analysis: base },
    policy: policies.applied,
    next: policies.head ?? policies.applied,
    disk: request.disk ?? NO_DISK,
    request: request.render ?? {},
  });
  return [analysisOf({ ...head, rendering: sides.head }), base && analysisOf({ ...base, rendering: sides.base })];
}

function describeEdit(
  policies: Policies,
  { changes }: Sides,
  hidden: readonly Finding[] = [],
): Omit<PolicyChange, "lowered"> {
  const applied = policies.applied === policies.base ? "base" : "head";
  return { files: editedFiles(policies, changes), applied, hidden, error: policies.headError };
}

function textIn({ byPath }: Analysis): TextOf {
  return (path) => byPath.get(path)?.text;
}

function signsWithAccount(analysis: Analysis): boolean {
  return waiverFileOf(analysis).entries.some(({ counterSignedBy }) =>
    counterSignedBy.toLowerCase().startsWith(GITHUB_ID),
  );
}

/** A contract or a waiver file that was asked for by name, and that no side has, is a mistake in the request. */
function assertUsable(analyses: readonly Analysis[]): void {
  const contractError = (analysis: Analysis): string | undefined => designRunOf(analysis).contractError;
  const waiversError = (analysis: Analysis): string | undefined =>
    analysis.designSettings.waivers && waiverFileOf(analysis).error;
  for (const errors of [analyses.map(contractError), analyses.map(waiversError)]) {
    if (errors.every((error) => error)) throw new RunError(errors.at(-1));
  }
}
