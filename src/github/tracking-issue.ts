import type { Client } from "./client.ts";
import { ownership } from "./identity.ts";

export interface Tracking {
  readonly key: string;
  readonly title: string;
  readonly body: string;
  readonly clean: boolean;
}

/** Keeps one open issue for the audit, and closes it when the tree is clean. */
export async function trackAudit(client: Client, { key, title, body: text, clean }: Tracking): Promise<string> {
  const { api, repository } = client;
  const marker = `<!-- design-check:audit:${key} -->`;
  const body = `${marker}\n${text}`;
  const isOurs = await ownership(client);
  const find = async (): Promise<number | undefined> => {
    const request = { ...repository, state: "open" as const, per_page: 100 };
    const issues = await client.read(() => api.paginate(api.issues.listForRepo, request));
    return issues.findLast((issue) => !issue.pull_request && isOurs(issue.user) && issue.body?.startsWith(marker))
      ?.number;
  };
  const number = await find();
  if (number === undefined) {
    if (clean) return "none needed";
    return `opened #${await client.write(async () => (await api.issues.create({ ...repository, title, body })).data.number, find)}`;
  }
  const closing = clean ? { state: "closed" as const, state_reason: "completed" as const } : {};
  await client.write(() => api.issues.update({ ...repository, issue_number: number, title, body, ...closing }));
  return `${clean ? "closed" : "updated"} #${number}`;
}
