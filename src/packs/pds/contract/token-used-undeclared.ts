import { memoize } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import { type Analysis, query } from "../../../semantic/analysis.ts";
import { isTemplate } from "../../../semantic/bindings/names.ts";
import { variableIn } from "../../../semantic/bindings/variables.ts";
import { declarationsOf, type Placed } from "../../../semantic/declarations.ts";
import { entriesOf } from "../../../semantic/graph/entries.ts";
import { rootDefinitions } from "../../../semantic/themes/root-rules.ts";
import { buildsOf } from "../../../semantic/tokens/sets/sets.ts";
import { tokensByVariable } from "../../../semantic/tokens/tokens.ts";
import { partsOf } from "../../../syntax/values/parts.ts";
import { type Reference, referencesOf } from "../../../syntax/values/references.ts";
import { nearestName } from "../../../syntax/values/spelling.ts";
import { defineDetector, editValue, type Observation, siteOf } from "../../detector.ts";
import { documentFaults } from "../../tokens/alias-faults.ts";
import { ratifiedOf } from "../ratified.ts";
import { missingTokens } from "./evidence.ts";

export default defineDetector({
  name: "token-used-undeclared",
  summary: "reports references to tokens that the ratified document does not declare",
  tier: "T1",
  inputs: ["styles", "markup", "tokens"],
  decides: { "core:token-used-undeclared": {} },
  missing: missingTokens,
  *run(analysis: Analysis): Generator<Observation> {
    const ratified = ratifiedOf(analysis);
    for (const file of analysis.judged) {
      if (ratified.files.includes(file))
        yield* documentFaults(analysis, file, buildsOf(analysis, file, ratified.builds));
      else if (file.facts.tokens?.format === "DESIGN.md")
        yield* documentFaults(analysis, file, buildsOf(analysis, file));
    }
    for (const placed of declarationsOf(analysis, analysis.judged, ({ value }) => referencesOf(value).length > 0)) {
      for (const reference of referencesOf(placed.declaration.value)) {
        if (!isTemplate(reference.name) && !resolvesThroughContract(analysis)(reference.name))
          yield* judge(placed, reference, analysis);
      }
    }
  },
});

/** A ratified token, a part of a ratified composite, or a root property that is only another name for such. */
const resolvesThroughContract = query((analysis: Analysis) => {
  const { byVariable, tokens } = ratifiedOf(analysis);
  const composites = tokens.filter(({ value }) => value === undefined).map(({ variable }) => `${variable}-`);
  const resolves = (name: string, depth: number): boolean => {
    if (byVariable.has(name) || composites.some((prefix) => name.startsWith(prefix))) return true;
    const values =
      rootDefinitions(analysis)
        .get(name)
        ?.map(({ declaration }) => declaration.value) ?? [];
    const isAlias = (value: string): boolean => {
      const [first] = referencesOf(value);
      return first !== undefined && partsOf(value).length === 1 && resolves(first.name, depth + 1);
    };
    return depth < 6 && values.length > 0 && [...new Set(values)].every(isAlias);
  };
  return memoize((name: string): boolean => resolves(name, 0));
});

function* judge(placed: Placed, reference: Reference, analysis: Analysis): Generator<Observation> {
  const { name } = reference;
  const common = { ...siteOf(placed), subject: name };
  const isRootValue = rootDefinitions(analysis).has(name);
  const lookup = variableIn(analysis, entriesOf(analysis, placed.file)[0], name);
  // A property that a component or a script sets is a channel and not a token; a literal in it is another rule's.
  const isChannel = lookup.state === "found" && (lookup.value === "element" || !tokensByVariable(analysis).has(name));
  if (!isRootValue && isChannel) return;
  if (!isRootValue && lookup.state === "unknown") {
    yield {
      ...common,
      verdict: "UNJUDGEABLE",
      violation: `${code(name)} is no ratified token, and ${lookup.unread.why}`,
      remedy: lookup.unread.remedy,
    };
    return;
  }
  const near = nearestName(name, ratifiedOf(analysis).byVariable.keys());
  yield {
    ...common,
    verdict: "VIOLATION",
    violation: `${code(placed.block.label)} uses ${code(name)}, which the ratified token document does not declare`,
    remedy: near
      ? `did you mean ${code(near.name)}? Write that, or ratify the token`
      : "ratify the token, or use one that is",
    edit: near?.clear && !isRootValue ? editValue(placed, reference, near.name) : undefined,
  };
}
