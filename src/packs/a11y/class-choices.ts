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

/** Which classes are counted: those with `dark:`, the others, or all. */
type Side = "dark" | "plain" | "any";

/** How often markup writes each base of a class. */
const usesOfBases = query(({ files }, side: Side): ReadonlyMap<string, number> => {
  const names = files.filter(isProduct).flatMap(({ facts }) => facts.classLists.flatMap(({ classes }) => classes));
  const uses = new Map<string, number>();
  for (const [name, { length }] of groupBy(names, (each) => each.name)) {
    const { base, variants } = parseClassName(name);
    if (side === "any" || variants.includes("dark") === (side === "dark"))
      uses.set(base, (uses.get(base) ?? 0) + length);
  }
  return uses;
});

/** Of these classes, those that the project writes most. */
export function commonest(
  analysis: Analysis,
  side: Side,
  names: readonly string[],
  most: number = MOST_TRIED,
): string[] {
  const used = names.map((name) => ({ name, uses: usesOfBases(analysis, side).get(parseClassName(name).base) ?? 0 }));
  return used
    .filter(({ uses }) => uses > 0)
    .sort((a, b) => b.uses - a.uses)
    .slice(0, most)
    .map(({ name }) => name);
}

export function isOfPalette({ setup }: Trial, step: string): boolean {
  return setup.utilities.compiler.paletteSteps.has(step) || /^(white|black)$/.test(step);
}

/** Whether a class under `dark:` applies in a theme. */
export function takesDarkVariant(analysis: Analysis, { utilities }: Setup, environment: Environment): boolean {
  const keys = keysOf(environment.theme);
  return utilities.compile(utilities.classOf("[--x:0]", ["dark"])).rules.some(
    ({ conditions, selectors }) =>
      // Where a class or an attribute switches the theme too, the system may be dark while the page is light.
      (keys.length === 0 && conditions.some((condition) => isSwitchedOn(analysis, environment, condition))) ||
      selectors.some((selector) => keys.some((key) => selector.replace(/["']/g, "").includes(key))),
  );
}

export function inDark({ utilities: { compiler } }: Setup, name: string): string {
  const prefix = compiler.version === 4 ? compiler.prefix : "";
  return `${prefix}dark:${name.slice(prefix.length)}`;
}
