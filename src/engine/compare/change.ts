import type { Finding } from "../../model/finding.ts";
import type { PolicyChange, Report } from "../../model/report.ts";
import { EXIT, type Level } from "../../model/verdict.ts";
import type { BothSides } from "../../packs/detector.ts";
import { type Analysis, analysisOf } from "../../semantic/analysis.ts";
import { changesBetween, textIn } from "../../tree/changes.ts";
import type { Tree } from "../../tree/tree.ts";
import { type Judgement, judge } from "../judge/judge.ts";
import { reportOf, withPackData } from "../judge/report.ts";
import { namesPages } from "../policy/pages.ts";
import { claiming, type Policy } from "../policy/policy.ts";
import { load, notesOn, type Run, withPackInputs, withPages } from "../run.ts";
import { baselineOf, withBaseline } from "./baseline.ts";
import { deltaOf } from "./delta.ts";
import { gateOf } from "./gate.ts";
import { loadSides } from "./loading.ts";
import { claimsOf, differ, editedFiles, hiddenBy, policiesOf } from "./policies.ts";
import type { Comparison } from "./reach/reach.ts";
import { Sides } from "./sides.ts";
import { statusesOf } from "./statuses.ts";
import { widenings } from "./widening.ts";

/** Judges both sides under one policy, and subtracts. */
export async function checkChange(run: Run, baseTree: Tree, policyFrom: "base" | "head"): Promise<Report> {
  const policies = await policiesOf({ base: baseTree, head: run.head }, run.policy, run.disk, policyFrom);
  const { applied } = policies;
  const { base: baseFiles, head: headFiles } = await loadSides(run, baseTree, applied);
  const read = await withPackInputs(run, applied, { base: baseFiles, head: headFiles });
  const { head, base = baseFiles } = await withPages(run, applied, policies.head ?? applied, read);
  const claims = claimsOf(policies, base, head, policyFrom);
  const changes = changesBetween(baseTree, run.head, textIn(base), textIn(head));
  const judgeSide = (analysis: Analysis, policy: Policy, level?: Level, against?: Analysis): Promise<Judgement> =>
    judge(analysis, claiming(policy, level), run.now, {
      base: against,
      authority: policyFrom === "head" ? analysis : base,
      approvals: run.approvals,
    });
  const compare = async (pair: BothSides): Promise<Comparison> => {
    const before = await judgeSide(pair.base, applied, claims.heldAtBase);
    const after = await judgeSide(pair.head, applied, claims.heldAtHead, pair.base);
    const baseline = baselineOf(before, after, run.render ?? {});
    const sides = new Sides(withBaseline(before, baseline), after, changes, baseline);
    return { before, sides, statuses: statusesOf(sides) };
  };
  // A registry, a level, a page and an edit of the policy each ask about the findings of the whole tree.
  const isOnlySource = applied.stamp.status === "packs" && !claims.heldAtHead && !head.rendering && !differ(policies);
  const { before, sides, statuses } =
    run.newOnly && isOnlySource
      ? await (await import("./reach/reach.ts")).compareWithinReach({ base, head }, compare)
      : await compare({ base, head });
  const { head: after, baseline } = sides;

  const hiddenUnder = async (proposed: Policy): Promise<Finding[]> => {
    const loaded = { base: baseFiles, head: await load(run, run.head, proposed) };
    const rendering = namesPages(proposed) ? head.rendering : undefined;
    const analysis = analysisOf({ ...(await withPackInputs(run, proposed, loaded)).head, rendering });
    return hiddenBy(await judgeSide(analysis, proposed, claims.head, base), after, statuses.findings);
  };
  let policyChange: PolicyChange | null = null;
  if (differ(policies) || claims.lowered) {
    const isBases = applied === policies.base;
    policyChange = {
      files: editedFiles(policies, changes),
      applied: isBases ? "base" : "head",
      hidden: isBases && policies.head && !policies.headError ? await hiddenUnder(policies.head) : [],
      error: policies.headError,
      lowered: claims.lowered,
    };
  }
  const origins = {
    base: { commit: baseTree.commit, policy: policies.base, claim: claims.base },
    head: { commit: run.head.commit, policy: policies.head, claim: claims.head },
  };
  const delta = deltaOf(sides, statuses, origins, policyChange);
  const findings = [...statuses.findings, ...widenings(delta.fixed, delta.tokens, after)];
  const gate = gateOf({ base: before, head: after, findings, delta, baseline });
  const exit = after.policy.stamp.refused ? EXIT.refused : gate.passed ? EXIT.pass : EXIT.findings;
  const report = reportOf(after);
  const rendered = report.rendered && { ...report.rendered, baseline: baseline.summary };
  return withPackData({ ...report, rendered, findings, delta, gate, exit, notes: notesOn(run, applied) }, applied, {
    base: before,
    head: after,
    changes,
  });
}
