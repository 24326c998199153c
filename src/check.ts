import { deltaOf } from "./compare/delta.ts";
import { gateOf } from "./compare/gate.ts";
import { differ, editedFiles, hiddenBy, policiesOf } from "./compare/policies.ts";
import { Sides } from "./compare/sides.ts";
import { statusesOf } from "./compare/statuses.ts";
import { type Judgement, judge } from "./judge/judge.ts";
import { reportOf } from "./judge/report.ts";
import type { PolicyChange, Report } from "./model/report.ts";
import { EXIT } from "./model/verdict.ts";
import { CONFIG_PATHS } from "./policy/config.ts";
import { loadPolicy, type Policy, type PolicyRequest } from "./policy/policy.ts";
import { PolicyFiles } from "./policy/policy-files.ts";
import { FactStore } from "./project/fact-store.ts";
import { loadProject } from "./project/load.ts";
import type { Project } from "./project/project.ts";
import { changesBetween } from "./tree/changes.ts";
import { type Disk, NO_DISK } from "./tree/disk.ts";
import type { Tree } from "./tree/tree.ts";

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
  /** Called as files are read. */
  readonly onProgress?: ((read: number, total: number) => void) | undefined;
}

/** Judges a tree, or a change between two. Throws a `RunError` when the run cannot be made. */
export async function check(request: CheckRequest): Promise<Report> {
  const { head, base, now, disk = NO_DISK } = request;
  const store = new FactStore(request.onProgress);
  const judgeTree = async (tree: Tree, policy: Policy, previous?: Project): Promise<Judgement> => {
    const project = await loadProject(tree, { settings: policy.settings, store, disk, previous });
    return judge(project, policy, { now, comparing: base !== undefined });
  };
  if (!base) return reportOf(await judgeTree(head, await loadPolicy(new PolicyFiles(head, disk), request.policy)));

  const policies = await policiesOf({ base, head }, request.policy, disk, request.policyFrom ?? "base");
  const before = await judgeTree(base, policies.applied);
  const after = await judgeTree(head, policies.applied, before.project);
  const textIn =
    ({ project }: Judgement) =>
    (path: string) =>
      project.byPath.get(path)?.text;
  const sides = new Sides(before, after, changesBetween(base, head, textIn(before), textIn(after)));
  const statuses = statusesOf(sides);

  let policyChange: PolicyChange | null = null;
  if (differ(policies)) {
    const applied = policies.applied === policies.base ? "base" : "head";
    const proposed = applied === "base" && !policies.headError ? policies.head : undefined;
    const hidden = new Set(
      proposed &&
        hiddenBy((await judgeTree(head, proposed)).findings, after.findings).map(({ fingerprint }) => fingerprint),
    );
    policyChange = {
      files: editedFiles(policies, sides.changes, CONFIG_PATHS),
      applied,
      hidden: statuses.findings.filter(({ fingerprint }) => hidden.has(fingerprint)),
      error: policies.headError,
    };
  }
  const origins = {
    base: { commit: base.commit, policy: policies.base },
    head: { commit: head.commit, policy: policies.head },
  };
  const delta = deltaOf(sides, statuses, origins, policyChange);
  const gate = gateOf({ base: before, head: after, findings: statuses.findings, delta });
  const exit = policies.applied.stamp.refused ? EXIT.refused : gate.passed ? EXIT.pass : EXIT.findings;
  return { ...reportOf(after), findings: statuses.findings, delta, gate, exit };
}
