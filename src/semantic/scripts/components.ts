import { groupBy } from "../../model/collections.ts";
import type { ClassList, Link, Links } from "../../model/facts.ts";
import { nameOf } from "../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { kebab } from "../bindings/names.ts";
import { type Package, packageOf } from "../graph/packages.ts";
import { linksOf } from "./programs.ts";

/** Where a name is declared. It is empty for a file that is one component. */
export interface Declared {
  readonly file: SourceFile;
  readonly name: string;
}

/** A name that leads out of the product's own files. */
interface Foreign {
  readonly specifier: string;
  readonly name: string;
}

/** Of imports and re-exports, for one name. */
const MOST_STEPS = 400;

function linkNamed(links: readonly Links[], side: "imports" | "exports", name: string): Link | undefined {
  return links.find((each) => Object.hasOwn(each[side], name))?.[side][name];
}

export function moduleNamed(analysis: Analysis, from: SourceFile, specifier: string): SourceFile | undefined {
  const target = analysis.byPath.get(analysis.resolver.resolve(from.path, { specifier, kind: "script" }).path ?? "");
  return target && isProduct(target) ? target : undefined;
}

/** The classes of a recipe, or of a constant that its own file gives to no element. */
export function recipeIn({ facts }: SourceFile, name: string): ClassList | undefined {
  return facts.classLists.find(({ owner, isRecipe }) => isRecipe && owner.label === name);
}

function declaresComponent(file: SourceFile, name: string): boolean {
  const { elements, blocks } = file.facts;
  return (
    elements.some(({ component }) => component === name) ||
    blocks.some(({ label }) => label === name) ||
    recipeIn(file, name) !== undefined
  );
}

/** One search for where a name is declared. */
interface Search {
  readonly declares: (file: SourceFile, name: string) => boolean;
  readonly seen: Set<string>;
}

function forComponent(): Search {
  return { declares: declaresComponent, seen: new Set() };
}

/** Where a name of a file comes from, for any kind of thing that `declares` knows. */
export function originOfName(
  analysis: Analysis,
  file: SourceFile,
  name: string,
  declares: Search["declares"],
): Declared | Foreign | undefined {
  return follow(analysis, file, { specifier: undefined, name }, { declares, seen: new Set() });
}

/** Follows a name through imports and re-exports. With `part` it is that member of it, as `Body` is of `Card`. */
function follow(
  analysis: Analysis,
  file: SourceFile,
  link: Link,
  search: Search,
  part?: string,
): Declared | Foreign | undefined {
  const [{ specifier, name }, { seen, declares }] = [link, search];
  if (name === "*" && part) return follow(analysis, file, { specifier, name: part }, search);
  const key = `${file.path}\0${specifier}\0${name}\0${part}`;
  if (seen.has(key) || seen.size > MOST_STEPS) return undefined;
  seen.add(key);
  if (specifier === undefined) {
    const [member, imported] = [`${name}.${part}`, name].map((each) =>
      linkNamed(linksOf(analysis, file), "imports", each),
    );
    if (member) return follow(analysis, file, member, search);
    if (imported) return follow(analysis, file, imported, search, part);
    return !part && declares(file, name) ? { file, name } : undefined;
  }
  const target = moduleNamed(analysis, file, specifier);
  if (!target) return part ? undefined : { specifier, name };
  if (target.format.reader === "markup") return name === "default" && !part ? { file: target, name: "" } : undefined;
  const links = linksOf(analysis, target);
  const own = follow(
    analysis,
    target,
    linkNamed(links, "exports", name) ?? { specifier: undefined, name },
    search,
    part,
  );
  if (own) return own;
  let foreign: Foreign | undefined;
  for (const star of links.flatMap(({ stars }) => stars)) {
    const found = follow(analysis, target, { specifier: star, name }, search, part);
    if (found && "file" in found) return found;
    foreign ??= found;
  }
  return foreign;
}

/** Nuxt names a component by its folders too, and says no word twice: `base/form/FormField.vue` is `base-form-field`. */
function nameByFolders(path: string): string {
  const parts = /.*(?:^|\/)components\/(.*?)(?:\/index)?(?:\.client)?\.vue$/.exec(path)?.[1]?.split("/") ?? [];
  return parts.map(kebab).reduceRight((name, folder) => {
    return `${name}-`.startsWith(`${folder}-`) ? name : `${folder}-${name}`.replace(/-$/, "");
  }, "");
}

const vueFilesIn = query((_analysis, { files }: Package) => {
  const own = files.filter((file) => isProduct(file) && file.path.endsWith(".vue"));
  return [
    groupBy(own, ({ path }) => nameByFolders(path)),
    groupBy(own, ({ path }) => kebab(nameOf(path).slice(0, -".vue".length))),
  ];
});

/** The one file that Vue may have registered under the name of a tag. */
function registeredAs(analysis: Analysis, file: SourceFile, tag: string): Declared | undefined {
  const indexes = file.path.endsWith(".vue") ? vueFilesIn(analysis, packageOf(analysis, file)) : [];
  const [only, other] = indexes.map((index) => index.get(kebab(tag))).find(Boolean) ?? [];
  return only && !other ? { file: only, name: "" } : undefined;
}

const componentsIn = query((_analysis, _file: SourceFile) => new Map<string, Declared | Foreign | undefined>());

function originOf(analysis: Analysis, file: SourceFile, tag: string): Declared | Foreign | undefined {
  const known = componentsIn(analysis, file);
  if (!known.has(tag)) {
    // A template may write `DatePicker` as `date-picker`.
    const name = tag.includes("-") ? tag.replace(/(?:^|-)(\w)/g, (_, first: string) => first.toUpperCase()) : tag;
    const isImported = linkNamed(linksOf(analysis, file), "imports", name) !== undefined;
    const registered = isImported ? undefined : registeredAs(analysis, file, tag);
    const [whole = "", ...parts] = (isImported && file.path.endsWith(".vue") ? name : tag).split(".");
    const link = { specifier: undefined, name: whole };
    known.set(tag, registered ?? follow(analysis, file, link, forComponent(), parts.join(".") || undefined));
  }
  return known.get(tag);
}

/** The component that a tag renders, where a plain import or Vue's registration by file name shows it. */
export function componentOf(analysis: Analysis, file: SourceFile, tag: string): Declared | undefined {
  const origin = originOf(analysis, file, tag);
  return origin && "file" in origin ? origin : undefined;
}

/** The component that a script exports as its default, be it another file's. */
export function defaultOf(analysis: Analysis, file: SourceFile): Declared | undefined {
  const link = linkNamed(linksOf(analysis, file), "exports", "default");
  const origin = link && follow(analysis, file, link, forComponent());
  return origin && "file" in origin ? origin : undefined;
}

/** The package that a tag's component comes from, through any re-exports, and its name there. */
export function libraryOf(analysis: Analysis, file: SourceFile, tag: string): Foreign | undefined {
  const [whole = "", ...parts] = tag.split(".");
  const member = parts.length > 0 ? originOf(analysis, file, tag) : undefined;
  if (member) return "specifier" in member ? member : undefined;
  const origin = originOf(analysis, file, whole);
  return origin && "specifier" in origin ? { ...origin, name: [origin.name, ...parts].join(".") } : undefined;
}
