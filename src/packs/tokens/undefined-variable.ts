import { groupBy } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { isTemplate } from "../../semantic/bindings/names.ts";
import { type Lookup, namesIn, variablesOf } from "../../semantic/bindings/old-variables.ts";
import { declarationsOf, type Placed } from "../../semantic/declarations.ts";
import { tokenValuesOf } from "../../semantic/tokens/values.ts";
import { partsOf, spell } from "../../syntax/values/parts.ts";
import { type Reference, referencesOf } from "../../syntax/values/references.ts";
import type { Suggestion } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Edit, editValue, type Observation, siteOf } from "../detector.ts";

export default defineDetector({
  name: "undefined-variable",
  summary: "reports var() references to custom properties that nothing defines",
  tier: "T1",
  inputs: ["styles", "markup"],
  *run(analysis: Analysis): Generator<Observation> {
    for (const placed of analysis.judged.flatMap((file) => usesOfMissingNames(file, analysis))) {
      const variables = variablesOf(analysis, placed.file);
      for (const uses of groupBy(referencesOf(placed.declaration.value), ({ name }) => name).values()) {
        // A name is reported once a declaration, by its barest use.
        const reference =
          uses.find(({ hasFallback, behind }) => !hasFallback && behind.length === 0) ?? (uses[0] as Reference);
        const lookup = isTemplate(reference.name) ? undefined : variables.lookup(reference.name);
        if (!lookup || lookup.state === "found") continue;
        const shielded = reference.behind.some((name) => variables.lookup(name).state !== "absent");
        const observation = judge(placed, reference, uses, lookup, shielded, analysis);
        if (observation) yield observation;
      }
    }
  },
});

function usesOfMissingNames(file: SourceFile, analysis: Analysis): Placed[] {
  const { read } = namesIn(file);
  if (read.size === 0) return [];
  const variables = variablesOf(analysis, file);
  const missing = new Set([...read].filter((name) => !variables.defines(name)));
  if (missing.size === 0) return [];
  return declarationsOf(analysis, [file], ({ value }) => referencesOf(value).some(({ name }) => missing.has(name)));
}

function judge(
  placed: Placed,
  reference: Reference,
  uses: readonly Reference[],
  lookup: Exclude<Lookup, { state: "found" }>,
  shielded: boolean,
  analysis: Analysis,
): Observation | undefined {
  const { name, hasFallback } = reference;
  const { file, anchor, start, end } = siteOf(placed);
  if (lookup.state === "unknown") {
    const remedy = `define it, or list it under ${code("tokens.external")} in the config`;
    return hasFallback
      ? undefined
      : {
          file,
          anchor,
          start,
          end,
          subject: name,
          verdict: "UNJUDGEABLE",
          violation: `${code(name)} has no definition that can be seen: ${lookup.why}`,
          remedy,
        };
  }
  const removed = removal(name, placed.file, analysis);
  // With a fallback, an unset variable is a hook for others to set, unless it looks like a slip.
  if (hasFallback && !lookup.slip?.clear && !removed) return undefined;
  const suggestion = removed?.successor ?? lookup.nearest();
  const effect = hasFallback ? ", so the fallback always applies" : "";
  const state = removed ? "this change removed" : "is defined nowhere";
  const restore = removed ? "restore it" : "define it";
  return {
    file,
    anchor,
    start,
    end,
    subject: name,
    verdict: hasFallback || shielded ? "NEEDS_REVIEW" : "VIOLATION",
    violation: `${code(placed.block.label)} uses ${code(name)}, which ${state}${effect}`,
    remedy: suggestion
      ? `did you mean ${code(suggestion.name)}? Write that, or ${restore}`
      : `${restore}, or use a variable that exists`,
    edit: suggestion?.clear ? renaming(placed, uses, suggestion.name) : undefined,
  };
}

/** One edit that covers every use in the declaration. */
function renaming(placed: Placed, uses: readonly Reference[], name: string): Edit | undefined {
  const { valueStart } = placed.declaration;
  const sorted = uses.toSorted((a, b) => a.start - b.start);
  const between = sorted
    .slice(1)
    .map(({ start }, index) => placed.file.text.slice(valueStart + (sorted[index]?.end ?? 0), valueStart + start));
  const span = { start: sorted[0]?.start ?? 0, end: sorted.at(-1)?.end ?? 0 };
  return editValue(placed, span, ["", ...between, ""].join(name));
}

/** A token that the base had. One that is new at head and has the same value is what it was renamed to. */
function removal(
  name: string,
  file: SourceFile,
  analysis: Analysis,
): { successor: Suggestion | undefined } | undefined {
  const { previous } = analysis;
  const old = previous?.byPath.get(file.path) ?? previous?.judged[0];
  const before = previous && old && tokenValuesOf(previous, old).definitions;
  const [token] = before?.get(name) ?? [];
  if (!before || !token) return undefined;
  const spelled = (value = ""): string => spell(partsOf(value));
  const successors = [...tokenValuesOf(analysis, file).definitions]
    .filter(([variable, [first]]) => !before.has(variable) && spelled(first?.value) === spelled(token.value))
    .map(([variable]) => variable);
  return { successor: successors[0] ? { name: successors[0], clear: successors.length === 1 } : undefined };
}
