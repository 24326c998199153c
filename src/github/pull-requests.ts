import type { Approvals } from "../model/approvals.ts";
import type { Client } from "./client.ts";

export async function currentHead(client: Client, number: number): Promise<string> {
  const { api, repository } = client;
  return (await client.read(() => api.pulls.get({ ...repository, pull_number: number }))).data.head.sha;
}

/** Who stands by an approval of exactly this commit: the pull request's own head, unless one is given. */
export async function approvalsOf(client: Client, number: number, head?: string): Promise<Approvals> {
  const { api, repository } = client;
  const request = { ...repository, pull_number: number };
  const { data: pull } = await client.read(() => api.pulls.get(request));
  const reviews = await client.read(() => api.paginate(api.pulls.listReviews, { ...request, per_page: 100 }));
  // A later comment leaves an approval standing; a request for changes or a dismissal does not.
  const decisive = reviews.filter(({ state }) => state !== "COMMENTED" && state !== "PENDING");
  const latest = new Map(decisive.map((review) => [review.user?.login.toLowerCase() ?? "", review]));
  const approving = [...latest].filter(
    ([, { state, commit_id: commit }]) => state === "APPROVED" && commit === (head ?? pull.head.sha),
  );
  return { author: pull.user.login.toLowerCase(), approvers: new Set(approving.map(([login]) => login)) };
}

/** The pull request that a pushed commit merged, or is the head of. */
export async function pullRequestOfCommit(client: Client, commit: string): Promise<number | undefined> {
  const { api, repository } = client;
  const { data } = await client.read(() =>
    api.repos.listPullRequestsAssociatedWithCommit({ ...repository, commit_sha: commit }),
  );
  return data.find(({ head, merge_commit_sha: merged }) => head.sha === commit || merged === commit)?.number;
}

/** The open pull request whose head is this commit, on this branch of this repository. */
export async function pullRequestAt(
  client: Client,
  source: { head: string; repository: string; branch: string },
): Promise<number | undefined> {
  const { api, repository } = client;
  const request = {
    ...repository,
    state: "open" as const,
    head: `${source.repository.split("/")[0]}:${source.branch}`,
    per_page: 100,
  };
  const { data } = await client.read(() => api.pulls.list(request));
  return data.find(({ head }) => head.sha === source.head && head.repo?.full_name === source.repository)?.number;
}
