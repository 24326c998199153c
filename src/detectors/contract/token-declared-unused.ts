import type { Project } from "../../project/project.ts";
import { ratifiedOf } from "../../project/ratified.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { isHeld, isUsed, unusedToken } from "../tokens/usage.ts";
import { missingStyles, missingTokens } from "./evidence.ts";

export default defineDetector({
  name: "token-declared-unused",
  summary: "reports ratified tokens that no source file and no other token references",
  tier: "T1",
  inputs: ["tokens", "styles", "markup"],
  decides: { "core:token-declared-unused": {} },
  missing: (project) => missingTokens(project) ?? missingStyles(project),
  *run(project: Project): Generator<Observation> {
    const { byVariable, documents } = ratifiedOf(project);
    for (const [token] of byVariable.values()) {
      if (token?.file.role === "judged" && !isHeld(token) && !isUsed(token, project, documents))
        yield unusedToken(token);
    }
  },
});
