import type { WalkKind } from "../../model/walk.ts";
import type { Project } from "../../project/project.ts";
import type { WalkRemark } from "../../project/walks.ts";

interface WalkRule {
  readonly name: string;
  readonly summary: string;
  readonly tier: "T2";
  readonly inputs: [];
  readonly walks: true;
  run(project: Project): WalkRemark[];
}

/** One comparison serves all the rules, since what one finds explains what another would. Each takes its own kind. */
export function walkRule(kind: WalkKind, summary: string): WalkRule {
  return {
    name: `walk-${kind}`,
    summary,
    tier: "T2",
    inputs: [],
    walks: true,
    run: ({ rendering }) =>
      (rendering?.pages ?? []).flatMap(({ walk }) => walk?.remarks.filter((remark) => remark.kind === kind) ?? []),
  };
}
