import { memoizeWeakly } from "../../model/collections.ts";
import { rootsOf } from "../../project/packages.ts";
import type { Project } from "../../project/project.ts";
import { type Token, tokensDefinedIn, tokensOf } from "../../project/tokens.ts";
import { variablesOf } from "../../project/variables.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { hasConsumers, isHeld, isUsed, unusedToken } from "./usage.ts";

export default defineDetector({
  name: "unused-token",
  summary: "reports tokens that no style, script, utility class or other token reads",
  tier: "T1",
  inputs: ["tokens", "styles", "markup"],
  *run(project: Project): Generator<Observation> {
    const reported = new Set<Token>();
    for (const file of project.judged) {
      const tokens = tokensDefinedIn(project, file);
      // A library's tokens are for its users, whom we cannot see.
      if (tokens.length === 0 || rootsOf(project)(file).published || !hasConsumers(project, file)) continue;
      const firsts = firstDefinitions(tokensOf(project, file));
      const { readNames } = variablesOf(project, file);
      for (const token of tokens) {
        if (readNames.has(token.variable)) continue;
        const first = firsts.get(token.variable) ?? token;
        if (reported.has(first) || isHeld(token) || isUsed(token, project)) continue;
        reported.add(first);
        yield unusedToken(token);
      }
    }
  },
});

const firstDefinitions = memoizeWeakly((tokens: readonly Token[]): ReadonlyMap<string, Token> => {
  const firsts = new Map<string, Token>();
  for (const token of tokens) if (!firsts.has(token.variable)) firsts.set(token.variable, token);
  return firsts;
});
