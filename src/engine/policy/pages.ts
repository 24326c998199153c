import type { RenderRequest } from "../../browser/pages.ts";
import { RunError } from "../../model/errors.ts";
import { code } from "../../model/message.ts";
import type { Policy } from "./policy.ts";

/** The names of the pages that packs measure themselves. */
export function packPages({ hooks }: Policy): string[] {
  return hooks.flatMap(({ pages }) => pages?.names ?? []);
}

export function namesPages(policy: Policy): boolean {
  return policy.render.targets.length + packPages(policy).length > 0;
}

/** Whether a run needs the browser. `isAsked` says that the run itself names pages, and not only the config. */
export function rendersPages(policy: Policy, request: RenderRequest, isAsked: boolean): boolean {
  if (policy.stamp.refused) return false;
  if (!namesPages(policy)) {
    if (request.shard || request.saved || request.baseBuilds?.length)
      throw new RunError(
        `a shard or a baseline is of rendered pages, and none is named; name them with ${code("--render")}`,
      );
    return false;
  }
  if (packPages(policy).length > 0 || policy.rules.some(({ binding }) => binding?.detector.measures)) return true;
  // The config's pages may be there for other rules than this run's.
  if (!isAsked) return false;
  throw new RunError(
    `none of the selected rules judges a rendered page; add ${code("a11y")} to them, or name its design with ${code("--frame")}`,
  );
}
