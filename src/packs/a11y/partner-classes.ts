import { code } from "../../model/message.ts";
import { LARGE_TEXT_FLOOR, type Reading } from "../../semantic/elements/readings.ts";
import { subtreeOf } from "../../semantic/elements/text.ts";
import { withStep } from "../../semantic/tailwind/spelling.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import { commonest, isOfPalette } from "./class-choices.ts";
import type { Trial } from "./class-trials.ts";
import { ILLEGIBLE } from "./contrast-doubts.ts";

const FAR_GREY = /^(white|black|(gray|slate|zinc|neutral|stone)-(50|100|800|900|950))$/;

/** A theme names the text for a ground after that ground, as `primary-foreground` and `on-primary` are. A number makes a shade. */
function partnersOf({ setup }: Trial, step = ""): string[] {
  const isNamedAfter = (other: string): boolean =>
    other !== step && `-${other}-`.includes(`-${step}-`) && !/\d$/.test(other);
  return setup.utilities.stepsOf("text").filter(isNamedAfter);
}

/** On a ground of the palette's, the project's commonest greys of the palette, which no theme changes either. */
function fixedTextFor(trial: Trial, { box }: Reading): string[] {
  const { utilities } = trial.setup;
  const greys = isOfPalette(trial, trial.step) ? utilities.stepsOf("text").filter((step) => FAR_GREY.test(step)) : [];
  const names = greys.map((step) => utilities.classOf(`text-${step}`));
  return commonest(box.scope.analysis, "plain", names).flatMap((name) => utilities.split(name)?.step ?? []);
}

/** Text far below its floor has the wrong colour, and no shade of that will do. This is the theme's own colour for its place. */
export function partnerFor(trial: Trial, failing: Reading): string | undefined {
  const { ink, ground, ratio } = failing;
  const groundStep = ground.declared?.declaration.utility?.step;
  if (trial.half === "ink") {
    const steps = ratio < ILLEGIBLE ? [...partnersOf(trial, trial.step), ...partnersOf(trial, groundStep)] : [];
    const other = trial.classesWith(steps).find((each) => trial.mends(each, trial.readings()));
    return other && `write ${code(other)}`;
  }
  const [setter, painter] = [ink.setter?.node, ground.painter?.node];
  const isInherited = painter !== undefined && setter !== painter && setter?.contains(painter) !== false;
  // Text on another ground inside would take the new colour too.
  const inside = ground.painter ? subtreeOf(ground.painter).slice(1) : [];
  if (
    !isInherited ||
    ratio >= LARGE_TEXT_FLOOR ||
    inside.some((each) => each.computed("background-color") && !each.computed("color"))
  )
    return undefined;
  const inheriting = trial.readings().filter((each) => each.ink.setter?.node === setter);
  const step = [...partnersOf(trial, groundStep), ...fixedTextFor(trial, failing)].find((each) => {
    // The same step as a fill has the same colour, and is tried in the place of the class that is there.
    const fill = withStep(trial.setup, trial.name, each) ?? "";
    return [failing, ...inheriting].every((reading) => trial.ratioAsText(fill, reading) >= trial.floor);
  });
  return step && `add ${code(trial.setup.utilities.classOf(`text-${step}`, parseClassName(trial.name).variants))}`;
}
