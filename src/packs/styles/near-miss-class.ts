import { groupBy, memoize } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { isTemplate, kebab } from "../../semantic/bindings/names.ts";
import { isStyledClass } from "../../semantic/elements/rule-index.ts";
import { classesStyledIn, styledClasses } from "../../semantic/tailwind/class-uses.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { Speller } from "../../syntax/values/spelling.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation } from "../detector.ts";

const SHORTEST = 6;

export default defineDetector({
  name: "near-miss-class",
  summary: "reports a class that no rule has, and that just misses one which no markup has",
  tier: "T1",
  inputs: ["markup"],
  *judge(file: SourceFile, analysis: Analysis): Generator<Observation> {
    for (const { owner, classes } of file.facts.classLists) {
      for (const { name, start, end } of classes) {
        if (name.length < SHORTEST || isTemplate(name) || styledClasses(analysis).has(name)) continue;
        if (setupsOf(analysis, file).some(({ utilities }) => utilities.makesCss(name))) continue;
        const near = orphanNear(analysis)(name);
        if (!near || !isStyledClass(analysis, file, near)) continue;
        yield {
          ...{ file, anchor: owner.anchor, start, end },
          subject: name,
          verdict: "NEEDS_REVIEW",
          violation: `no rule has the class ${code(name)}, and no markup has ${code(near)}, which a rule does`,
          remedy: "spell the two alike",
        };
      }
    }
  },
});

/** The class of the project's own rules that a name just misses, if no markup has that one. */
const orphanNear = query(({ files }) => {
  const own = files.filter(isProduct);
  const written = new Set(
    own.flatMap(({ facts }) => facts.classLists.flatMap(({ classes }) => classes.map(({ name }) => name))),
  );
  for (const { facts } of own) for (const { name } of facts.moduleKeys) written.add(name).add(kebab(name));
  const orphans = [...new Set(own.flatMap(classesStyledIn))].filter((name) => !written.has(name));
  const [byWords, speller] = [groupBy(orphans, kebab), new Speller(orphans)];
  return memoize((name: string): string | undefined => {
    const near = speller.nearest(name, 1);
    return byWords.get(kebab(name))?.[0] ?? (near?.clear ? near.name : undefined);
  });
});
