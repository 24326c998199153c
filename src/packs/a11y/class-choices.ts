import { groupBy } from "../../model/collections.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import type { Setup } from "../../semantic/tailwind/setups.ts";
import { type Environment, isSwitchedOn } from "../../semantic/themes/environments.ts";
import { keysOf } from "../../semantic/themes/switchers.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import { isProduct } from "../../workspace/workspace.ts";
import type { Trial } from "./class-trials.ts";

/** Of the project's commonest classes for a property. */
const MOST_TRIED = 12;

/** The bases of the classes that markup writes, commonest first: those with `dark:`, and the others. */
export const basesByUse = query(({ files }): Readonly<Record<"dark" | "plain", readonly string[]>> => {
  const names = files.filter(isProduct).flatMap(({ facts }) => facts.classLists.flatMap(({ classes }) => classes));
  const ranked = [...groupBy(names, ({ name }) => name)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name]) => parseClassName(name));
  const basesOf = (isDark: boolean): string[] => [
    ...new Set(ranked.filter(({ variants }) => variants.includes("dark") === isDark).map(({ base }) => base)),
  ];
  return { dark: basesOf(true), plain: basesOf(false) };
});

/** Of these steps, those that the project uses most for the same root. */
export function commonest(
  trial: Trial,
  bases: readonly string[],
  steps: readonly string[],
  most: number = MOST_TRIED,
): string[] {
  const byBase = new Map(trial.classesWith(steps).map((name) => [parseClassName(name).base, name]));
  return bases.flatMap((base) => byBase.get(base) ?? []).slice(0, most);
}

export function isOfPalette({ setup }: Trial, step: string): boolean {
  return setup.utilities.compiler.paletteSteps.has(step) || /^(white|black)$/.test(step);
}

/** Whether a class under `dark:` applies in a theme. */
export function takesDarkVariant(analysis: Analysis, { utilities }: Setup, environment: Environment): boolean {
  const keys = keysOf(environment.theme);
  return utilities
    .compile(utilities.classOf("[--x:0]", ["dark"]))
    .rules.some(
      ({ conditions, selectors }) =>
        conditions.some((condition) => isSwitchedOn(analysis, environment, condition)) ||
        selectors.some((selector) => keys.some((key) => selector.replace(/["']/g, "").includes(key))),
    );
}

export function inDark({ utilities: { compiler } }: Setup, name: string): string {
  const prefix = compiler.version === 4 ? compiler.prefix : "";
  return `${prefix}dark:${name.slice(prefix.length)}`;
}
