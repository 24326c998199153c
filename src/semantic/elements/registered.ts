import { type Analysis, query } from "../analysis.ts";
import type { Entry } from "../graph/entries.ts";
import { isUtilityVariable } from "../tailwind/variables.ts";

/** The custom properties that an `@property` rule keeps from inheriting, with the files that say so. */
const uninherited = query(({ files }) => {
  const names = new Map<string, (typeof files)[number]>();
  for (const file of files) {
    for (const { kind, conditions, declarations } of file.facts.blocks) {
      const [, name] = (kind === "descriptors" && /^@property (\S+)/.exec(conditions.at(-1) ?? "")) || [];
      if (name && declarations.some(({ property, value }) => property === "inherits" && value.trim() === "false"))
        names.set(name, file);
    }
  }
  return names;
});

export function inheritsVariable(analysis: Analysis, entry: Entry, name: string): boolean {
  const file = uninherited(analysis).get(name);
  return !(file && entry.load(file)) && !isUtilityVariable(name);
}
