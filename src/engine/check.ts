import type { RenderRequest } from "../browser/pages.ts";
import type { ApprovalSource } from "../model/approvals.ts";
import type { Report } from "../model/report.ts";
import { type Disk, NO_DISK } from "../tree/disk.ts";
import type { Tree } from "../tree/tree.ts";
import type { Resources } from "../workspace/cache/resources.ts";
import { FactStore } from "../workspace/fact-store.ts";
import { checkChange } from "./compare/change.ts";
import { newOnly } from "./compare/new-only.ts";
import { judge } from "./judge/judge.ts";
import { reportOf, withPackData } from "./judge/report.ts";
import { claiming, loadPolicy, type PolicyRequest } from "./policy/policy.ts";
import { PolicyFiles } from "./policy/policy-files.ts";
import { claimIn, load, notesOn, type Run, withPackInputs, withPages } from "./run.ts";

export interface CheckRequest {
  readonly head: Tree;
  /** With a base, the report has a delta and a gate. */
  readonly base?: Tree | undefined;
  readonly policy: PolicyRequest;
  /** One clock for both sides. */
  readonly now: Date;
  readonly disk?: Disk | undefined;
  /** The disk as a checkout of the base would leave it, where that differs. */
  readonly baseDisk?: Disk | undefined;
  /** `head` lets a change be judged by the policy that it brings. */
  readonly policyFrom?: "base" | "head" | undefined;
  /** With no base, take the level claim from the contract too, as a change always does. */
  readonly claimFromContract?: boolean | undefined;
  /** Asked only when the change adds a waiver that a GitHub account signs. `granted` takes every one as approved. */
  readonly approvals?: ApprovalSource | undefined;
  readonly render?: RenderRequest | undefined;
  /** Leave the pages out, and say so. */
  readonly skipsPages?: boolean | undefined;
  /** With a base: report only what the change did. */
  readonly newOnly?: boolean | undefined;
  readonly resources?: Resources | undefined;
  /** Called as files are read. */
  readonly onProgress?: ((read: number, total: number) => void) | undefined;
}

/** Judges a tree, or a change between two. Throws a `RunError` when the run cannot be made. */
export async function check(request: CheckRequest): Promise<Report> {
  const store = new FactStore(request.onProgress, request.resources);
  const { head, base, disk = NO_DISK, policyFrom = "base", claimFromContract = false } = request;
  const run: Run = { ...request, disk, store, compilers: new Map() };
  try {
    const report = await (base ? checkChange(run, base, policyFrom) : checkTree(run, claimFromContract));
    return { ...(request.newOnly ? newOnly(report) : report), commit: head.commit };
  } finally {
    store.save();
  }
}

async function checkTree(run: Run, claimFromContract: boolean): Promise<Report> {
  const policy = await loadPolicy(new PolicyFiles(run.head, run.disk), run.policy);
  const read = await withPackInputs(run, policy, { head: await load(run, run.head, policy) });
  const { head } = await withPages(run, policy, policy, read);
  const level = policy.level ?? (claimFromContract ? claimIn(head, policy) : undefined);
  const judgement = await judge(head, claiming(policy, level), run.now);
  return withPackData({ ...reportOf(judgement), notes: notesOn(run, policy) }, policy, { head: judgement });
}
