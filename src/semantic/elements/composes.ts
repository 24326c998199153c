import { append } from "../../model/collections.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { declarationsOf, type Placed } from "../declarations.ts";
import { importedBy } from "../graph/imports.ts";

/** What one `composes` of a CSS module names. With no specifier the classes are its own. */
export interface Composition {
  readonly placed: Placed;
  readonly names: readonly string[];
  readonly specifier: string | undefined;
  readonly isGlobal: boolean;
}

export const compositionsIn = query((analysis, sheet: SourceFile): readonly Composition[] =>
  declarationsOf(
    analysis,
    sheet.text.includes("composes") ? [sheet] : [],
    ({ property }) => property === "composes",
  ).flatMap((placed) => {
    const words = placed.declaration.value.match(/[^\s,"']+/g) ?? [];
    const source = words.at(-2) === "from" ? words.at(-1) : undefined;
    const [names, isGlobal] = [source ? words.slice(0, -2) : words, source === "global"];
    const isPlain = names.every((name) => /^[\w-]+$/.test(name) && name !== "from");
    return isPlain ? { placed, names, specifier: isGlobal ? undefined : source, isGlobal } : [];
  }),
);

const compositionsByKey = query((analysis, sheet: SourceFile) => {
  const byKey = new Map<string, Composition[]>();
  for (const each of compositionsIn(analysis, sheet))
    for (const key of each.placed.block.selectors) append(byKey, key, each);
  return byKey;
});

/** A class's key, with the module that renames it. */
type Key = readonly [key: string, sheet: SourceFile | undefined];

const MOST_KEYS = 50;

/** The classes that an element gets with one of a module's, itself first. Undefined where some are in a module that was not read. */
export function composedWith(analysis: Analysis, sheet: SourceFile, name: string): Key[] | undefined {
  const keys: Key[] = [[`.${name}`, sheet]];
  for (const [key, home] of keys) {
    for (const { names, specifier, isGlobal } of (home && compositionsByKey(analysis, home).get(key)) || []) {
      const other = home && specifier ? importedBy(analysis, home, { specifier, kind: "style" }) : undefined;
      if ((other && other.state !== "found") || keys.length > MOST_KEYS) return undefined;
      for (const each of names) keys.push([`.${each}`, isGlobal ? undefined : (other?.value ?? home)]);
    }
  }
  return keys;
}
