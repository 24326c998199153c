import { randomUUID } from "node:crypto";
import type { Annotation } from "./annotations.ts";
import type { Client } from "./client.ts";
import { ANNOTATIONS_PER_REQUEST } from "./limits.ts";

export interface CheckRun {
  /** Must differ from the job's name: a required check and another of that name must both pass. */
  readonly name: string;
  readonly head: string;
  readonly conclusion: "success" | "failure" | "neutral";
  readonly title: string;
  readonly summary: string;
  readonly annotations: readonly Annotation[];
}

/** Creates the run already completed, so that a cancelled job leaves none in progress. Each batch is sent once. */
export async function createCheckRun(
  client: Client,
  { name, head, conclusion, title, summary, annotations }: CheckRun,
): Promise<void> {
  const { api, repository } = client;
  const outputFrom = (from: number) => ({
    title,
    summary,
    annotations: annotations.slice(from, from + ANNOTATIONS_PER_REQUEST),
  });
  const externalId = randomUUID();
  const creation = {
    ...repository,
    name,
    head_sha: head,
    external_id: externalId,
    status: "completed" as const,
    conclusion,
  };
  const id = await client.write(
    async () => (await api.checks.create({ ...creation, output: outputFrom(0) })).data.id,
    async () => {
      const request = { ...repository, ref: head, check_name: name, filter: "all" as const, per_page: 100 };
      const { data } = await client.read(() => api.checks.listForRef(request));
      return data.check_runs.find((run) => run.external_id === externalId)?.id;
    },
  );
  const run = { ...repository, check_run_id: id };
  for (let sent = ANNOTATIONS_PER_REQUEST; sent < annotations.length; sent += ANNOTATIONS_PER_REQUEST) {
    await client.write(
      () => api.checks.update({ ...run, output: outputFrom(sent) }),
      // An update appends, so one that landed must not be repeated.
      async () => {
        const answer = await client.read(() => api.checks.get(run));
        return answer.data.output.annotations_count > sent ? answer : undefined;
      },
    );
  }
}
