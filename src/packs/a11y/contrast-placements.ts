import type { Box, ComputedValue } from "../../semantic/elements/box.ts";
import { provedInEveryCase } from "../../semantic/elements/cases.ts";
import { isClassList } from "../../semantic/elements/matches.ts";
import { placementsOf } from "../../semantic/elements/placements.ts";
import { openArms } from "../../semantic/elements/props.ts";
import {
  isFadedOut,
  LARGE_TEXT_FLOOR,
  mayHaveTheme,
  type Reading,
  readingsInEachTheme,
  readingsOf,
} from "../../semantic/elements/readings.ts";
import { mayBeForOtherCaller, weighBranches } from "./contrast-branches.ts";
import { isExempt } from "./contrast-exemptions.ts";

/**
 * Text that fails on a guess at its surroundings, as it is where its component is rendered. It is nothing if it can be
 * read in some such place, and stays a guess if none is known well enough.
 */
export function inPlace(own: Reading): Reading | undefined {
  const guess = provedInEveryCase(own, LARGE_TEXT_FLOOR);
  const { box, ink, ground } = guess;
  const isCalledHere = ({ match }: ComputedValue): boolean =>
    box.node.recipes.some(({ chooser, source }) => chooser === match.caller && !source.caller);
  const halves = [ink, ground, ...(ground.veil ? [ground.veil] : [])].filter(
    ({ declared }) => declared && (declared.file === box.scope.file || isCalledHere(declared)),
  );
  const isWorthFinding = guess.ratio < LARGE_TEXT_FLOOR && (guess.certain || halves.length > 0) && !isExempt(box);
  // A caller's rule may outrank one that is written for every such element, and never the element's own classes.
  const isSettled = guess.certain && [ink, ground].every(({ declared }) => declared && isClassList(declared.block));
  if (isWorthFinding && isHeldInOtherTheme(own.box)) return undefined;
  if (isSettled || !isWorthFinding || !box.is.element || box.via?.pseudoElement) return guess;
  const readings = placementsOf(own.box)
    .flatMap(readingsOf)
    .filter((placed) => !isFadedOut(placed) && isInSameArms(placed, guess));
  const readable = readings.filter(({ ratio }) => ratio >= LARGE_TEXT_FLOOR);
  if (guess.certain) return readable.length > 0 && readable.length === readings.length ? undefined : guess;
  if (readable.length > 0) return undefined;
  const isSameFault = (placed: Reading): boolean =>
    [placed.ink, placed.ground, placed.ground.veil].some((each) =>
      halves.some((half) => half.declared?.declaration === each?.declared?.declaration),
    );
  const isProved = (placed: Reading): boolean =>
    placed.certain && isSameFault(placed) && weighBranches(placed) === "certain" && !mayBeForOtherCaller(placed);
  return readings.map((placed) => provedInEveryCase(placed, LARGE_TEXT_FLOOR)).find(isProved) ?? guess;
}

/** Each caller puts it in a part of the page that keeps one theme, as `<div class="light">` does, and that is not this one. */
function isHeldInOtherTheme(box: Box): boolean {
  if (!box.is.element) return false;
  const { environment } = box.situation;
  const places = box.scope.environments.length > 1 ? placementsOf(box) : [];
  // A pair that the place's theme does not change has no reading but this one.
  const isJudgedThere = (place: Box): boolean =>
    environment !== box.scope.environments[0] ||
    readingsInEachTheme(box).some((each) => mayHaveTheme(place, each.box.situation.environment));
  return places.length > 0 && places.every((place) => !mayHaveTheme(place, environment) && isJudgedThere(place));
}

/** A caller whose props choose another arm shows nothing of this one. */
function isInSameArms(placed: Reading, { ink, ground }: Reading): boolean {
  const halves = [ink.declared, ground.declared].flatMap((half) => (half?.declaration.when ? half : []));
  for (let at: Box | undefined = placed.box; at && halves.length > 0; at = at.parent) {
    const { matches } = at;
    const isRuledOut = ({ match, declaration }: ComputedValue): boolean =>
      !openArms(matches.find(({ block }) => block === match.block)?.caller, declaration.when);
    if (halves.some(isRuledOut)) return false;
  }
  return true;
}
