import { unique } from "../../model/collections.ts";
import type { Element, Link } from "../../model/facts.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { routeOf } from "../elements/routes.ts";
import { importersIn } from "../graph/module-graph.ts";
import { librariesOf, packagesIn } from "../graph/packages.ts";
import { componentOf, libraryOf, moduleNamed } from "../scripts/components.ts";
import { linksOf } from "../scripts/programs.ts";
import { switchersIn } from "./switches.ts";

/** The providers whose ways of changing the theme are known, by package. */
const SETTERS: ReadonlyMap<string, RegExp> = new Map([
  ["next-themes", /\bsetTheme\b/],
  ["mode-watcher", /\b((set|toggle|reset)Mode|userPrefersMode)\b/],
]);
const TAKES_EVENTS = /\bon[A-Z]\w+=|addEventListener\(\s*["'](?!change)|\bfetch\(/;
/** The system's scheme changes nothing where it is only asked for the theme of that name. */
const IF_SYSTEM = /=== ["']system["']/;

/** A provider keeps to the theme that is forced on it, or to its default if nothing asks for another. */
export function keyKeptBy(analysis: Analysis, file: SourceFile, { tag, attributes }: Element): string {
  const { forcedtheme, defaulttheme, defaultmode } = attributes;
  const own = componentOf(analysis, file, tag)?.file;
  const isKept = !hasLibraryPicker(analysis) || (own !== undefined && isLeftAlone(analysis, own));
  return `.${forcedtheme ?? (isKept ? (defaulttheme ?? defaultmode) : undefined) ?? ""}`;
}

function isUsed(analysis: Analysis, file: SourceFile): boolean {
  return isProduct(file) && (importersIn(analysis).has(file) || routeOf(analysis, file) !== undefined);
}

/** With no known library, any code may be one. */
const hasLibraryPicker = query((analysis): boolean => {
  const libraries = unique(packagesIn(analysis).flatMap((each) => librariesOf(analysis, each)));
  const setters = libraries.flatMap((name) => SETTERS.get(name) ?? []);
  // A library's picker calls the setter out of sight.
  const mayPick = (file: SourceFile): boolean =>
    setters.some((setter) => setter.test(file.text)) ||
    file.facts.elements.some(
      ({ tag }) => /^(?!.*(Provider|Watcher)$)\w*(Theme|Mode)[A-Z]/.test(tag) && libraryOf(analysis, file, tag),
    );
  return (
    setters.length === 0 || analysis.files.some((file) => isProduct(file) && mayPick(file) && isUsed(analysis, file))
  );
});

/** The project's own provider, which alone switches the theme, and of which nothing takes more than the tag. */
const isLeftAlone = query((analysis, provider: SourceFile): boolean => {
  const importsOf = (file: SourceFile): Link[] =>
    linksOf(analysis, file).flatMap(({ imports }) => Object.values(imports));
  const { text } = provider;
  if (text.split(IF_SYSTEM)[0]?.includes("matchMedia") || TAKES_EVENTS.test(text)) return false;
  if (importsOf(provider).some(({ specifier }) => specifier !== "react")) return false;
  const onlyRenders = (file: SourceFile): boolean =>
    file.facts.elements.some(({ tag }) => componentOf(analysis, file, tag)?.file === provider) &&
    importsOf(file).filter(({ specifier = "" }) => moduleNamed(analysis, file, specifier) === provider).length === 1;
  const users = (importersIn(analysis).get(provider) ?? []).filter((file) => isUsed(analysis, file));
  return [...users, ...switchersIn(analysis)].every((file) => file === provider || onlyRenders(file));
});
