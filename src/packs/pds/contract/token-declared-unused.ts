import type { Analysis } from "../../../semantic/analysis.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { isHeld, isUsed, unusedToken } from "../../tokens/usage.ts";
import { ratifiedOf } from "../ratified.ts";
import { missingStyles, missingTokens } from "./evidence.ts";

export default defineDetector({
  name: "token-declared-unused",
  summary: "reports ratified tokens that no source file and no other token references",
  tier: "T1",
  inputs: ["tokens", "styles", "markup"],
  decides: { "core:token-declared-unused": {} },
  missing: (analysis) => missingTokens(analysis) ?? missingStyles(analysis),
  *run(analysis: Analysis): Generator<Observation> {
    const { byVariable, builds } = ratifiedOf(analysis);
    for (const [token] of byVariable.values()) {
      if (token?.file.role === "judged" && !isHeld(token) && !isUsed(token, analysis, builds)) yield unusedToken(token);
    }
  },
});
