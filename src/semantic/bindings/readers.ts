import { append } from "../../model/collections.ts";
import { emptyFacts } from "../../model/facts.ts";
import { scanMentions } from "../../syntax/mentions.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query, sharedQuery } from "../analysis.ts";
import { isTemplate } from "./names.ts";

/** Whatever reads a custom property, judged or not. */
export interface Readers {
  readonly byName: ReadonlyMap<string, readonly SourceFile[]>;
  /** Names with holes. */
  readonly templates: readonly string[];
}

/** The names in its `var()`, in its scripts, in its classes, and those that it hands to a function. */
export const namesReadIn = sharedQuery(({ facts, text }: SourceFile): ReadonlySet<string> => {
  const loose = emptyFacts();
  const read = new Set(facts.mentions.read);
  for (const { declarations } of facts.blocks) {
    for (const { property, value } of declarations) {
      if (!value.includes("--") && !value.includes("\\")) continue;
      for (const { name } of referencesOf(value)) read.add(name);
      const rest = property === "content" ? "" : value.replace(/var\(--[\w-]+(?=[,)])|url\([^)]*\)?/gi, "");
      scanMentions(rest, loose);
    }
  }
  for (const { classes } of facts.classLists) for (const { name } of classes) scanMentions(name, loose);
  if (facts.problems.length > 0) scanMentions(text, loose);
  for (const name of loose.mentions.read) read.add(name);
  return read;
});

export const readersOf = query((analysis: Analysis): Readers => {
  const [byName, templates] = [new Map<string, SourceFile[]>(), new Set<string>()];
  for (const file of analysis.files) {
    for (const name of namesReadIn(analysis, file)) {
      if (!isTemplate(name)) append(byName, name, file);
      else if (file.role !== "vendored" && file.role !== "generated" && file.role !== "test") templates.add(name);
    }
  }
  return { byName, templates: [...templates] };
});
