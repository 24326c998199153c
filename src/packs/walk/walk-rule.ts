import type { WalkKind } from "../../model/walk.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { WalkRemark } from "../../semantic/rendering.ts";

interface WalkRule {
  readonly name: string;
  readonly summary: string;
  readonly tier: "T2";
  readonly inputs: [];
  readonly walks: true;
  run(analysis: Analysis): WalkRemark[];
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
