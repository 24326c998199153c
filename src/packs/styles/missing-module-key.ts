import type { ModuleKey } from "../../model/facts.ts";
import { MIXIN } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { isTemplate, kebab } from "../../semantic/bindings/names.ts";
import { compositionsIn } from "../../semantic/elements/composes.ts";
import { hasOwnModule } from "../../semantic/elements/scoping.ts";
import { importedBy } from "../../semantic/graph/imports.ts";
import { moduleOf } from "../../semantic/graph/module-graph.ts";
import { type Package, packageOf } from "../../semantic/graph/packages.ts";
import { classesOf } from "../../semantic/tailwind/class-uses.ts";
import { Speller } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation, siteOf } from "../detector.ts";
import { correction } from "./slips.ts";

export default defineDetector({
  name: "missing-module-key",
  summary: "reports keys that are read from a CSS module which has no such class",
  tier: "T1",
  inputs: ["markup", "styles"],
  *judge(file: SourceFile, analysis: Analysis): Generator<Observation> {
    yield* missingComposed(file, analysis);
    for (const { name, specifier, isGuarded, anchor, start, end } of keysIn(file)) {
      const exported = isGuarded || isTemplate(name) ? undefined : exportsAt(analysis, file, specifier);
      if (!exported || exported.folded.has(kebab(name))) continue;
      if (!exported.isNamedModule && !readsClasses(analysis, packageOf(analysis, file))) continue;
      const site = { file, anchor, start, end };
      const near = exported.speller.nearest(name);
      // A name that is imported or taken out is written twice, and one edit would leave the other undefined.
      const isMember = /[."']/.test(file.text.charAt(start - 1));
      yield {
        ...site,
        subject: name,
        verdict: "VIOLATION",
        violation: `${code(specifier)} has no class ${code(name)}, so the element gets none`,
        ...correction(
          site,
          name,
          near && { ...near, clear: near.clear && isMember && !near.name.includes("-") },
          "add the class there, or stop reading it",
        ),
      };
    }
  },
});

/** `composes: a b`, or the same `from` another module. */
function* missingComposed(file: SourceFile, analysis: Analysis): Generator<Observation> {
  for (const { placed, names, specifier, isGlobal } of compositionsIn(analysis, file)) {
    const exported = specifier ? exportsAt(analysis, file, specifier) : exportsOf(analysis, file);
    if (!exported?.isNamedModule || isGlobal) continue;
    for (const name of names.filter((each) => !exported.folded.has(kebab(each))))
      yield {
        ...siteOf(placed),
        subject: name,
        verdict: "VIOLATION",
        violation: `${specifier ? code(specifier) : "this module"} has no class ${code(name)} to compose`,
        ...correction(
          siteOf(placed),
          name,
          exported.speller.nearest(name),
          "add the class there, or stop composing it",
        ),
      };
  }
}

/** Those that a script reads as members, and those that a template or a bare name gives an element. */
function keysIn({ facts: { moduleKeys, classLists } }: SourceFile): ModuleKey[] {
  const listed = classLists.flatMap(({ owner: { anchor }, moduleClasses }) =>
    moduleClasses.map((key) => ({
      ...key,
      anchor,
      isGuarded: key.when?.some(({ test }) => test.includes(key.name)) ?? false,
    })),
  );
  return [...new Map([...listed, ...moduleKeys].map((key) => [key.start, key])).values()];
}

/** A build may make a module of any stylesheet, or hand it over as text. What a package mostly reads from them shows which. */
const readsClasses = query((analysis, { files }: Package): boolean => {
  const areClasses = files.flatMap((file) =>
    file.facts.moduleKeys.flatMap(({ name, specifier }) => {
      const exported = exportsAt(analysis, file, specifier);
      return exported?.isNamedModule === false ? exported.folded.has(kebab(name)) : [];
    }),
  );
  return areClasses.filter(Boolean).length * 2 > areClasses.length;
});

function exportsAt(analysis: Analysis, file: SourceFile, specifier: string): ReturnType<typeof exportsOf> {
  const sheet = importedBy(analysis, file, { specifier, kind: "style" });
  return sheet.state === "found" ? exportsOf(analysis, sheet.value) : undefined;
}

/** The keys of a CSS module. Undefined where the build may make more than can be seen. */
const exportsOf = query((analysis, sheet: SourceFile) => {
  if (sheet.format.reader !== "styles" && !hasOwnModule(sheet)) return undefined;
  const [names, sheets] = [new Set<string>(), new Set([sheet])];
  for (const each of sheets) {
    const { blocks, atRules, problems, gaps } = each.facts;
    const { edges, unread } = moduleOf(analysis, each);
    const isGenerated = blocks.some(({ kind, selectors, declarations }) =>
      kind === "file"
        ? declarations.some(({ property }) => property === MIXIN)
        : kind === "style" && selectors.some((selector) => /[.&][\w-]*\ue000|^\ue000|\ue000[\w-]/.test(selector)),
    );
    const isIncluded = atRules.some(
      ({ name, depth, bodyStart }) => name === "include" && depth === 0 && bodyStart === undefined,
    );
    if (isGenerated || isIncluded || problems.length + gaps.length + unread.length > 0) return undefined;
    for (const { target } of edges) if (target.format.reader === "styles") sheets.add(target);
    for (const { selectors, declarations } of blocks) {
      for (const name of classesOf(selectors.map((selector) => selector.replaceAll("#", ".")))) names.add(name);
      if (selectors.includes(":export"))
        for (const { property, start } of declarations) names.add(each.text.slice(start, start + property.length));
    }
    for (const { name, prelude } of atRules)
      if (/keyframes$|^value$|^container$/.test(name))
        for (const word of prelude.match(/[\w-]+/g) ?? []) names.add(word);
  }
  const folded = new Set([...names].map(kebab));
  return {
    isNamedModule: sheet.format.reader !== "styles" || sheet.format.scoped,
    folded,
    speller: new Speller(names),
  };
});
