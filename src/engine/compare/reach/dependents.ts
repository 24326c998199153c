import { append } from "../../../model/collections.ts";
import type { Import, Link, Links } from "../../../model/facts.ts";
import { type Analysis, query } from "../../../semantic/analysis.ts";
import { readersOf } from "../../../semantic/bindings/readers.ts";
import { importersIn } from "../../../semantic/graph/module-graph.ts";
import { componentOf } from "../../../semantic/scripts/components.ts";
import { linksOf } from "../../../semantic/scripts/programs.ts";
import { isCustom } from "../../../syntax/values/properties.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";

export interface Dependents {
  /** The changed files, and those that may hand a changed value or component on to their own importers. */
  readonly sources: Set<string>;
  /** Those, and the files that use one of them. */
  readonly files: Set<string>;
}

/** Follows imports and variables back from the changed files, on both sides at once. */
export function dependentsOf(changed: readonly string[], sides: readonly Analysis[]): Dependents {
  const [sources, files] = [new Set(changed), new Set(changed)];
  for (const path of sources) {
    for (const analysis of sides) {
      const source = analysis.byPath.get(path);
      if (!source) continue;
      for (const { path: reader } of readersOfVariablesIn(analysis, source)) {
        files.add(reader);
        sources.add(reader);
      }
      for (const user of [importersIn, renderersIn].flatMap((users) => users(analysis).get(source) ?? [])) {
        files.add(user.path);
        if (!sources.has(user.path) && handsOn(analysis, user, source)) sources.add(user.path);
      }
    }
  }
  return { sources, files };
}

function readersOfVariablesIn(analysis: Analysis, { facts }: SourceFile): SourceFile[] {
  const properties = new Set(facts.blocks.flatMap(({ declarations }) => declarations.map(({ property }) => property)));
  return [...properties].filter(isCustom).flatMap((name) => readersOf(analysis).byName.get(name) ?? []);
}

/** A template may render a component that it does not import. */
const renderersIn = query((analysis): ReadonlyMap<SourceFile, readonly SourceFile[]> => {
  const renderers = new Map<SourceFile, SourceFile[]>();
  for (const file of analysis.files.filter(({ format }) => format.reader === "markup")) {
    for (const tag of new Set(file.facts.elements.map((element) => element.tag))) {
      const component = componentOf(analysis, file, tag);
      if (component) append(renderers, component.file, file);
    }
  }
  return renderers;
});

/** The props and slots in which some tag hands a component markup. */
const slotNames = query(
  ({ files }) => new Set(files.flatMap(({ facts }) => facts.elements.flatMap(({ handedAs }) => handedAs ?? []))),
);

/** False only where a script does no more than load the source or render its components, around no content of its caller's. */
function handsOn(analysis: Analysis, user: SourceFile, source: SourceFile): boolean {
  const { text, facts } = user;
  const isSlot = (name: string): boolean => slotNames(analysis).has(name.toLowerCase());
  if (facts.elements.some(({ slot, passesClass, kept, shows }) => slot || passesClass || kept || shows?.some(isSlot)))
    return true;
  const isSource = (specifier: string | undefined): boolean =>
    specifier !== undefined && analysis.resolver.resolve(user.path, { specifier, kind: "script" }).path === source.path;
  const exportsLazily = ({ imports, exports }: Links): boolean =>
    Object.entries(imports).some(
      ([local, { specifier }]) =>
        isSource(specifier) &&
        (text.includes(`export const ${local}`) || Object.values(exports).some(({ name }) => name === local)),
    );
  // A page's script tag, an import for effect and a lazy route take no value from it.
  const isNameless = ({ rule, start }: Import): boolean =>
    rule === "effect" ||
    text.startsWith("<script", start) ||
    (text.startsWith("import(", start) && !linksOf(analysis, user).some(exportsLazily));
  const ways = source.format.reader === "styles" ? [] : facts.imports.filter(({ specifier }) => isSource(specifier));
  if (ways.length > 0 && ways.every(isNameless)) return false;
  // A single-file component is no value that a style could read, so a table of routes ends its reach too.
  const isComponent = /\.(vue|svelte|astro)$/.test(source.path);
  const links = isComponent ? linksOf(analysis, user) : facts.links;
  if ((links.length === 0 && !isComponent) || text.includes("require(")) return true;
  return links.some(({ imports, exports, stars }) => {
    const exported = Object.values(exports);
    const isHandedOn = ([local, { specifier = "", name }]: [string, Link]): boolean =>
      isSource(specifier) &&
      (isComponent && name === "default"
        ? exported.some((each) => each.name === local)
        : isValueIn(text.replaceAll(specifier, ""), local));
    return (
      stars.some(isSource) ||
      exported.some(({ specifier }) => isSource(specifier)) ||
      Object.entries(imports).some(isHandedOn)
    );
  });
}

/** Whether a name stands anywhere but in its import and in tags. */
function isValueIn(text: string, name: string): boolean {
  const bare = new RegExp(String.raw`(?<![\w$]|</?)${name.replaceAll("$", "\\$")}(?![\w$])`, "g");
  return (text.match(bare)?.length ?? 0) > 1;
}
