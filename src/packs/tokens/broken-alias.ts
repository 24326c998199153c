import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { isTemplate } from "../../semantic/bindings/names.ts";
import { settersOf } from "../../semantic/bindings/setters.ts";
import { variableRulesIn } from "../../semantic/bindings/variable-rules.ts";
import { unreadSupplierOf } from "../../semantic/bindings/variables.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { isRootRule, rootDefinitions } from "../../semantic/themes/root-rules.ts";
import { buildsOf } from "../../semantic/tokens/sets/sets.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation, type Remark, siteOf } from "../detector.ts";
import { documentFaults } from "./alias-faults.ts";

const LONGEST_CYCLE = 64;

export default defineDetector({
  name: "broken-alias",
  summary: "reports token aliases that name no token, name one of another type, or form a cycle",
  tier: "T0",
  inputs: ["tokens", "styles"],
  *judge(file: SourceFile, analysis: Analysis): Generator<Observation> {
    yield* documentFaults(analysis, file, buildsOf(analysis, file));
    for (const { block, variables } of variableRulesIn(analysis, file)) {
      // On another element a name is inherited, already resolved, and closes no cycle.
      const inRule = new Map(variables.map((placed) => [placed.declaration.property, placed]));
      for (const placed of inRule.values()) {
        const isSupplied = (): boolean =>
          unreadSupplierOf(analysis, entriesOf(analysis, file)[0], placed.declaration.property) !== undefined;
        const faults = placed.file === file ? [...cycleThrough(placed, inRule)] : [];
        if (faults.length === 0 || (block.kind === "theme" && (isSetElsewhere(placed, analysis) || isSupplied())))
          continue;
        // What is not read may set it again later.
        for (const fault of faults)
          yield isSupplied() && isRootRule(analysis, placed) && hasFallback(placed)
            ? { ...fault, verdict: "NEEDS_REVIEW" }
            : fault;
      }
    }
  },
});

/** Tailwind's `@theme inline` writes a value into its classes, so there a name may pass on what something else sets. */
function isSetElsewhere({ declaration }: Placed, analysis: Analysis): boolean {
  const { property: name } = declaration;
  const { rules, code: scripts } = settersOf(analysis);
  const isRedefined = rootDefinitions(analysis)
    .get(name)
    ?.some((other) => other.declaration !== declaration);
  return isRedefined || rules.has(name) || scripts.has(name);
}

function hasFallback({ declaration }: Placed): boolean {
  return referencesOf(declaration.value).every((each) => each.hasFallback || each.behind.length > 0);
}

function needsOf(placed: Placed | undefined): string[] {
  return referencesOf(placed?.declaration.value ?? "").flatMap(({ name, behind }) => (behind.length === 0 ? name : []));
}

/** CSS Variables §2.3: every property in a cycle is invalid, whatever its fallbacks. */
function* cycleThrough(placed: Placed, inRule: ReadonlyMap<string, Placed>): Generator<Remark> {
  const { property: name } = placed.declaration;
  for (const first of isTemplate(name) ? [] : needsOf(placed)) {
    const reached = new Set([first]);
    for (const each of reached)
      if (each !== name && reached.size < LONGEST_CYCLE)
        for (const further of needsOf(inRule.get(each))) reached.add(further);
    // With an empty fallback the cycle is a toggle, which leaves its members unset on purpose.
    const isToggle = (each: string): boolean => /^var\([\w-]+,\s*\)$/.test(inRule.get(each)?.declaration.value ?? "");
    if (!reached.has(name) || [...reached].some(isToggle)) continue;
    const violation =
      first === name
        ? `${code(name)} is defined as itself`
        : `${code(name)} points at ${code(first)}, which leads back to it`;
    const remedy =
      first === name
        ? "give it a value, or point it at another variable"
        : "give one variable in the cycle a value of its own";
    yield { ...siteOf(placed), subject: name, verdict: "VIOLATION", violation, remedy };
    return;
  }
}
