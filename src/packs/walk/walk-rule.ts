import type { WalkKind } from "../../model/walk.ts";
import type { defineDetector } from "../detector.ts";
import { remarksIn } from "./change.ts";

/** One comparison serves all the rules, since what one finds explains what another would. Each takes its own kind. */
export function walkRule(kind: WalkKind, summary: string): Parameters<typeof defineDetector>[0] {
  return {
    ...{ name: `walk-${kind}`, summary, tier: "T2", inputs: [], walks: true },
    run: (analysis) => remarksIn(analysis).filter((remark) => remark.kind === kind),
    compare: ({ base, head }) => remarksIn(head, base).filter((remark) => remark.kind === kind),
  };
}
