import { memoizeWeakly } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { rootsOf } from "../../project/packages.ts";
import type { Project } from "../../project/project.ts";
import { type Token, tokensDefinedIn, tokensOf } from "../../project/tokens.ts";
import { defineDetector, type Observation, type Remark } from "../detector.ts";
import { hasConsumers, isUsed } from "./usage.ts";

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
      for (const token of tokens) {
        const first = firsts.get(token.variable) ?? token;
        if (reported.has(first) || isHeld(token) || isUsed(token, project)) continue;
        reported.add(first);
        yield unusedToken(token);
      }
    }
  },
});

const firstDefinitions = memoizeWeakly(
  (tokens: readonly Token[]) => new Map(tokens.toReversed().map((token) => [token.variable, token])),
);

/** Kept on purpose, or not the project's to delete. */
export function isHeld({ document }: Token): boolean {
  return (
    document !== undefined &&
    (document.node.reserved || document.inherited || document.file.facts.tokens?.format === "DESIGN.md")
  );
}

export function unusedToken({ file, anchor, start, end, name, document }: Token): Remark {
  return {
    file,
    anchor,
    start,
    end,
    subject: name,
    cause: "unused",
    verdict: "VIOLATION",
    violation: `${code(name)} is defined and nothing uses it`,
    remedy:
      document?.file.facts.tokens?.format === "DTCG"
        ? `delete it, or mark it ${code("reserved")} under ${code('$extensions["org.parley.pds"]')}`
        : "delete it, or use it",
  };
}
