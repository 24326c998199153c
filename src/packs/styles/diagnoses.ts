import { code } from "../../model/message.ts";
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
}

/** For a number, the step that is nearest in value. A width of one has no step, as `border` has none. */
export function nearestStep(root: string, step: string, { utilities }: Setup): Suggestion | undefined {
  if (!/^[\d.]+$/.test(step)) return undefined;
  if (step === "1" && utilities.makesCss(utilities.classOf(root))) return { name: "", clear: false };
  const distanceOf = (each: string): number => Math.abs(Number(each) - Number(step));
  const numbers = utilities.stepsOf(root).filter((each) => each !== "" && !Number.isNaN(Number(each)));
  const [name] = numbers.toSorted((a, b) => distanceOf(a) - distanceOf(b));
  return name === undefined ? undefined : { name, clear: false };
}

/** Why a class makes nothing, though it does without its sign, its modifier or its `!`. */
export function trimmingFault(name: string, plain: string, { utilities }: Setup): Diagnosis {
  const { modifier, baseStart } = parseClassName(name);
  const moved = `${name.slice(0, baseStart)}!${name.slice(baseStart, -1)}`;
  if (name.endsWith("!") && utilities.makesCss(moved))
    return { why: `version 3 writes ${code("!")} before the utility`, near: { name: moved, clear: true } };
  const values = utilities.compile(plain).rules.flatMap(({ declarations }) => declarations.map(({ value }) => value));
  if (
    utilities.compiler.version === 3 &&
    /^\d+$/.test(modifier ?? "") &&
    values.some((value) => /^var\(--(?!tw-)/.test(value))
  )
    return {
      why: `${code(plain)} is a bare ${code("var()")}, to which version 3 cannot give an opacity`,
      remedy: `write the colour with ${code("<alpha-value>")} in the config, or write ${code(name.replace(/\/\d+$/, ""))}`,
    };
  return { why: `${code(plain)} takes no ${modifier === undefined ? "such sign" : code(`/${modifier}`)} here` };
}

/** For a class of a well-known plugin that the setup does not load. */
export function missingPlugin(name: string, { utilities, file, config }: Setup): Diagnosis | undefined {
  const plugin = pluginWith(utilities.unprefixed(parseClassName(name).base), utilities.compiler.version);
  if (!plugin) return undefined;
  return {
    why: `it is a class of ${code(plugin)}, which is not loaded`,
    remedy: `load ${code(plugin)} in ${code((config ?? file).path)}, or delete the class`,
  };
}
