import { groupBy } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { ComputedValue } from "../../semantic/elements/box.ts";
import { LARGE_TEXT_FLOOR, type Reading } from "../../semantic/elements/readings.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { type Color, chroma, deltaE } from "../../syntax/values/color.ts";
import { commonest, inDark, isOfPalette, takesDarkVariant } from "./class-choices.ts";
import type { Trial } from "./class-trials.ts";
import { GREY } from "./contrast-doubts.ts";
import { passingShadeOf, shadesOf } from "./other-shades.ts";

/** As a colour difference. Within it, a token is what the fixed colour was meant to be. */
const ALIKE = 4;

/** The project's own colour that looks as the class does where that can be read, and that follows the theme. */
function themedTwinOf(trial: Trial, analysis: Analysis): string | undefined {
  const own = trial.steps.filter((step) => !isOfPalette(trial, step));
  const readable = trial.readings().filter(({ ratio }) => ratio >= LARGE_TEXT_FLOOR);
  const isAlike = (other: string, reading: Reading): boolean => {
    const [was, is] = [trial.name, other].map((name) => trial.colorOf(name, reading));
    return was !== undefined && is !== undefined && deltaE(was, is) <= ALIKE;
  };
  return commonest(analysis, "plain", trial.classesWith(readable.length > 0 ? own : [])).find(
    (other) => readable.every((reading) => isAlike(other, reading)) && trial.mends(other, trial.readings()),
  );
}

/** What to write where no one shade suits every theme: a colour that follows the theme, or one for each side of `dark:`. */
export function themedClassesFor(trial: Trial, failing: Reading, isFixed: boolean): string | undefined {
  const [{ setup, name }, { analysis }] = [trial, failing.box.scope];
  const twin = isFixed ? themedTwinOf(trial, analysis) : undefined;
  if (twin) return `write ${code(twin)}`;
  // `dark:` outranks `hover:`.
  if (trial.givesWay || (!isFixed && shadesOf(trial).length === 0)) return undefined;
  const isDark = ({ box }: Reading): boolean => takesDarkVariant(analysis, setup, box.situation.environment);
  const bySide = groupBy(trial.readings(), isDark);
  const [alike = [], kept = []] = [bySide.get(isDark(failing)), bySide.get(!isDark(failing))];
  // The class stays for the other side, so it has to be right there.
  if (kept.length === 0 || kept.some(({ ratio }) => ratio < trial.floor)) return undefined;
  const palette = trial.steps.filter((step) => isOfPalette(trial, step));
  const turned = isFixed ? trial.classesWith(shadesOf(trial, true)) : [];
  const usual = isFixed ? commonest(analysis, isDark(failing) ? "dark" : "plain", trial.classesWith(palette)) : [];
  const isGrey = (other: string): boolean => [name, other].every((each) => isNeutral(trial.colorOf(each, failing)));
  const other =
    [...turned, ...usual.filter(isGrey)].find((each) => trial.mends(each, alike)) ??
    passingShadeOf(trial, failing, () => alike);
  if (!other) return undefined;
  return isDark(failing) ? `add ${code(inDark(setup, other))}` : `write ${code(`${other} ${inDark(setup, name)}`)}`;
}

/** The typography plugin has a second set of colours, for a dark ground. */
export function invertedProseFor({ box, ink }: Reading, culprit: ComputedValue): string | undefined {
  const { analysis } = box.scope;
  const [setup] = culprit === ink.declared && culprit.declaration.utility ? setupsOf(analysis, culprit.file) : [];
  if (!setup || !culprit.declaration.value.includes("--tw-prose-")) return undefined;
  const inverted = setup.utilities.classOf("prose-invert");
  const isInverted = ink.setter?.is.classes.includes(inverted) === true;
  if (takesDarkVariant(analysis, setup, box.situation.environment) === isInverted) return undefined;
  return isInverted
    ? `write ${code(inDark(setup, inverted))} for ${code(inverted)}`
    : `add ${code(inDark(setup, inverted))}`;
}

function isNeutral(color: Color | undefined): boolean {
  return color !== undefined && chroma(color) < GREY;
}
