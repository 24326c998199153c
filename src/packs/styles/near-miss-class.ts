import { groupBy, memoize, unique } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { isTemplate, kebab } from "../../semantic/bindings/names.ts";
import { isNamedElsewhere } from "../../semantic/elements/unwritten.ts";
import { importedBy } from "../../semantic/graph/imports.ts";
import {
  classesOf,
  classesStyledIn,
  styledClasses,
  writtenClasses,
  writtenKeys,
} from "../../semantic/tailwind/class-uses.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { Speller, type Suggestion } from "../../syntax/values/spelling.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { frameworkFor } from "./class-suppliers.ts";
import { mixedUpIds, undottedClasses } from "./selector-marks.ts";
import { correction } from "./slips.ts";
import { usualSpellingOf } from "./usual-spellings.ts";

const SHORTEST = 6;

export default defineDetector({
  name: "near-miss-class",
  summary: "reports a class that no rule has, and that just misses one which no markup has",
  tier: "T1",
  inputs: ["markup", "styles"],
  needsUse: true,
  *judge(file: SourceFile, analysis: Analysis): Generator<Observation> {
    for (const { owner, classes } of file.facts.classLists) {
      for (const { name, start, end } of classes) {
        if (name.length < SHORTEST || /^_|[!{}'"]/.test(name) || isTemplate(name) || styledClasses(analysis).has(name))
          continue;
        if (setupsOf(analysis, file).some(({ utilities }) => utilities.makesCss(name))) continue;
        // In an object of data, a name with a dot is a selector.
        if (name.startsWith(".") && owner.element === undefined) continue;
        const site = { file, anchor: owner.anchor, start, end };
        const usual = usualSpellingOf(analysis, file, name);
        if (usual) {
          const violation = `no rule has the class ${code(name)}, and other markup has ${code(usual)}`;
          yield {
            ...site,
            subject: name,
            verdict: "NEEDS_REVIEW",
            violation,
            ...correction(site, name, { name: usual, clear: false }, "give it a rule, or delete it"),
          };
          continue;
        }
        const near = orphanNear(analysis)(name);
        const element = file.facts.elements[owner.element ?? -1];
        // A component's own name on its root is a label.
        if (!near || isTemplate(near) || name === element?.component || !wouldMatch(analysis, file, near)) continue;
        // The project may add `d-xs-none` beside a framework's `d-xl-none`, and `textLight` beside its `text-light`.
        if ((kebab(name) !== kebab(near) || name.includes("-")) && frameworkFor(analysis, file)) continue;
        yield {
          ...site,
          subject: name,
          verdict: "NEEDS_REVIEW",
          violation: `no rule has the class ${code(name)}, and one has ${code(near)}`,
          remedy: "spell the two alike",
        };
      }
    }
    yield* unmatchedSelectors(file, analysis);
    yield* undottedClasses(file, analysis);
    yield* mixedUpIds(file, analysis);
    yield* unimportedClasses(file, analysis);
  },
});

const sharedSelectorsByClass = query(({ files }) => {
  const selectors = files.flatMap(({ facts }) =>
    facts.blocks.flatMap(({ scoped, selectors }) => (scoped ? [] : selectors)),
  );
  return groupBy(
    selectors.map((selector) => classesOf([selector])).flatMap((names) => names.map((name) => ({ name, names }))),
    ({ name }) => name,
  );
});

/** Whether a rule for the class asks for no other that the file's markup lacks, so that spelling it right would apply it. */
function wouldMatch(analysis: Analysis, file: SourceFile, name: string): boolean {
  const isAtHand = (other: string): boolean => other === name || file.text.includes(other);
  return (
    classesStyledIn(file).includes(name) ||
    (sharedSelectorsByClass(analysis).get(name) ?? []).some(({ names }) => names.every(isAtHand))
  );
}

/** A plural is a name of its own. */
function isSlip(name: string, near: Suggestion | undefined): boolean {
  return near?.clear === true && near.name !== `${name}s` && name !== `${near.name}s`;
}

/**
 * A class that one selector alone has, and that just misses one which markup has and other rules style. It is looked for
 * in the file's own markup, or else among the other classes of the stylesheet.
 */
function* unmatchedSelectors(file: SourceFile, analysis: Analysis): Generator<Observation> {
  const styled = groupBy(classesStyledIn(file), String);
  const own = file.facts.classLists.flatMap(({ classes }) => classes.map(({ name }) => name));
  const isSheet = own.length === 0;
  const speller = new Speller(isSheet ? [...styled.keys()].filter((name) => writtenClasses(analysis).has(name)) : own);
  for (const [name, { length }] of styled) {
    const near =
      length === 1 && name.length >= SHORTEST && !writtenClasses(analysis).has(name)
        ? speller.nearest(name, 1)
        : undefined;
    if (!near || !isSlip(name, near) || !styledClasses(analysis).has(near.name)) continue;
    // The file's own script may add the class.
    if (!isSheet && [..."\"'`"].some((quote) => file.text.includes(`${quote}${name}${quote}`))) continue;
    // A stylesheet also styles what scripts, servers and libraries write.
    if (isSheet && (/\d/.test(name) || kebab(name) === kebab(near.name) || isNamedElsewhere(analysis, name))) continue;
    const block = file.facts.blocks.find(({ selectors }) => classesOf(selectors).includes(name));
    if (!block) continue;
    const start = Math.max(block.start, file.text.indexOf(`.${name}`, block.start));
    yield {
      ...{ file, anchor: block.anchor, start, end: start + name.length + 1 },
      subject: name,
      verdict: "NEEDS_REVIEW",
      violation: `no markup has the class ${code(name)}, and ${isSheet ? "some" : "this file's"} has ${code(near.name)}`,
      remedy: "spell the two alike",
    };
  }
}

/** A CSS module renames its classes, so one that is written out as a string has no rule. */
function* unimportedClasses(file: SourceFile, analysis: Analysis): Generator<Observation> {
  // This helper looks its strings up in the module.
  if (file.facts.imports.some(({ specifier }) => specifier === "classnames/bind")) return;
  for (const specifier of unique(file.facts.moduleKeys.map((key) => key.specifier))) {
    const sheet = importedBy(analysis, file, { specifier, kind: "style" });
    const blocks = sheet.state === "found" ? sheet.value.facts.blocks.filter(({ scoped }) => scoped) : [];
    const local = new Set(
      classesOf(blocks.flatMap(({ selectors }) => selectors.filter((each) => !each.includes(":global")))),
    );
    for (const { owner, classes } of file.facts.classLists) {
      for (const { name, start, end } of classes) {
        if (!local.has(name) || writtenKeys(analysis).has(name) || sharedSelectorsByClass(analysis).has(name)) continue;
        if (setupsOf(analysis, file).some(({ utilities }) => utilities.makesCss(name)) || frameworkFor(analysis, file))
          continue;
        yield {
          ...{ file, anchor: owner.anchor, start, end },
          subject: name,
          verdict: "NEEDS_REVIEW",
          violation: `only ${code(specifier)} has a rule for ${code(name)}, and a CSS module renames its classes`,
          remedy: "read the class from the module",
        };
      }
    }
  }
}

/** The class of the project's own rules that a name just misses: by case and hyphens, or by a letter if no markup has that one. */
const orphanNear = query((analysis) => {
  const styled = new Set(analysis.files.filter(isProduct).flatMap(classesStyledIn));
  const orphans = [...styled].filter((name) => !writtenClasses(analysis).has(name));
  const [byWords, speller] = [groupBy(styled, kebab), new Speller(orphans)];
  return memoize((name: string): string | undefined => {
    const near = speller.nearest(name, 1);
    return byWords.get(kebab(name))?.[0] ?? (isSlip(name, near) ? near?.name : undefined);
  });
});
