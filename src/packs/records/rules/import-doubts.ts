import { groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import type { Observation } from "../../detector.ts";
import { languageOf, SCRIPTS } from "../model/paths.ts";
import type { Records, Script } from "../model/records.ts";
import { resolveImport } from "../model/resolve.ts";
import { at } from "./records-check.ts";

const REVIEW = { verdict: "UNJUDGEABLE", remedy: "judge its imports in review" } as const;

/** The source files that a rule answers for: those of the change, or with no base all of them. */
export function answerable({ change, isBase, entries }: Records): string[] {
  if (change) return change.sources.map(({ file }) => file.path);
  return isBase ? [] : [...entries.keys()].filter(languageOf);
}

/** Once a language: no reader knows its imports. */
export function* otherLanguages(records: Records, paths: readonly string[]): Generator<Observation> {
  for (const [language, written] of groupBy(paths, languageOf)) {
    const path = language === SCRIPTS ? undefined : written.find((each) => records.fileAt(each).role === "judged");
    if (!path) continue;
    const violation = `the imports of ${language} are not read`;
    yield { ...at(records.fileAt(path)), ...REVIEW, subject: language ?? "", violation };
  }
}

/** A script that does not parse, and each alias that nothing in the repository defines as data. */
export function* unreadImports(records: Records, { file, imports }: Script): Generator<Observation> {
  const { value = [], problem } = imports();
  if (problem) {
    const site = at(file, { start: problem.start, end: problem.start });
    yield { ...site, ...REVIEW, subject: "syntax", violation: problem.reason };
  }
  for (const each of value.filter(({ specifier }) => resolveImport(records, specifier, file.path).kind === "unknown")) {
    const violation = `no ${code("tsconfig.json")} or ${code("package.json")} says where this import leads`;
    yield { ...at(file, each), ...REVIEW, subject: each.specifier, violation };
  }
}
