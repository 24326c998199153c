import { groupBy } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { luminanceOf } from "../../semantic/elements/ground.ts";
import type { Reading } from "../../semantic/elements/readings.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import { type Color, chroma, deltaE, labOf } from "../../syntax/values/color.ts";
import { commonest, inDark, isOfPalette, takesDarkVariant } from "./class-choices.ts";
import type { Trial } from "./class-trials.ts";
import { GREY } from "./contrast-doubts.ts";

/** The rarer colours of a theme are each for one part, such as a sidebar. */
const [MOST_OWN, MOST_OF_PALETTE] = [3, 40];
/** In radians. Red and rose lie within it, and red and orange do not. */
const SAME_HUE = 0.22;

function isOfSameHue(one: Color, other: Color): boolean {
  const [x, y] = [labOf(one), labOf(other)];
  const apart = Math.abs(Math.atan2(x.a * y.b - x.b * y.a, x.a * y.a + x.b * y.b));
  return chroma(one) < GREY ? chroma(other) < GREY : chroma(other) >= GREY && apart <= SAME_HUE;
}

/** The class of the same hue that mends these texts and changes them least, among those that the project writes already. */
function nearestUsed(trial: Trial, failing: Reading, readings: readonly Reading[]): string | undefined {
  const now = trial.colorOf(trial.name, failing);
  if (!now) return undefined;
  const { box } = failing;
  // With the colour that it has in another state, that state would no longer show.
  const isFree = (name: string): boolean =>
    parseClassName(name).base === parseClassName(trial.name).base ||
    !box.is.classes.some((each) => parseClassName(each).base === parseClassName(name).base);
  const among = (isPalette: boolean, most: number): string[] => {
    const steps = trial.steps.filter((step) => isOfPalette(trial, step) === isPalette);
    return commonest(box.scope.analysis, "any", trial.classesWith(steps), most).filter(isFree);
  };
  // A grey of the theme's is replaced by another of the theme's, and never by the palette's.
  const isKeptOwn = chroma(now) < GREY && !isOfPalette(trial, trial.step);
  const isLighter = (color: Color): boolean => luminanceOf(color) > luminanceOf(failing.behind);
  const tried = [...among(false, MOST_OWN), ...(isKeptOwn ? [] : among(true, MOST_OF_PALETTE))].flatMap((each) => {
    const name = each.replace(/\/[\d.[\]%]+(?=!?$)/, "");
    const color = trial.colorOf(name, failing);
    // White on a coloured fill is a choice, and it is the fill that has to give way.
    const isAlike =
      color && isOfSameHue(now, color) && (chroma(failing.behind) < GREY || isLighter(color) === isLighter(now));
    return isAlike ? { name, apart: deltaE(failing.text, color) } : [];
  });
  const mendsAll = (name: string): boolean => readings.every((each) => trial.ratioAsText(name, each) >= trial.floor);
  return tried.sort((a, b) => a.apart - b.apart).find(({ name }) => mendsAll(name))?.name;
}

/** For a text colour that has no shades to move along: one class for every theme, or one for each side of `dark:`. */
export function usualClassesFor(trial: Trial, failing: Reading): string | undefined {
  if (trial.half !== "ink") return undefined;
  const all = [failing, ...trial.readings()];
  const single = nearestUsed(trial, failing, all);
  if (single) return `write ${code(single)}`;
  const { analysis } = failing.box.scope;
  const sides = groupBy(all, ({ box }) => takesDarkVariant(analysis, trial.setup, box.situation.environment));
  // `dark:` outranks `hover:`.
  if (trial.givesWay || sides.size < 2) return undefined;
  const [light, dark] = [false, true].map((isDark) => {
    const readings = sides.get(isDark) ?? [];
    const worst = readings.find(({ ratio }) => ratio < trial.floor);
    return worst ? nearestUsed(trial, worst, readings) : trial.name;
  });
  if (!light || !dark) return undefined;
  const darkened = inDark(trial.setup, dark);
  return light === trial.name ? `add ${code(darkened)}` : `write ${code(`${light} ${darkened}`)}`;
}
