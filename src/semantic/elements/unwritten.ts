import { HOLE } from "../../model/message.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { kebab } from "../bindings/names.ts";
import { type Package, packageOf } from "../graph/packages.ts";
import { classesOf } from "../tailwind/class-uses.ts";
import type { Box } from "./box.ts";

/** With fewer views, most of the markup may be in some other repository. */
const FEWEST_VIEWS = 10;

/** The words of all that may put a class on an element: markup, scripts, data, and the rules that borrow another's styles. */
const wordsIn = query(({ files }): ReadonlySet<string> => {
  const words = new Set<string>();
  for (const { format, text } of files) {
    const said = format.reader === "styles" ? (text.match(/(@extend|@apply|composes:)[^;}]*/g)?.join() ?? "") : text;
    for (const word of said.match(/[\w-]+/g) ?? []) words.add(word);
  }
  return words;
});

/** Whether anything but a selector names a class. Code may write one end of it and add the rest, or read it in camel case. */
export function isNamedElsewhere(analysis: Analysis, name: string): boolean {
  const ends = [...name.matchAll(/[-_]/g)].flatMap(({ index }) => [name.slice(0, index + 1), name.slice(index)]);
  const camel = name.replace(/[-_]+(\w)/g, (_, letter: string) => letter.toUpperCase());
  return [name, camel, kebab(name), ...ends].some((each) => wordsIn(analysis).has(each));
}

const isApp = query(
  (_analysis, { published, files }: Package): boolean =>
    !published && files.filter((file) => isProduct(file) && file.facts.elements.length > 0).length >= FEWEST_VIEWS,
);

/** Whether a selector asks for a class that an app never writes. The rule is then dead, or is for a library's markup. */
export function isUnwritten(analysis: Analysis, file: SourceFile, selector: string): boolean {
  if (selector.includes(HOLE) || !isApp(analysis, packageOf(analysis, file))) return false;
  // What stands in brackets may be absent, or one of several.
  const required = classesOf([selector.replace(/\[[^\]]*\]|:(?!global|deep)[\w-]+\((?:[^()]|\([^()]*\))*\)/g, "")]);
  return required.some((name) => /^[\w-]+$/.test(name) && !isNamedElsewhere(analysis, name));
}

/** The same, for a box that is known from a selector alone. */
export function isOfNoElement({ is, via, scope }: Box): boolean {
  return !is.element && via !== undefined && isUnwritten(scope.analysis, via.file, via.selector);
}
