import { groupBy } from "../../model/collections.ts";
import type { Element } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { isProduct } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { declarationsOf } from "../declarations.ts";
import type { Entry } from "../graph/entries.ts";
import { appsShipping, librariesOf, type Package, packageOf, packagesIn } from "../graph/packages.ts";
import { componentOf } from "../scripts/components.ts";
import { namedThemesIn } from "../tailwind/base-sheet.ts";
import type { Environment } from "./environments.ts";
import { soundsDark } from "./names.ts";
import { keyKeptBy } from "./pickers.ts";
import { filesWithRootRules, rootRulesIn } from "./root-rules.ts";
import { keysInMarkup, switchersIn, switchOf } from "./switches.ts";
import { hasNoSwitch } from "./switchless.ts";
import type { Theme } from "./theme.ts";

const packagesThatSwitch = query((analysis): ReadonlySet<Package> => {
  const native = packagesIn(analysis).filter((each) => librariesOf(analysis, each).includes("nativewind"));
  return new Set([...switchersIn(analysis).map((file) => packageOf(analysis, file)), ...native]);
});

/**
 * Whether a theme is never on for a whole page of this entry: the workspace shows where it is switched on, in another app
 * or on a part of a page, and this is not such a place. With no such sign, a theme that is defined is taken to be used,
 * unless an app has nothing that could switch it.
 */
function isNeverSwitchedOn(analysis: Analysis, { entry, theme }: Environment): boolean {
  const keys = keysOf(theme);
  if (keys.length === 0 || theme.activations.some(({ by }) => by !== "selector")) return false;
  const [switching, { onRoot, onOthers }] = [packagesThatSwitch(analysis), keysInMarkup(analysis)];
  const homes = [entry.package, ...appsShipping(analysis, entry.package)];
  if (homes.some((each) => switching.has(each)) || keys.some((key) => onRoot.has(key))) return false;
  const isNamed = (key: string): boolean =>
    namedThemesIn(analysis).some(
      (name) => key === `[data-theme=${name}]` && (analysis.tailwind ?? []).some(({ baseSheet }) => baseSheet),
    );
  const isAnotherApp = (each: Package): boolean => appsShipping(analysis, each).length === 0;
  if (
    [...switching].some(isAnotherApp) ||
    (switching.size === 0 && keys.some((key) => onOthers.has(key) || isNamed(key)))
  )
    return true;
  return hasNoSwitch(analysis, entry.package, keys);
}

/** An app that turns its page dark with a filter, under a class of its own, has no use for the rules under `.dark`. */
function isReplacedByFilter(analysis: Analysis, { entry, theme }: Environment): boolean {
  if (theme.name !== "dark" || theme.activations.some(({ by }) => by !== "selector")) return false;
  return invertingClasses(analysis).some(({ file, key }) => entry.load(file) && !keysOf(theme).includes(key));
}

const invertingClasses = query((analysis) =>
  declarationsOf(
    analysis,
    analysis.files.filter((file) => isProduct(file) && file.format.reader === "styles"),
    ({ property, value }) => property === "filter" && value.includes("invert("),
  ).flatMap(({ file, block }) =>
    block.selectors.flatMap((selector) => {
      const key = /^(?:html|:root|body)(\.[\w-]+)$/.exec(selector)?.[1];
      return key && soundsDark(key.slice(1)) ? [{ file, key }] : [];
    }),
  ),
);

/** A library may offer skins beside light and dark. An app has one only if its root or its code names it. */
function isDeclined(analysis: Analysis, { entry, theme }: Environment): boolean {
  const names = [...theme.switches].filter((name) => theme.name !== "" && !/^(dark|light)$/.test(name));
  if (names.length === 0 || theme.activations.some(({ by }) => by !== "selector") || entry.package.published)
    return false;
  if (appsShipping(analysis, entry.package).length > 0) return false;
  const isOfOthers = (file: SourceFile): boolean => packageOf(analysis, file) !== entry.package;
  const setsUp = (file: SourceFile): boolean =>
    rootRulesIn(analysis, file).some(({ on }) => on.includes(names[0] ?? ""));
  const mayName = (file: SourceFile): boolean =>
    isProduct(file) &&
    (file.format.reader === "script" || switchersIn(analysis).includes(file)) &&
    entry.load(file) !== undefined;
  return (
    filesWithRootRules(analysis).filter(setsUp).every(isOfOthers) &&
    !keysOf(theme).some((key) => keysInMarkup(analysis).onRoot.has(key)) &&
    !entry.package.files.some((file) => mayName(file) && names.some((name) => file.text.toLowerCase().includes(name)))
  );
}

/** The classes and attributes that switch a theme on. */
export function keysOf({ activations }: Theme): string[] {
  return activations.flatMap((each) => (each.by === "selector" ? each.keys : []));
}

/** The switches that every page of an entry writes on its root, and that no script of it can take off again. */
const fixedSwitches = query((analysis, entry: Entry): readonly string[] => {
  const homes = [entry.package, ...appsShipping(analysis, entry.package)];
  const own = homes.flatMap(({ files }) => files.filter(isProduct));
  const tags = own.flatMap((file) =>
    file.facts.elements.flatMap((element, at) =>
      /^(html|body|ModeWatcher)$|Themes?Provider$/i.test(element.tag) ? [{ file, element, at }] : [],
    ),
  );
  const isSwitched = homes.some((each) => packagesThatSwitch(analysis).has(each));
  const lists = isSwitched
    ? tags.flatMap(({ file, element }) =>
        isProvider(analysis, file, element) ? [[keyKeptBy(analysis, file, element)]] : [],
      )
    : [...groupBy(tags, ({ file }) => file).values()].map((roots) =>
        roots.flatMap(({ file, element, at }) => keysAlwaysOn(file, element, at)),
      );
  const keys = lists[0]?.filter((key) => lists.every((list) => list.includes(key))) ?? [];
  return keys.flatMap((key) => switchOf(analysis, key) || []);
});

function namesTheme({ attributes }: Element): boolean {
  return ["forcedtheme", "defaulttheme", "defaultmode"].some((name) => name in attributes);
}

/** Of a wrapper and the provider inside it, the one that says which theme is on. */
function isProvider(analysis: Analysis, file: SourceFile, element: Element): boolean {
  if (/^(html|body)$/i.test(element.tag)) return false;
  if (namesTheme(element)) return true;
  return !(
    HOLE in element.attributes || componentOf(analysis, file, element.tag)?.file.facts.elements.some(namesTheme)
  );
}

function keysAlwaysOn({ facts }: SourceFile, { classes, attributes }: Element, index: number): string[] {
  const listed = facts.classLists.find(({ owner }) => owner.element === index)?.classes ?? [];
  const always = classes.filter((name) => !listed.some((each) => each.name === name && each.when?.length));
  return [
    ...always.map((name) => `.${name}`),
    ...Object.entries(attributes).map(([name, value]) => `[${name}=${value}]`),
  ];
}

/** Whether a whole page of the entry can be in the theme. */
export const isShown = query(
  (analysis: Analysis, environment: Environment): boolean =>
    fixedSwitches(analysis, environment.entry).every((name) => environment.theme.switches.has(name)) &&
    !isNeverSwitchedOn(analysis, environment) &&
    !isReplacedByFilter(analysis, environment) &&
    !isDeclined(analysis, environment),
);
