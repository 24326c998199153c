import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import type { Policy } from "../policy/policy.ts";
import type { Project } from "../project/project.ts";
import type { SidesJob } from "./sides.ts";

export function namesPages({ render, walk }: Policy): boolean {
  return render.targets.length + walk.pairs.length > 0;
}

/**
 * The head and the base with their pages measured. Nothing of the browser is loaded unless the policy names pages.
 * `isAsked` says that the run itself names some, and not only the config.
 */
export async function withPages(job: SidesJob, isAsked: boolean): Promise<[head: Project, base?: Project]> {
  const { head, base, policy, request } = job;
  if (policy.stamp.refused) return [head.project];
  if (!namesPages(policy)) {
    if (request.shard || request.saved || request.baseBuilds?.length)
      throw new RunError(
        `a shard or a baseline is of rendered pages, and none is named; name them with ${code("--render")}`,
      );
    return [head.project];
  }
  if (policy.walk.pairs.length === 0 && !policy.rules.some(({ binding }) => binding?.detector.measures)) {
    // The config's pages may be there for other rules than this run's.
    if (!isAsked) return [head.project];
    throw new RunError(
      `none of the selected rules judges a rendered page; add ${code("a11y")} to them, or name its design with ${code("--frame")}`,
    );
  }
  const sides = await (await import("./sides.ts")).renderSides(job);
  return [{ ...head.project, rendering: sides.head }, base && { ...base.project, rendering: sides.base }];
}
