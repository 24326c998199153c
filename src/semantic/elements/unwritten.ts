import type { Element } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { folderOf, foldersUp, nameOf } from "../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { kebab } from "../bindings/names.ts";
import { importersIn } from "../graph/module-graph.ts";
import { librariesOf, type Package, packageOf } from "../graph/packages.ts";
import { isPlainHtml } from "../graph/pages.ts";
import { classesOf } from "../tailwind/class-uses.ts";
import type { Box } from "./box.ts";

/** With fewer views, most of the markup may be in some other repository. */
const FEWEST_VIEWS = 10;
/** Where fewer of a folder's components are imported, a framework most likely finds the rest by itself. */
const SHARE_IMPORTED = 0.75;

/** The words of all that may put a class on an element or render a component, each with its file if only one has it. */
const wordsIn = query(({ files }): ReadonlyMap<string, SourceFile | undefined> => {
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

/** Whether a selector asks for a class that an app never writes. The rule is then dead, or is for some library's markup. */
export function isUnwritten(analysis: Analysis, file: SourceFile, selector: string): boolean {
  const home = packageOf(analysis, file);
  // The key of a CSS module may be worked out at run time.
  if (selector.includes(HOLE) || (file.format.reader === "styles" && file.format.scoped) || !isApp(analysis, home))
    return false;
  const isLibrarys = (name: string): boolean =>
    librariesOf(analysis, home).some(
      (library) => name.startsWith(library) && /^(|-.*|__.*)$/.test(name.slice(library.length)),
    );
  // What stands in brackets may be absent, or one of several.
  const required = classesOf([selector.replace(/\[[^\]]*\]|:(?!global|deep)[\w-]+\((?:[^()]|\([^()]*\))*\)/g, "")]);
  return required.some((name) => /^[\w-]+$/.test(name) && !isNamedElsewhere(analysis, name) && !isLibrarys(name));
}

/** The same, for a box that is known from a selector alone. */
export function isOfNoElement({ is, via, scope }: Box): boolean {
  return !is.element && via !== undefined && isUnwritten(scope.analysis, via.file, via.selector);
}

/** The names that a script only declares and exports, of those that no other file has. */
const unreferencedIn = query((analysis, file: SourceFile): ReadonlySet<string> => {
  const rest = file.text.replace(
    /export \{[^{}]*\}|\w+\.displayName = "\w+"|(?<!default (async )?)\b(function|const) \w+/g,
    "",
  );
  const used = new Set(rest.match(/\w+/g));
  const names = file.facts.elements.flatMap(({ component }) => component ?? []);
  return new Set(
    names.filter((name) => /^[A-Z][a-z]/.test(name) && !used.has(name) && wordsIn(analysis).get(name) === file),
  );
});

/** For each folder, how many components it holds at any depth, and how many of those are imported. */
const importsByFolder = query((analysis) => {
  const components = analysis.files.filter(
    (file) => isProduct(file) && file.facts.elements.length > 0 && !isPlainHtml(file),
  );
  const counts = new Map<string, { all: number; imported: number }>();
  for (const file of components) {
    for (const folder of foldersUp(folderOf(file.path))) {
      const { all = 0, imported = 0 } = counts.get(folder) ?? {};
      counts.set(folder, { all: all + 1, imported: imported + Number(importersIn(analysis).has(file)) });
    }
  }
  return counts;
});

/** Nothing imports or names the file, though imports are how those around it are loaded. */
const isOrphan = query((analysis, file: SourceFile): boolean => {
  const stem = nameOf(file.path.replace(/\/index\.\w+$/, "")).replace(/\..*/, "");
  if (importersIn(analysis).has(file) || isPlainHtml(file) || !/^[a-z][\w-]*$/i.test(stem)) return false;
  const isOwnWord = (word: string): boolean => !wordsIn(analysis).has(word) || wordsIn(analysis).get(word) === file;
  const { all = 0, imported = 0 } =
    foldersUp(folderOf(file.path))
      .map((folder) => importsByFolder(analysis).get(folder))
      .find((counts) => (counts?.all ?? 0) > 1) ?? {};
  return [stem, kebab(stem)].every(isOwnWord) && all > 0 && imported >= (all - 1) * SHARE_IMPORTED;
});

/** Whether a tag stands in a component that nothing in an app refers to. A router finds its own by their exports. */
export function isUnrendered(analysis: Analysis, file: SourceFile, { component = "" }: Element): boolean {
  return (
    isApp(analysis, packageOf(analysis, file)) &&
    !/(^|\/)(routes|pages)\/|(^|\/)root\.[jt]sx$/i.test(file.path) &&
    (isOrphan(analysis, file) || (file.format.reader === "script" && unreferencedIn(analysis, file).has(component)))
  );
}
