import type { Reading } from "../../semantic/elements/readings.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import type { Trial } from "./class-trials.ts";

/** As a share of the scale. Further along, a light colour has become a dark one, and the other half is more likely at fault. */
const FARTHEST = 0.45;

const shadeOf = (step: string): number => Number(/\d+$/.exec(step)?.[0]);

/** The shades of a class's hue, in order. */
function scaleOf({ step, steps }: Trial): string[] {
  const hue = /^.+-(?=\d+$)/.exec(step)?.[0];
  const scale = hue ? steps.filter((each) => each.startsWith(hue) && /^\d+$/.test(each.slice(hue.length))) : [];
  return scale.sort((a, b) => shadeOf(a) - shadeOf(b));
}

/** The shades of a class's hue, nearest first: to its own, or with `isMirrored` to the one at the other end of the scale. */
export function shadesOf(trial: Trial, isMirrored = false): string[] {
  const [scale, own] = [scaleOf(trial), shadeOf(trial.step)];
  const [first, last] = [Math.min(...scale.map(shadeOf)), Math.max(...scale.map(shadeOf))];
  const distanceOf = (each: string): number => Math.abs(shadeOf(each) - (isMirrored ? first + last - own : own));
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

/**
 * Where the shade that mends a class would meet or pass that of its state, as in `bg-blue-500 hover:bg-blue-600`, or
 * both fail, they move along the scale together. Gives the classes as they are written, and as they should be.
 */
export function movedShadesOf(trial: Trial): readonly [from: string, to: string] | undefined {
  const scale = scaleOf(trial);
  const placeOf = ({ step }: Trial): number => scale.indexOf(step);
  const rivals = scale.length > 0 ? trial.rivals().filter((each) => placeOf(each) !== -1) : [];
  const movedBy = (each: Trial, offset: number): string | undefined => {
    const step = scale[placeOf(each) + offset];
    return each.classesWith(step ? [step] : []).find((other) => each.mends(other, each.readings()));
  };
  const offsets = rivals.length > 0 ? shadesOf(trial).map((step) => scale.indexOf(step) - placeOf(trial)) : [];
  const least = offsets.find((offset) => movedBy(trial, offset)) ?? 0;
  const isInTheWay = (rival: Trial): boolean => {
    const apart = placeOf(rival) - placeOf(trial);
    return (
      !movedBy(rival, 0) ||
      (trial.givesWay && Math.sign(apart) === Math.sign(least) && Math.abs(apart) <= Math.abs(least))
    );
  };
  if (least === 0 || !rivals.some(isInTheWay)) return undefined;
  const all = [trial, ...rivals].sort((a, b) => a.name.length - b.name.length);
  const moved = offsets.map((offset) => all.map((each) => movedBy(each, offset))).find((names) => names.every(Boolean));
  return moved && [all.map(({ name }) => name).join(" "), moved.join(" ")];
}
