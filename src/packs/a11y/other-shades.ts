import type { Reading } from "../../semantic/elements/readings.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import type { Trial } from "./class-trials.ts";

/** As a share of the scale. Further along, a light colour has become a dark one, and the other half is more likely at fault. */
const FARTHEST = 0.45;

/** The shades of a class's hue, nearest first: to its own, or with `isMirrored` to the one at the other end of the scale. */
export function shadesOf({ step, steps }: Trial, isMirrored = false): string[] {
  const [, hue, own] = /^(.+-)(\d+)$/.exec(step) ?? [];
  const scale = hue ? steps.filter((each) => each.startsWith(hue) && /^\d+$/.test(each.slice(hue.length))) : [];
  const shadeOf = (each: string): number => Number(each.slice(hue?.length));
  const [first, last] = [Math.min(...scale.map(shadeOf)), Math.max(...scale.map(shadeOf))];
  const distanceOf = (each: string): number =>
    Math.abs(shadeOf(each) - (isMirrored ? first + last - Number(own) : Number(own)));
  return scale.filter((each) => distanceOf(each) <= last * FARTHEST).sort((a, b) => distanceOf(a) - distanceOf(b));
}

/** The class with the nearest shade of the same hue that mends the text. */
export function passingShadeOf(trial: Trial, { box }: Reading, readings = trial.readings): string | undefined {
  return trial.classesWith(shadesOf(trial)).find(
    (other) =>
      // With the colour that it has at rest, a state would no longer show.
      !box.is.classes.some((each) => parseClassName(each).base === parseClassName(other).base) &&
      trial.mends(other, readings()),
  );
}
