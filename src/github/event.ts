import * as z from "zod";
import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";

/** What a workflow event asks of the Action. */
export type Occasion =
  | {
      readonly kind: "pull-request";
      readonly number: number;
      readonly base: string;
      readonly head: string;
      /** The job has secrets, and the head is not known to be the repository's own. */
      readonly isPrivilegedFork: boolean;
    }
  | { readonly kind: "merge-group"; readonly number: number | undefined; readonly base: string; readonly head: string }
  /** `before` is absent for a new branch and after a force push, where it says nothing of what is new. */
  | {
      readonly kind: "push";
      readonly before: string | undefined;
      readonly head: string;
      readonly defaultBranch: string;
      readonly isDefaultBranch: boolean;
    }
  | { readonly kind: "audit"; readonly head: string; readonly isDefaultBranch: boolean }
  | { readonly kind: "saved-report"; readonly head: string; readonly repository: string; readonly branch: string }
  | { readonly kind: "nothing"; readonly why: string };

export const SHA = z.string().regex(/^([\da-f]{40}|[\da-f]{64})$/, "expected a commit id");
const NO_COMMIT = /^0+$/;

const PULL_REQUEST = z.object({
  pull_request: z.object({
    number: z.int(),
    base: z.object({ sha: SHA }),
    head: z.object({ sha: SHA, repo: z.object({ full_name: z.string() }).nullish() }),
  }),
});
const MERGE_GROUP = z.object({
  merge_group: z.object({ base_sha: SHA, head_sha: SHA, head_ref: z.string().default("") }),
});
const PUSH = z.object({
  ref: z.string(),
  before: SHA,
  after: SHA,
  forced: z.boolean().default(false),
  repository: z.object({ default_branch: z.string() }),
});
const DISPATCH = z.object({ ref: z.string(), repository: z.object({ default_branch: z.string() }) });
const WORKFLOW_RUN = z.object({
  workflow_run: z.object({
    event: z.string(),
    head_sha: SHA,
    head_branch: z.string(),
    head_repository: z.object({ full_name: z.string() }),
  }),
});

export function occasionOf(name: string, payload: unknown, sha: string, ownName: string): Occasion {
  const parse = <T>(schema: z.ZodType<T>): T => {
    const result = schema.safeParse(payload);
    if (result.success) return result.data;
    throw new RunError(`the ${name} event has no usable ${code(result.error.issues[0]?.path.join(".") ?? "")}`);
  };
  switch (name) {
    case "pull_request":
    case "pull_request_target":
    case "pull_request_review": {
      const { number, base, head } = parse(PULL_REQUEST).pull_request;
      const isPrivilegedFork = name === "pull_request_target" && head.repo?.full_name !== ownName;
      return { kind: "pull-request", number, base: base.sha, head: head.sha, isPrivilegedFork };
    }
    case "merge_group": {
      const { base_sha: base, head_sha: head, head_ref: ref } = parse(MERGE_GROUP).merge_group;
      return { kind: "merge-group", number: Number(/\/pr-(\d+)-[\da-f]+$/.exec(ref)?.[1]) || undefined, base, head };
    }
    case "push": {
      const { ref, before, after, forced, repository } = parse(PUSH);
      if (NO_COMMIT.test(after)) return { kind: "nothing", why: "the push deleted its branch" };
      const isTag = ref.startsWith("refs/tags/");
      return {
        kind: "push",
        before: forced || isTag || NO_COMMIT.test(before) ? undefined : before,
        // For an annotated tag, `after` is the tag and not its commit.
        head: isTag ? sha : after,
        defaultBranch: repository.default_branch,
        isDefaultBranch: ref === `refs/heads/${repository.default_branch}`,
      };
    }
    case "schedule":
      return { kind: "audit", head: sha, isDefaultBranch: true };
    case "workflow_dispatch": {
      const { ref, repository } = DISPATCH.safeParse(payload).data ?? {};
      return {
        kind: "audit",
        head: sha,
        isDefaultBranch: !repository || ref === `refs/heads/${repository.default_branch}`,
      };
    }
    case "workflow_run": {
      const {
        event,
        head_sha: head,
        head_branch: branch,
        head_repository: repository,
      } = parse(WORKFLOW_RUN).workflow_run;
      if (!event.startsWith("pull_request"))
        return { kind: "nothing", why: "the run that triggered this one was not for a pull request" };
      return { kind: "saved-report", head, repository: repository.full_name, branch };
    }
    default:
      throw new RunError(
        `the event ${code(name)} has no change to judge; use pull_request, merge_group, push, schedule or workflow_dispatch`,
      );
  }
}
