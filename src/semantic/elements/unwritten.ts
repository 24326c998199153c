import { HOLE } from "../../model/message.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { kebab } from "../bindings/names.ts";
import { importersIn } from "../graph/module-graph.ts";
import { librariesOf, type Package, packageOf } from "../graph/packages.ts";
import { viewsIn } from "../graph/views.ts";
import { classesOf } from "../tailwind/class-uses.ts";
import type { Box } from "./box.ts";

/** With fewer views, most of the markup may be in some other repository. */
const FEWEST_VIEWS = 10;

/** The words of all that may put a class on an element or render a component, each with its file if only one has it. */
export const wordsIn = query(({ files }): ReadonlyMap<string, SourceFile | undefined> => {
  const words = new Map<string, SourceFile | undefined>();
  for (const file of files.filter(({ role }) => role !== "test")) {
    const { format, text } = file;
    // A rule may borrow the styles of another's class.
    const said = format.reader === "styles" ? (text.match(/(@extend|@apply|composes:)[^;}]*/g)?.join() ?? "") : text;
    for (const word of new Set(said.match(/[\w-]+/g))) words.set(word, words.has(word) ? undefined : file);
  }
  return words;
});

/** Whether anything but a selector names a class. Code may write one end of it and add the rest, or read it in camel case. */
export function isNamedElsewhere(analysis: Analysis, name: string): boolean {
  const ends = [...name.matchAll(/[-_]/g)].flatMap(({ index }) => [name.slice(0, index + 1), name.slice(index)]);
  const camel = name.replace(/[-_]+(\w)/g, (_, letter: string) => letter.toUpperCase());
  return [name, camel, kebab(name), ...ends].some((each) => wordsIn(analysis).has(each));
}

export const isApp = query(
  (_analysis, { published, files }: Package): boolean =>
    !published && files.filter((file) => isProduct(file) && file.facts.elements.length > 0).length >= FEWEST_VIEWS,
);

/** The key of a CSS module may be worked out at run time, by its importer or by whoever that hands the module to. */
const hasComputedKeys = query((analysis, sheet: SourceFile): boolean => {
  if (sheet.format.reader !== "styles" || !sheet.format.scoped) return false;
  const importers = importersIn(analysis).get(sheet) ?? [];
  const readsByName = ({ facts: { moduleKeys } }: SourceFile): boolean =>
    moduleKeys.length > 0 && moduleKeys.every(({ name }) => !name.includes(HOLE));
  return importers.length === 0 || !importers.every(readsByName);
});

/** Whether a selector asks for a class that an app never writes. The rule is then dead, or is for some library's markup. */
export function isUnwritten(analysis: Analysis, file: SourceFile, selector: string): boolean {
  const home = packageOf(analysis, file);
  if (selector.includes(HOLE) || !isApp(analysis, home) || hasComputedKeys(analysis, file)) return false;
  const isLibrarys = (name: string): boolean =>
    librariesOf(analysis, home).some(
      (library) => name.startsWith(library) && /^(|-.*|__.*)$/.test(name.slice(library.length)),
    );
  // What stands in brackets may be absent, or one of several.
  const required = classesOf([selector.replace(/\[[^\]]*\]|:(?!global|deep)[\w-]+\((?:[^()]|\([^()]*\))*\)/g, "")]);
  return required.some((name) => /^[\w-]+$/.test(name) && !isNamedElsewhere(analysis, name) && !isLibrarys(name));
}

/** The same, for a box that is known from a selector alone. */
export function isOfNoElement({ is, via, node, scope: { analysis } }: Box): boolean {
  if (is.element || !via) return false;
  // Angular keeps a component's rules from the page around it.
  const isShutIn = node.isRoot && /^(html|body)$/.test(via.selector) && viewsIn(analysis).encapsulated.has(via.file);
  return isShutIn || isUnwritten(analysis, via.file, via.selector);
}

export function isInApp(analysis: Analysis, file: SourceFile): boolean {
  return isApp(analysis, packageOf(analysis, file));
}
