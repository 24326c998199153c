import { isProduct } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { appsShipping, type Package, packageOf } from "../graph/packages.ts";
import type { Environment } from "./environments.ts";
import { keysInMarkup } from "./switches.ts";

/** A script that sets a class or an attribute of the root, itself or through a library that does. */
const SWITCHER =
  /(documentElement|document\.body|querySelector\(.html.\))[?!]?\.(classList|className|dataset|setAttribute)|= document\.documentElement|<(\w*Theme\w*Provider|ModeWatcher)\b|\buse(Dark|ColorMode)\(/;

const packagesThatSwitch = query((analysis): ReadonlySet<Package> => {
  const switchers = analysis.files.filter(
    (file) =>
      isProduct(file) && file.format.reader !== "styles" && /dark|theme/i.test(file.text) && SWITCHER.test(file.text),
  );
  return new Set(switchers.map((file) => packageOf(analysis, file)));
});

/**
 * Whether a theme is never on for a whole page of this entry: the workspace shows where it is switched on, in another app
 * or on a part of a page, and this is not such a place. With no such sign, a theme that is defined is taken to be used.
 */
export const isNeverSwitchedOn = query((analysis: Analysis, { entry, theme }: Environment): boolean => {
  const keys = theme.activations.flatMap((each) => (each.by === "selector" ? each.keys : []));
  if (keys.length === 0 || theme.activations.some(({ by }) => by !== "selector")) return false;
  const [switching, { onRoot, onOthers }] = [packagesThatSwitch(analysis), keysInMarkup(analysis)];
  const homes = [entry.package, ...appsShipping(analysis, entry.package)];
  if (homes.some((each) => switching.has(each)) || keys.some((key) => onRoot.has(key))) return false;
  const isAnotherApp = (each: Package): boolean => appsShipping(analysis, each).length === 0;
  return [...switching].some(isAnotherApp) || (switching.size === 0 && keys.some((key) => onOthers.has(key)));
});
