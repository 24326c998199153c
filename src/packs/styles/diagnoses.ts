import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { librariesOf, packageOf } from "../../semantic/graph/packages.ts";
import { styledClasses } from "../../semantic/tailwind/class-uses.ts";
import { pluginWith } from "../../semantic/tailwind/libraries.ts";
import type { Setup } from "../../semantic/tailwind/setups.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import type { Suggestion } from "../../syntax/values/spelling.ts";

/** Why a class makes no CSS, and what would. */
export interface Diagnosis {
  /** In one clause. */
  readonly why: string;
  readonly near?: Suggestion | undefined;
  /** What to do, where another spelling is not the answer. */
  readonly remedy?: string | undefined;
  /** The plugin that would have it. */
  readonly plugin?: string;
}

/** For a number, the step that is nearest in value, unless it lies off the scale. A width of one has no step, as `border` has none. */
export function nearestStep(root: string, step: number, { utilities }: Setup): Suggestion | undefined {
  if (step === 1 && utilities.makesCss(utilities.classOf(root))) return { name: "", clear: false };
  // A layer's number means only its place among others, so a neighbour is no substitute.
  if (root === "z" || root === "order") return { name: `[${step}]`, clear: false };
  const numbers = utilities.stepsOf(root).flatMap((each) => (/^[\d.]+$/.test(each) ? Number(each) : []));
  const [nearest] = numbers.toSorted((a, b) => Math.abs(a - step) - Math.abs(b - step));
  const isOnScale = numbers.some((each) => each < step) && numbers.some((each) => each > step);
  return isOnScale ? { name: String(nearest), clear: false } : undefined;
}

const SIZES = "3xs 2xs xs sm md base lg xl 2xl 3xl 4xl 5xl 6xl 7xl 8xl 9xl".split(" ");

/** For a size that a scale lacks, the nearest that it has. The size may end a longer name, as in `screen-3xl`. */
export function nearestSize(name: string, isOnScale: (name: string) => boolean): Suggestion | undefined {
  const head = name.slice(0, name.lastIndexOf("-") + 1);
  const at = SIZES.indexOf(name.slice(head.length));
  const nearest = [1, -1, 2, -2, 3, -3].flatMap((by) => SIZES[at + by] ?? []).find((size) => isOnScale(head + size));
  return at === -1 || nearest === undefined ? undefined : { name: head + nearest, clear: false };
}

/** Why a class makes nothing, though it does without its sign, its modifier or its `!`. */
export function trimmingFault(name: string, plain: string, { utilities, isVersion2 }: Setup): Diagnosis {
  const { modifier, baseStart } = parseClassName(name);
  const moved = `${name.slice(0, baseStart)}!${name.slice(baseStart, -1)}`;
  if (name.endsWith("!") && utilities.makesCss(moved))
    return { why: `version 3 writes ${code("!")} before the utility`, near: { name: moved, clear: true } };
  const [fraction, above, below] = /(?<=-)([1-9]\d?)\/([1-9]\d?)$/.exec(name) ?? [];
  // A share of the parent is seldom meant for spacing, where `1/2` is half a step.
  const decimal =
    fraction &&
    /\b([pm][a-z]?|gap(-[xy])?)-\d/.test(name) &&
    name.replace(fraction, String(Number(above) / Number(below)));
  if (decimal && utilities.makesCss(decimal))
    return { why: `the theme has no ${code(fraction)} for it`, near: { name: decimal, clear: false } };
  const share = fraction && name.replace(fraction, `[${Number(((100 * Number(above)) / Number(below)).toFixed(4))}%]`);
  if (share && !isVersion2 && Number(above) <= Number(below) && utilities.makesCss(share))
    return { why: `the theme has no ${code(fraction)} for it`, near: { name: share, clear: false } };
  const values = utilities.compile(plain).rules.flatMap(({ declarations }) => declarations.map(({ value }) => value));
  if (
    utilities.compiler.version === 3 &&
    /^\d+$/.test(modifier ?? "") &&
    values.some((value) => /^var\(--(?!tw-)/.test(value))
  )
    return {
      why: `${code(plain)} is a bare ${code("var()")}, to which version 3 cannot give an opacity`,
      remedy: `write the colour with ${code("<alpha-value>")} in the config, or mix it with ${code("color-mix()")} in brackets`,
    };
  const opacity = /^\d\d?$/.test(modifier ?? "") && name.replace(/\d+$/, `[${Number(modifier) / 100}]`);
  if (opacity && !isVersion2 && !fraction && utilities.makesCss(opacity))
    return { why: `the theme has no opacity ${code(modifier ?? "")}`, near: { name: opacity, clear: false } };
  return { why: `${code(plain)} takes no ${modifier === undefined ? "such sign" : code(`/${modifier}`)} here` };
}

/** For a class that is well spelt, and that the setup lacks: a plain rule's with a variant, or a well-known plugin's. */
export function setupFault(
  analysis: Analysis,
  name: string,
  { utilities, file, config, version }: Setup,
): Diagnosis | undefined {
  const { base, variants } = parseClassName(name);
  if (variants.length > 0 && styledClasses(analysis).has(base) && !utilities.makesCss(base))
    return {
      why: `${code(base)} is a plain rule, and takes no variant`,
      remedy:
        version === 4 ? `declare it with ${code(`@utility ${base}`)}` : `move it into ${code("@layer utilities")}`,
    };
  const listed = librariesOf(analysis, packageOf(analysis, file));
  const { plugin, signs = [] } =
    [utilities.unprefixed(base), ...variants].map((each) => pluginWith(each, version, listed)).find(Boolean) ?? {};
  if (!plugin || signs.every((sign) => utilities.makesCss(utilities.classOf(sign)))) return undefined;
  return {
    why: `it is a class of ${code(plugin)}, which is not loaded`,
    plugin,
    remedy: `load ${code(plugin)} in ${code((config ?? file).path)}, or delete the class`,
  };
}
