import { groupBy, memoize } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { resolveVariable, splitAlias } from "../../model/pen.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { Speller, type Suggestion } from "../../syntax/values/spelling.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { type Design, judgedDesigns } from "./model/designs.ts";
import { lookUp, type PenReference, suspectReferences, variablesInReach } from "./references.ts";
import { editToReference } from "./sites.ts";

export default defineDetector({
  name: "undeclared-reference",
  summary: "reports references in a Pencil file to a variable that it neither declares nor imports",
  tier: "T1",
  inputs: ["designs"],
  *run(analysis: Analysis): Generator<Observation> {
    for (const design of judgedDesigns(analysis)) {
      const suggest = suggester(design);
      const unread = new Set<string>();
      // An escaped reference counts too, hidden by its corruption, so that restoring it makes nothing new.
      for (const reference of suspectReferences(design).filter(({ bindable }) => bindable)) {
        const lookup = lookUp(design, reference.name);
        if (lookup === "absent") yield undeclared(design, reference, suggest(reference.name));
        else if (lookup === "unknown") unread.add(splitAlias(reference.name).alias ?? "");
        else yield* circular(design, reference);
      }
      for (const alias of unread) yield* unverifiable(design, alias);
    }
  },
});

function suggester(design: Design): (name: string) => Suggestion | undefined {
  const names = [...variablesInReach(design).keys()];
  const bare = (name: string): string => kebab(splitAlias(name).rest);
  const byBareName = groupBy(names, bare);
  const speller = new Speller(names);
  return memoize((name: string): Suggestion | undefined => {
    const [same, rival] = byBareName.get(bare(name)) ?? [];
    return same ? { name: same, clear: rival === undefined } : speller.nearest(name);
  });
}

function undeclared(design: Design, reference: PenReference, near: Suggestion | undefined): Observation {
  const { site, written, name, escaped, subject, setter } = reference;
  const { alias, rest } = splitAlias(name);
  const location = alias === undefined ? undefined : design.document.imports.get(alias)?.location;
  const lacks =
    alias !== undefined && location === undefined
      ? `and the file imports nothing as ${code(alias)}`
      : `which ${location === undefined ? "the file" : code(location)} does not declare`;
  const declare =
    alias === undefined
      ? `declare ${code(name)} under ${code("variables")}`
      : location === undefined
        ? `import a library as ${code(alias)}`
        : `declare ${code(rest)} in ${code(location)}`;
  return {
    ...site,
    subject,
    verdict: "VIOLATION",
    cause: `$${name}`,
    violation: `${setter()} to ${code(`$${name}`)}, ${lacks}`,
    remedy: near ? `did you mean ${code(`$${near.name}`)}?` : `${declare}, or write a variable that exists`,
    edit: near?.clear && !escaped ? editToReference(design, written, near.name) : undefined,
  };
}

function* circular(design: Design, { site, name, written, variable, setter }: PenReference): Generator<Observation> {
  const theme = variable?.values.find((each) => each.written === written)?.theme;
  if (!theme || resolveVariable(design, name, theme).state !== "cycle") return;
  yield {
    ...site,
    subject: `cycle ${name}`,
    verdict: "VIOLATION",
    cause: "circular references",
    violation: `${setter()} to ${code(`$${name}`)}, which leads round in a circle and never to a value`,
    remedy: "give one variable of the circle a value of its own",
  };
}

function* unverifiable({ file, document }: Design, alias: string): Generator<Observation> {
  const imported = document.imports.get(alias);
  if (!imported) return;
  const { location, start, end } = imported;
  yield {
    file,
    anchor: "imports",
    start,
    end,
    subject: alias,
    verdict: "UNJUDGEABLE",
    violation: `references into ${code(alias)} cannot be verified: ${code(location)} is not a readable file of the repository`,
    remedy: "commit the library, or check those references in the editor",
  };
}
