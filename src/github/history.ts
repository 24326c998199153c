import { type Client, unlessMissing } from "./client.ts";
import { SHA } from "./event.ts";

/** Undefined when GitHub does not know one of the two, or they share no commit. A shallow clone cannot tell. */
export async function mergeBaseOf(client: Client, base: string, head: string): Promise<string | undefined> {
  const { api, repository } = client;
  const request = { ...repository, basehead: `${base}...${head}`, per_page: 1 };
  const answer = await unlessMissing(client.read(() => api.repos.compareCommitsWithBasehead(request)));
  return SHA.safeParse(answer?.data.merge_base_commit.sha).data;
}

/** The newest ancestor of `head` that was committed by that time. */
export async function commitAt(client: Client, head: string, time: Date): Promise<string | undefined> {
  const { api, repository } = client;
  const { data } = await client.read(() =>
    api.repos.listCommits({ ...repository, sha: head, until: time.toISOString(), per_page: 1 }),
  );
  return SHA.safeParse(data[0]?.sha).data;
}
