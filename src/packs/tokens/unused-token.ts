import { memoizeWeakly } from "../../model/collections.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { variablesOf } from "../../semantic/bindings/old-variables.ts";
import { rootsOf } from "../../semantic/graph/packages.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { tokensDefinedIn, tokensOf } from "../../semantic/tokens/tokens.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { hasConsumers, isHeld, isUsed, unusedToken } from "./usage.ts";

export default defineDetector({
  name: "unused-token",
  summary: "reports tokens that no style, script, utility class or other token reads",
  tier: "T1",
  inputs: ["tokens", "styles", "markup"],
  *run(analysis: Analysis): Generator<Observation> {
    const reported = new Set<Token>();
    for (const file of analysis.judged) {
      const tokens = tokensDefinedIn(analysis, file);
      // A library's tokens are for its users, whom we cannot see.
      if (tokens.length === 0 || rootsOf(analysis)(file).published || !hasConsumers(analysis, file)) continue;
      const firsts = firstDefinitions(tokensOf(analysis, file));
      const { readNames } = variablesOf(analysis, file);
      for (const token of tokens) {
        if (readNames.has(token.variable)) continue;
        const first = firsts.get(token.variable) ?? token;
        if (reported.has(first) || isHeld(token) || isUsed(token, analysis)) continue;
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
