import { plural } from "../model/message.ts";
import type { Analysis } from "../semantic/analysis.ts";
import { tooLargeIn } from "../semantic/elements/boxes.ts";
import { MOST_PAIRS } from "../semantic/elements/matches.ts";
import type { Remark } from "./detector.ts";

/** What a rule that judges elements says of the files whose elements were too many to style. */
export function unmatchedFiles(analysis: Analysis): Remark[] {
  return tooLargeIn(analysis).map(({ file }) => ({
    ...{ file, anchor: "", start: 0, end: 0 },
    subject: "size",
    verdict: "UNJUDGEABLE",
    violation: `matching its elements with their selectors would take over ${plural(MOST_PAIRS, "step")}`,
    remedy: "split the page, or judge it in review",
  }));
}
