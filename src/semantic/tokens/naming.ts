import { memoizeWeakly } from "../../model/collections.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { kebab } from "../bindings/names.ts";
import { perRoot } from "../graph/packages.ts";
import { documentsOf } from "./documents.ts";

/** How the build turns a token's path into a custom property. */
export interface Naming {
  readonly variableOf: (name: string, file: SourceFile) => string;
  /** The stylesheets really use names of this shape. */
  readonly evident: boolean;
}

function pathOf(name: string, dropped: number): string {
  const path = name.split(".").filter((segment) => segment !== "$root");
  return kebab(path.slice(Math.min(dropped, path.length - 1)).join("-"));
}

/**
 * By default `color.text.muted` is `--color-text-muted`. A prefix, or a dropped first group, is inferred when it
 * accounts for more of the names that the stylesheets use.
 */
export function inferNaming(
  names: readonly string[],
  files: readonly SourceFile[],
  prefix: string | undefined,
): Naming {
  const used = names.length === 0 ? new Set<string>() : variablesIn(files);
  let best = { prefix: prefix ? `${kebab(prefix)}-` : "", dropped: 0, votes: 0 };
  for (const dropped of [0, 1]) {
    const paths = new Set(names.flatMap((name) => [pathOf(name, dropped), pathOf(exported(name), dropped)]));
    const votes = new Map<string, number>([[best.prefix, 0]]);
    for (const variable of used) {
      const words = variable.slice(2).split("-");
      for (const length of [0, 1, 2]) {
        const start = words
          .slice(0, length)
          .map((word) => `${word}-`)
          .join("");
        if (paths.has(words.slice(length).join("-"))) votes.set(start, (votes.get(start) ?? 0) + 1);
      }
    }
    for (const [start, count] of votes) {
      const allowed = prefix === undefined || start === best.prefix;
      // One name that happens to end like a token is weak evidence for a dropped group.
      if (allowed && count > best.votes && count > dropped) best = { prefix: start, dropped, votes: count };
    }
  }
  return {
    variableOf: (name, file) => {
      const variable = (path: string): string => `--${best.prefix}${pathOf(path, best.dropped)}`;
      return file.facts.tokens?.format === "DESIGN.md" && !used.has(variable(name))
        ? variable(exported(name))
        : variable(name);
    },
    evident: best.votes > 0 || prefix !== undefined,
  };
}

/** DESIGN.md's exports use Tailwind's names for its groups. */
function exported(name: string): string {
  return name.replace(/^colors\./, "color.").replace(/^rounded\./, "radius.");
}

const variablesIn = memoizeWeakly((files: readonly SourceFile[]): ReadonlySet<string> => {
  const names = new Set(files.flatMap(({ facts }) => (facts.tokens ? [] : facts.mentions.read)));
  for (const declaration of files.flatMap(({ facts }) => facts.blocks.flatMap(({ declarations }) => declarations))) {
    if (declaration.property.startsWith("--")) names.add(declaration.property);
    for (const { name } of referencesOf(declaration.value)) names.add(name);
  }
  return names;
});

/** The naming of the documents that a file can see. */
export const namingOf = perRoot(({ company }, analysis, member): Naming => {
  const { tokens } = documentsOf(analysis, member);
  const names = tokens.filter(({ file }) => file.facts.tokens?.format !== "Tailwind config").map(({ name }) => name);
  return inferNaming(names, company.files, analysis.tokenSettings.prefix);
});
