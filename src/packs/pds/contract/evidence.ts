import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { Missing } from "../../detector.ts";
import { ratifiedOf } from "../ratified.ts";

/** Markup alone is no evidence that the styles are clean. */
export function missingStyles({ judged }: Analysis): Missing | undefined {
  if (judged.some(({ format, facts }) => format.reader === "styles" || facts.blocks.length > 0)) return undefined;
  return { violation: "the run was given no styles to decide it from", remedy: "include the stylesheets in the paths" };
}

export function missingTokens(analysis: Analysis): Missing | undefined {
  if (ratifiedOf(analysis).files.length > 0) return undefined;
  return {
    violation: "the run has no ratified token document",
    remedy: `name a DTCG file in the contract's ${code("tokens")}`,
  };
}
