import type { AtRule } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { isKnownLibrary } from "../bindings/libraries.ts";
import { importedBy } from "../graph/imports.ts";
import type { Unread } from "../lookup.ts";
import { type Library, libraryNamed } from "./libraries.ts";

/** An at-rule that sets Tailwind up, cut out of its stylesheet. */
export interface Directive {
  readonly file: SourceFile;
  readonly name: string;
  readonly prelude: string;
  /** What it imports or loads. */
  readonly specifier: string | undefined;
  /** From brace to brace. Empty for a statement. */
  readonly body: string;
}

/** A stylesheet with all that it imports, as far as Tailwind cares. */
export interface Sheets {
  readonly files: ReadonlySet<SourceFile>;
  /** In order. Of the imports, only Tailwind's own are left. */
  readonly directives: readonly Directive[];
  readonly libraries: readonly Library[];
  readonly unread: readonly Unread[];
}

const SETS_UP = /^(import|use|reference|tailwind|theme|utility|custom-variant|plugin|config)$/;
const IMPORTS = /^(import|use|reference)$/;
/** Tailwind leaves these for the browser to fetch, so they add nothing to the theme. */
const REMOTE = /^(https?:|data:|\/\/|sass:)/i;

/** Known libraries whose stylesheets add to the theme. */
const SHIPS_THEME = /^(@nuxt\/ui|fumadocs-ui|@astrojs\/starlight)/;

export function isOwnImport({ name, specifier = "" }: Directive): boolean {
  return IMPORTS.test(name) && /^tailwindcss(\/|$)/.test(specifier);
}

export function printDirective({ name, prelude, body }: Directive): string {
  return `@${name} ${prelude}${body || ";"}`;
}

function setsUp({ name, prelude, depth }: AtRule): boolean {
  // At the top of a sheet, `@variant` is the older spelling of `@custom-variant`.
  if (name === "variant") return depth === 0;
  // In version 3 the rules in these layers take variants, and can be applied.
  return name === "layer" ? /^(components|utilities)$/.test(prelude.trim()) : SETS_UP.test(name);
}

export const directivesIn = query((_analysis, file: SourceFile): readonly Directive[] => {
  const rules = file.facts.atRules.filter(setsUp);
  if (rules.length === 0) return [];
  const specifiers = new Map(file.facts.imports.map(({ start, specifier }) => [start, specifier]));
  return rules
    .sort((a, b) => a.start - b.start)
    .map(({ name, prelude, start, bodyStart, end }) => ({
      file,
      name,
      prelude: prelude.trim(),
      // `@plugin "x" { … }` has a block, and so is no import among the facts.
      specifier: specifiers.get(start) ?? /^\s*(["'])(.*?)\1/.exec(prelude)?.[2],
      body: bodyStart === undefined ? "" : file.text.slice(bodyStart - 1, end),
    }));
});

/** The stylesheet that a directive imports. */
export function sheetImportedBy(analysis: Analysis, directive: Directive): SourceFile | undefined {
  const { file, name, specifier } = directive;
  if (!IMPORTS.test(name) || !specifier || isOwnImport(directive)) return undefined;
  const target = importedBy(analysis, file, { specifier, kind: "style" });
  return target.state === "found" ? target.value : undefined;
}

/** Follows the imports of these stylesheets. A cycle is cut where it closes. */
export function sheetsFrom(analysis: Analysis, roots: readonly SourceFile[]): Sheets {
  const files = new Set(roots);
  const [directives, libraries, unread]: [Directive[], Library[], Unread[]] = [[], [], []];
  const pending = roots.flatMap((file) => directivesIn(analysis, file)).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { name, specifier } = next;
    const sheet = sheetImportedBy(analysis, next);
    if (sheet) {
      if (!files.has(sheet)) for (const inner of directivesIn(analysis, sheet).toReversed()) pending.push(inner);
      files.add(sheet);
    } else if (!IMPORTS.test(name) || isOwnImport(next)) {
      directives.push(next);
    } else if (specifier && !REMOTE.test(specifier)) {
      const library = libraryNamed(specifier);
      if (library) libraries.push(library);
      else if (!isKnownLibrary(specifier) || SHIPS_THEME.test(specifier)) unread.push(notRead(specifier));
    }
  }
  return { files, directives, libraries, unread };
}

export function notRead(specifier: string): Unread {
  const why = `it may be supplied by ${code(specifier)}, which was not read`;
  return { why, remedy: `install or build ${code(specifier)} before the check` };
}
