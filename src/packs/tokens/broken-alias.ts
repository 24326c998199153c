import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { namesIn } from "../../semantic/bindings/old-variables.ts";
import { buildsOf } from "../../semantic/tokens/sets/sets.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import { tokenValuesOf } from "../../semantic/tokens/values.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { documentFaults } from "./alias-faults.ts";

const LONGEST_CYCLE = 64;

export default defineDetector({
  name: "broken-alias",
  summary: "reports token aliases that name no token, name one of another type, or form a cycle",
  tier: "T0",
  inputs: ["tokens", "styles"],
  *run(analysis: Analysis): Generator<Observation> {
    for (const file of analysis.judged) {
      yield* documentFaults(analysis, file, buildsOf(analysis, file));
      for (const token of tokensDefinedIn(analysis, file))
        if (mayCloseCycle(token)) yield* cycleThrough(token, analysis);
    }
  },
});

/** A token that its file never reads is in no cycle, since a cycle stays within one rule. */
function mayCloseCycle({ document, alias, name, anchor, file }: Token): boolean {
  // Tailwind's `@theme inline` writes the value into utilities, so there a name may be given to itself.
  return alias && !document && name.startsWith("--") && namesIn(file).read.has(name) && !anchor.includes("@theme");
}

/** CSS Variables §2.3: every property in a cycle is invalid, whatever its fallbacks. */
function* cycleThrough(token: Token, analysis: Analysis): Generator<Observation> {
  const values = tokenValuesOf(analysis, token.file);
  const needsOf = ({ value = "" }: Token): string[] =>
    referencesOf(value)
      .filter(({ behind }) => behind.length === 0)
      .map(({ name }) => name);
  for (const first of needsOf(token)) {
    const reached = new Set([first]);
    for (const name of reached) {
      const definitions = values.inForce(name, token.theme);
      // On another element the name is inherited, already resolved, and closes no cycle.
      const next = definitions.find(({ anchor, file }) => anchor === token.anchor && file === token.file);
      if (next && name !== token.name && reached.size < LONGEST_CYCLE)
        for (const further of needsOf(next)) reached.add(further);
    }
    if (!reached.has(token.name)) continue;
    const { file, anchor, start, end, name } = token;
    const violation =
      first === name
        ? `${code(name)} is defined as itself`
        : `${code(name)} points at ${code(first)}, which leads back to it`;
    yield {
      file,
      anchor,
      start,
      end,
      subject: name,
      verdict: "VIOLATION",
      violation,
      remedy: "give one variable in the cycle a value of its own",
    };
    return;
  }
}
