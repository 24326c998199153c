import { toTarget } from "../browser/settings.ts";
import { type CheckRequest, check } from "../engine/check.ts";
import { GitHubError } from "../github/client.ts";
import type { Occasion } from "../github/event.ts";
import { mergeBaseOf } from "../github/history.ts";
import { approvalsOf, pullRequestOfCommit } from "../github/pull-requests.ts";
import type { Approvals } from "../model/approvals.ts";
import { messageOf, RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import type { Report } from "../model/report.ts";
import { didYouMean } from "../syntax/values/spelling.ts";
import { foldersUp, isWithin } from "../tree/paths.ts";
import type { Tree } from "../tree/tree.ts";
import { cacheFolderFor } from "../workspace/cache/cache-folder.ts";
import { resourcesFor } from "../workspace/cache/resources.ts";
import type { Job } from "./job.ts";
import { renderRequestOf } from "./rendering.ts";

export type Change = Extract<Occasion, { kind: "pull-request" | "merge-group" | "push" }>;

/** Judges commits under the workflow's inputs. */
export async function judgeCommits(
  job: Job,
  head: string,
  base: string | undefined,
  options: Partial<CheckRequest>,
): Promise<Report> {
  const { inputs, started } = job;
  const checkout = await job.checkout();
  const trees = { head: await checkout.tree(head), base: base === undefined ? undefined : await checkout.tree(base) };
  const { rules, registry, contract, waivers, level, config, paths } = inputs;
  for (const path of paths ?? []) assertExists(path, [trees.head, ...(trees.base ? [trees.base] : [])]);
  const root = checkout.git.directory;
  const policy = {
    rules,
    registry,
    contract,
    waivers,
    ledger: inputs.ledger,
    level,
    config,
    paths,
    inventory: true,
    render: inputs.render?.map(toTarget),
    frames: inputs.frame,
    interop: { impeccable: inputs.impeccable, detectorBaseline: inputs["detector-baseline"], root, cwd: root },
    environmentRegistry: process.env.PDS_REGISTRY || undefined,
  };
  return check({
    ...trees,
    policy,
    now: started,
    ...(await checkout.disks(trees.head, trees.base)),
    // A runner's home does not outlive the job, so there is a cache only where the workflow names one.
    resources: resourcesFor(root, cacheFolderFor(root)),
    render: renderRequestOf(job),
    claimFromContract: true,
    policyFrom: inputs["policy-from"],
    ...options,
  });
}

function assertExists(path: string, trees: readonly Tree[]): void {
  const known = trees.flatMap(({ entries }) => [...entries.keys()]);
  if (known.some((each) => isWithin(each, path))) return;
  throw new RunError(
    `the input ${code("paths")} names ${code(path)}, which is not in the repository${didYouMean(path, new Set(known.flatMap(foldersUp)))}`,
  );
}

/** The commit that the change started from. Undefined only for a push that has nothing before it. */
export async function baseOf(change: Change, job: Job): Promise<string | undefined> {
  if (change.kind === "merge-group") return change.base;
  if (change.kind === "pull-request") {
    const base = await mergeBase(change.base, change.head, job);
    if (base) return base;
    throw new RunError(`${change.base} and ${change.head} have no merge base, so the change cannot be judged`);
  }
  const sinceLastPush = change.before && (await mergeBase(change.before, change.head, job));
  if (sinceLastPush && change.isDefaultBranch) return sinceLastPush;
  const forkPoint = await mergeBase(change.defaultBranch, change.head, job);
  // The default branch itself was created or rewritten.
  if (!sinceLastPush) return forkPoint === change.head && change.isDefaultBranch ? undefined : forkPoint;
  // What a push merges in from the default branch is not its own work.
  const mergesDefault = forkPoint && (await mergeBase(forkPoint, sinceLastPush, job)) !== forkPoint;
  return mergesDefault ? forkPoint : sinceLastPush;
}

/** GitHub is asked first, since a shallow clone cannot tell. It gives up on a comparison whose diff is too large. */
async function mergeBase(base: string, head: string, { client, checkout }: Job): Promise<string | undefined> {
  try {
    return await mergeBaseOf(client, base, head);
  } catch (refusal) {
    if (!(refusal instanceof GitHubError)) throw refusal;
    try {
      return await (await checkout()).mergeBase(base, head);
    } catch (error) {
      throw new RunError(`GitHub did not give the merge base (${refusal.message}); ${messageOf(error)}`);
    }
  }
}

/** In a merge queue and after a merge, the approvals are those of the pull request that the commit came from. */
export async function approvalsFor(change: Change, { client }: Job): Promise<Approvals | undefined> {
  try {
    const number = change.kind === "push" ? await pullRequestOfCommit(client, change.head) : change.number;
    return number === undefined
      ? undefined
      : await approvalsOf(client, number, change.kind === "pull-request" ? change.head : undefined);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    const without = error.forbidden ? ` without ${code("pull-requests: read")}` : "";
    throw new RunError(`a waiver needs an approval, and the reviews cannot be read${without}: ${error.message}`);
  }
}
