import { unique } from "../../model/collections.ts";
import { type Color, composite, contrast, onScreen } from "../../syntax/values/color.ts";
import { type Dependence, inDistinctThemes, ON_NOTHING } from "../themes/dependence.ts";
import type { Environment } from "../themes/environments.ts";
import { keysForParts } from "../themes/root-rules.ts";
import { isShown } from "../themes/switchers.ts";
import { type Box, boxAt, cascading } from "./box.ts";
import { jointly, SETTLED, type Standing } from "./cascade.ts";
import { type Ground, groundOf } from "./ground.ts";
import { type Ink, inkOf } from "./ink.ts";
import { PAINTS } from "./longhands.ts";
import type { Requirement } from "./situation.ts";

/** The text of a box on its ground, in one theme and state. */
export interface Reading extends Standing {
  readonly box: Box;
  readonly ink: Ink;
  readonly ground: Ground;
  /** As they reach the eye, where the ground is at its worst. */
  readonly text: Color;
  readonly behind: Color;
  readonly ratio: number;
}

/** The ways in which one condition after another is decided, for one element. */
const MOST_BRANCHES = 24;

/** Below this, text of any size cannot be read. */
export const LARGE_TEXT_FLOOR = 3;
/** Under a thicker veil, text is being hidden. */
const THICKEST_VEIL = 0.8;

export function isFadedOut({ ground }: Pick<Reading, "ground">): boolean {
  return (ground.veil?.color?.alpha ?? 0) > THICKEST_VEIL;
}

export function readingOf(box: Box): Reading | undefined {
  const [ink, ground] = [inkOf(box), groundOf(box)];
  const { veil } = ground;
  // Opacity only lowers contrast, so it need not be known for text that fails without it.
  const isUnsure = veil && !(veil.color && veil.standing.certain) && !isFadedOut({ ground });
  const clear = isUnsure ? measured(box, ink, { ...ground, veil: undefined }) : undefined;
  return clear?.certain && clear.ratio < LARGE_TEXT_FLOOR ? clear : measured(box, ink, ground);
}

function measured(box: Box, ink: Ink, ground: Ground): Reading | undefined {
  const { color } = ink;
  const { veil } = ground;
  if (!color || color.alpha === 0 || (veil && !veil.color)) return undefined;
  const seen = (each: Color): Color => onScreen(veil?.color ? composite(veil.color, each) : each);
  const { certain, dependence, undecided } = standingOf(ink, ground);
  let worst: Reading | undefined;
  for (const under of ground.colors) {
    const [text, behind] = [seen(composite(color, under)), seen(under)];
    const ratio = contrast(text, behind);
    if (!worst || ratio < worst.ratio)
      worst = { box, ink, ground, text, behind, ratio, certain, dependence, undecided };
  }
  return worst;
}

function standingOf(ink: Ink, ground: Ground): Standing {
  return jointly(jointly(ink, ground), ground.veil?.standing ?? SETTLED);
}

/** The arms that the markup around a box gives a condition. */
function armsOf(box: Box, test: string): Requirement[] {
  const arms: (string | boolean)[] = [];
  for (let at: Box | undefined = box; at; at = at.parent) {
    const required = PAINTS.flatMap((longhand) => at?.contenders(longhand) ?? []).flatMap(
      ({ requirements }) => requirements,
    );
    for (const each of required)
      if (each.kind === "branch" && each.test === test)
        arms.push(...(typeof each.arm === "boolean" ? [true, false] : [each.arm]));
  }
  return unique(arms).map((arm) => ({ kind: "branch", test, arm }));
}

/** These decide whether there is a ground to be seen, wherever above the text they are set. */
const dependenceAround = cascading<Dependence>((box, above = ON_NOTHING) =>
  ["opacity", "position", "background-clip"].reduce((sum, longhand) => sum | box.standing(longhand).dependence, above),
);

interface Readings {
  readonly readings: Reading[];
  readonly dependence: Dependence;
  /** No way in which the conditions can go is left without a reading. */
  readonly isWhole: boolean;
}

export function readingsIn(box: Box): Readings {
  const [readings, pending]: [Reading[], Box[]] = [[], [box]];
  let [dependence, isWhole] = [ON_NOTHING, true];
  for (const each of pending) {
    const standing = standingOf(inkOf(each), groundOf(each));
    const test = standing.undecided;
    dependence |= standing.dependence | dependenceAround(each);
    const reading = test === undefined ? readingOf(each) : undefined;
    if (reading) readings.push(reading);
    const arms = test !== undefined && pending.length < MOST_BRANCHES ? armsOf(each, test) : [];
    pending.push(...arms.map((arm) => each.assuming([arm])));
    isWhole &&= reading !== undefined || arms.length > 1;
  }
  return { readings, dependence, isWhole };
}

/** One reading for each way in which the conditions that it depends on can go. Two arms of one are never paired. */
export function readingsOf(box: Box): Reading[] {
  return readingsIn(box).readings;
}

type ThemeRequirement = Extract<Requirement, { kind: "theme" }>;

/** The themes that markup switches on for a part of the page, as `<div class="dark">`, `data-theme` and a provider's `forcedTheme` do. */
const forcedAround = cascading<readonly ThemeRequirement[]>(({ node, scope }, above = []) => {
  if (!node.is.element || node.isRoot) return above;
  const { forcedtheme } = node.attributes;
  const names = node.is.classes.filter((name) => node.keys.get(`.${name}`)?.length === 0);
  const mark = `[data-theme=${node.attributes["data-theme"]}]`;
  // With no ground of its own, it still stands on the page's.
  const holdsTheme =
    "data-theme" in node.attributes &&
    keysForParts(scope.analysis).has(mark) &&
    boxAt(node).computed("background-color");
  const marks = holdsTheme ? [mark] : [];
  const keys = forcedtheme ? [`.${forcedtheme}`] : [...names.map((name) => `.${name}`), ...marks];
  const own = keys.flatMap((key) => scope.switchedOn(key) ?? []);
  return own.length > 0 ? own.filter((each) => each.kind === "theme") : above;
});

/** Whether no markup around a box holds it in another theme. */
export function mayHaveTheme({ node }: Box, environment: Environment): boolean {
  return forcedAround(boxAt(node)).every((theme) => theme.holdsIn(environment));
}

/** The themes that a box can be seen in. The first is the one that it was written for. */
export function themesShowing(box: Box): Environment[] {
  const [{ analysis }, own] = [box.scope, box.situation.environment];
  const forced = box.environments.filter((each) => mayHaveTheme(box, each));
  const shown = forced.length < box.environments.length ? forced : forced.filter((each) => isShown(analysis, each));
  // A rule for a theme that no page has is still judged in that theme.
  return shown.length > 0 && !shown.includes(own) ? shown : [own, ...shown.filter((each) => each !== own)];
}

/** Its readings in each of those themes that may change them. */
export function readingsInEachTheme(box: Box): Reading[] {
  const answers = inDistinctThemes(box.scope.analysis, themesShowing(box), (each) =>
    readingsIn(each === box.situation.environment ? box : box.assuming([], each)),
  );
  return [...answers].flatMap(({ readings }) => readings);
}
