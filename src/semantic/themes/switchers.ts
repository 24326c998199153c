import type { Element } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { isProduct } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Entry } from "../graph/entries.ts";
import { appsShipping, librariesOf, type Package, packageOf, packagesIn } from "../graph/packages.ts";
import type { Environment } from "./environments.ts";
import { keysInMarkup, switchOf } from "./switches.ts";
import type { Theme } from "./theme.ts";

/** A script that sets a class or an attribute of the root, itself or through a library that does. */
const SWITCHER =
  /(documentElement|document\.body|querySelector\(.html.\))[?!]?\.(classList|className|dataset|setAttribute)|= document\.documentElement|<(\w*Theme\w*Provider|ModeWatcher)\b|\buse(Dark|ColorMode)\(/;

const packagesThatSwitch = query((analysis): ReadonlySet<Package> => {
  const switchers = analysis.files.filter(
    (file) =>
      isProduct(file) && file.format.reader !== "styles" && /dark|theme/i.test(file.text) && SWITCHER.test(file.text),
  );
  const native = packagesIn(analysis).filter((each) => librariesOf(analysis, each).includes("nativewind"));
  return new Set([...switchers.map((file) => packageOf(analysis, file)), ...native]);
});

/**
 * Whether a theme is never on for a whole page of this entry: the workspace shows where it is switched on, in another app
 * or on a part of a page, and this is not such a place. With no such sign, a theme that is defined is taken to be used.
 */
function isNeverSwitchedOn(analysis: Analysis, { entry, theme }: Environment): boolean {
  const keys = keysOf(theme);
  if (keys.length === 0 || theme.activations.some(({ by }) => by !== "selector")) return false;
  const [switching, { onRoot, onOthers }] = [packagesThatSwitch(analysis), keysInMarkup(analysis)];
  const homes = [entry.package, ...appsShipping(analysis, entry.package)];
  if (homes.some((each) => switching.has(each)) || keys.some((key) => onRoot.has(key))) return false;
  const isAnotherApp = (each: Package): boolean => appsShipping(analysis, each).length === 0;
  return [...switching].some(isAnotherApp) || (switching.size === 0 && keys.some((key) => onOthers.has(key)));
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
      /^html$|ThemeProvider$/i.test(element.tag) ? [{ file, element, at }] : [],
    ),
  );
  // A provider of next-themes may be told to keep to one theme.
  const providers = tags.filter(({ element }) => !/^html$/i.test(element.tag) && !(HOLE in element.attributes));
  const isSwitched = homes.some((each) => packagesThatSwitch(analysis).has(each));
  const lists = isSwitched
    ? providers.map(({ element }) => [`.${element.attributes.forcedtheme ?? ""}`])
    : tags.map(({ file, element, at }) => keysAlwaysOn(file, element, at));
  const keys = lists[0]?.filter((key) => lists.every((list) => list.includes(key))) ?? [];
  return keys.flatMap((key) => switchOf(analysis, key) || []);
});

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
    !isNeverSwitchedOn(analysis, environment),
);
