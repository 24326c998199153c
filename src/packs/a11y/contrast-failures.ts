import { isDeepStrictEqual } from "node:util";
import { append, memoize, unique } from "../../model/collections.ts";
import { HOLE } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import type { Box, ComputedValue } from "../../semantic/elements/box.ts";
import { mayLookOtherwise } from "../../semantic/elements/effects.ts";
import { hasUnreadStyles } from "../../semantic/elements/ground.ts";
import { fontSizeOf } from "../../semantic/elements/lengths.ts";
import { SYNTAX_THEME } from "../../semantic/elements/libraries.ts";
import {
  isFadedOut,
  LARGE_TEXT_FLOOR,
  type Reading,
  readingOf,
  readingsInEachTheme,
  themesShowing,
} from "../../semantic/elements/readings.ts";
import { weightOf } from "../../semantic/elements/text.ts";
import { isDrawing, isIcon, mayBeNoIcon, showsText, textHolders } from "../../semantic/elements/text-holders.ts";
import { mayStandAlone } from "../../semantic/graph/pages.ts";
import { ON_NOTHING } from "../../semantic/themes/dependence.ts";
import { describeTheme, type Environment } from "../../semantic/themes/environments.ts";
import { chroma, colorKey } from "../../syntax/values/color.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Site, siteOf } from "../detector.ts";
import { culpritOf, fixedHalf, isReadableUnveiled } from "./contrast-blame.ts";
import { isForOtherArm, weighBranches } from "./contrast-branches.ts";
import {
  failsOnAnyGround,
  GREY,
  type Half,
  hasOwnProvider,
  ILLEGIBLE,
  isGroundAsText,
  isInvisiblePair,
  isOnKnownGround,
  isPairInOpenList,
  isReadableOverDark,
  isWorthAGuess,
  mayHaveNoText,
  mayMissWorstStop,
  mixesPages,
  mixesSkins,
  restylesLibraryState,
  skipsEveryState,
} from "./contrast-doubts.ts";
import { isExempt, isForOtherTheme } from "./contrast-exemptions.ts";
import { inPlace } from "./contrast-placements.ts";
import type { Floors } from "./pairings.ts";
import { mayBeUnused } from "./unused-pairs.ts";

/** Text that is below a floor, in one theme and state. */
export interface Failure extends Reading {
  /** The declaration to change. Absent where the browser gives both colours. */
  readonly culprit: ComputedValue | undefined;
  /** One element has both colours, and not by way of a theme that it says nothing of. */
  readonly isStated: boolean;
  /** The half that stays as it is when this theme changes the other, though the text is readable without it. */
  readonly fixed: Half | undefined;
  /** Both colours follow the theme, and the text is readable in the default one: this theme's tokens are at fault. */
  readonly isOfTheme: boolean;
  /** It fails in the theme that it was written for. */
  readonly isUsual: boolean;
  /** It would be certain, but nothing shows that a page has it. */
  readonly isUnused: boolean;
  /** It is a guess, and besides there is reason to doubt that a page has it. */
  readonly isFarFetched: boolean;
  readonly size: "large" | "small" | "unknown";
}

const [LARGE, LARGE_WHEN_BOLD] = [24, 18.66];
/** An icon may be faint on purpose, so only one that cannot be seen at all is reported. */
const INVISIBLE = 1.15;
const NEAR_MISS = 4;

/** What is kept of a reading that is not certain. Its boxes and computed values would take too much room. */
export interface Guess {
  readonly ratio: number;
  readonly ink: Site | undefined;
  readonly ground: Site | undefined;
}

interface Survey {
  /** The readings that have something to them: they are certain, or a theme switch plainly causes them. */
  readonly failures: readonly Failure[];
  /** Those that stay a guess, whether or not they are among the failures, by their file and `readingKey`. */
  readonly guesses: (file: SourceFile | undefined) => ReadonlyMap<string, readonly Guess[]>;
}

export const readingsBelow = query((analysis: Analysis, floors: Floors): Survey => {
  const failures: Failure[] = [];
  const guesses = memoize((_file: SourceFile | undefined) => new Map<string, Guess[]>());
  for (const box of textHolders(analysis)) {
    const [readings, written] = [readingsInEachTheme(box), themesShowing(box)[0] as Environment];
    for (const guess of readings) {
      const reading = guess.ratio < floors.text ? inPlace(guess) : undefined;
      if (!reading) continue;
      const failure =
        isSlightMiss(reading, floors) && !isOnOwnGround(reading) ? undefined : failureOf(reading, written, readings);
      if (failure) failures.push(failure);
      const { certain, ratio, ink, ground } = reading;
      if (certain) continue;
      const [text, behind] = [ink, ground].map(({ declared }) => declared && siteOf(declared));
      append(guesses(reading.box.scope.file), readingKey(reading), { ratio, ink: text, ground: behind });
    }
  }
  return { failures, guesses };
});

/** One element has both colours. */
function isOnOwnGround({ ink: { setter }, ground: { painter } }: Reading): boolean {
  return setter !== undefined && setter.node === painter?.node && !setter.node.isRoot;
}

/** It misses narrowly, or for a moment, so it counts only where somebody stated the pair. */
export function isSlightMiss({ box, ratio }: Reading, floors: Floors): boolean {
  const isPassing = box.situation.assumed.some(({ kind }) => kind === "state");
  return ratio >= floors["large-text"] && (ratio >= NEAR_MISS || isPassing);
}

/** The same for one text of a file in one colour and theme, on both sides of a change. */
export function readingKey({ box, ink }: Reading): string {
  const anchor = box.is.element?.anchor ?? box.via?.block.anchor;
  return [anchor, box.situation.environment.theme.name, ink.color && colorKey(ink.color)].join("\0");
}

/** The same text in a theme that makes it readable. */
function readableElsewhere({ box }: Reading, all: readonly Reading[]): Reading | undefined {
  const { environment } =
    all.find(
      ({ ratio, box: other }) => ratio >= LARGE_TEXT_FLOOR && other.situation.environment !== box.situation.environment,
    )?.box.situation ?? {};
  return environment && readingOf(box.assuming([], environment));
}

/** `written` is the theme that the text was written for, and `all` are its readings in every theme. */
function failureOf(reading: Reading, written: Environment, all: readonly Reading[]): Failure | undefined {
  const { box, ink, ground, ratio } = reading;
  const usual = box.situation.environment === written ? undefined : readingOf(box.assuming([], written));
  const isRewritten =
    usual && [ink, ground].some(({ declared }) => declared?.requirements.some(({ kind }) => kind === "theme"));
  const isTogether = isOnOwnGround(reading);
  // Authors look at the usual theme, so there only what cannot be seen at all is likely an oversight.
  const other = usual ?? (ratio < ILLEGIBLE ? readableElsewhere(reading, all) : undefined);
  const fixed =
    other && other.ratio >= LARGE_TEXT_FLOOR && ratio < LARGE_TEXT_FLOOR ? fixedHalf(reading, other) : undefined;
  // An icon that its author sees every day may stand out by its hue alone.
  const isVivid = !usual && chroma(reading.text) > GREY;
  if (isIcon(box) && ratio >= (fixed && !isVivid ? ILLEGIBLE : INVISIBLE)) return undefined;
  // One colour for both may hide the text on purpose, unless a condition or a state brings only one of the two.
  const isOneThought =
    isTogether &&
    isDeepStrictEqual(armsOf(ink.declared), armsOf(ground.declared)) &&
    isDeepStrictEqual(ink.declared?.match.states, ground.declared?.match.states);
  const isOneColor = [reading, (showsText(box) ? other : usual) ?? reading].every(
    ({ text, behind }) => colorKey(text) === colorKey(behind),
  );
  const isSlip = isOneThought
    ? showsText(box) && ink.declared?.block.element !== undefined
    : showsText(box) || isTogether;
  const isHidden = isFadedOut(reading) || (isOneColor && !isSlip);
  const branches = weighBranches(reading);
  const isSure = reading.certain || (isTogether && failsOnAnyGround(reading));
  const isProved =
    isSure &&
    !mayBeNoIcon(box) &&
    !([ink, ground].some(({ declared }) => declared?.declaration.value.includes(HOLE)) && hasOwnProvider(box)) &&
    !(isOneColor && isOneThought) &&
    (isTogether || !restylesLibraryState(reading)) &&
    !SYNTAX_THEME.test(ink.declared?.match.selector ?? "") &&
    branches === "certain" &&
    !mayMissWorstStop(reading) &&
    (isIcon(box) ? fixed !== undefined : !mayHaveNoText(reading)) &&
    !["text-shadow", "text-stroke", "text-stroke-width"].some((property) => box.inherited(property));
  const certain = isProved && !mayLookOtherwise(reading);
  const isShape = !box.is.element && mayHaveNoText(reading);
  const isPlain = isIcon(box) ? isOnKnownGround(reading) : isTogether && isSure && !isShape;
  const isLikely =
    !certain &&
    !fixed &&
    !isPlain &&
    (isProved || (isTogether && (isPairInOpenList(reading) || isInvisiblePair(reading))));
  // Authors look at a pair in light and in dark. In a further skin, it is the skin that makes it much worse.
  const isOfSkin = ratio < LARGE_TEXT_FLOOR && box.situation.environment.theme.name !== "dark";
  const isOfTheme =
    usual !== undefined &&
    usual.ratio >= (isOfSkin ? LARGE_TEXT_FLOOR : 4.5) &&
    !isRewritten &&
    // A caller that replaces one half of a component's pair has made a pair that the theme never meant.
    !(isTogether && ink.declared?.file !== ground.declared?.file && ink.declared?.block.element !== undefined) &&
    !(ground.veil && isReadableUnveiled(reading, LARGE_TEXT_FLOOR)) &&
    !(ground.painter && !ground.declared) &&
    !fixedHalf(reading, usual) &&
    ink.declared?.declaration === usual.ink.declared?.declaration &&
    ground.declared?.declaration === usual.ground.declared?.declaration;
  // The page is a guess, but the theme's own tokens are what make its text fail there.
  const isTokenPair =
    isOfTheme && ratio < LARGE_TEXT_FLOOR && showsText(box) && ink.certain && ground.declared?.certain === true;
  const isWorthSaying =
    certain ||
    (branches !== "unrelated" &&
      (fixed
        ? isWorthAGuess(reading, fixed, !usual)
        : isPlain || isLikely || isTokenPair || isGroundAsText(reading, all)));
  // Stylesheets that disagree on a token are each judged by their own value, and so not together.
  const { sheet } = box.situation.environment.theme;
  const isMixed =
    (sheet !== undefined && ink.declared?.file !== ground.declared?.file && !box.is.element) ||
    mixesSkins(reading) ||
    mixesPages(reading);
  if (
    isHidden ||
    isMixed ||
    !isWorthSaying ||
    skipsEveryState(reading) ||
    isExempt(box) ||
    (!isTogether && isForOtherArm(box)) ||
    // A pair that no theme changes has one reading, which stands for the theme that shows it too.
    (all.some((each) => each.box.situation.environment !== box.situation.environment) &&
      (isForOtherTheme(box) || isForOtherArm(box))) ||
    (fixed && isReadableOverDark(reading, fixed))
  )
    return undefined;
  const isStated = isTogether && !ground.veil && (!usual || isRewritten === true);
  const isUnseen = mayBeUnused(reading);
  const isUnused = certain && isUnseen;
  // An icon on a guessed page is as a rule meant for another ground.
  const isAdrift = isIcon(box) && !ground.certain && (ground.painter?.node.isRoot ?? true);
  return {
    ...reading,
    certain: certain && !isUnused,
    isUnused,
    isFarFetched:
      !certain &&
      (isUnseen ||
        isLikely ||
        isAdrift ||
        mayStandAlone(box.scope.analysis, box.scope.file) ||
        (mayBeNoIcon(box) && (!isDrawing(box) || !fixed) && !usual)),
    fixed,
    isUsual: box.situation.environment === written,
    isStated,
    isOfTheme,
    culprit: culpritOf(reading, fixed),
    size: sizeOf(box),
  };
}

function armsOf(declared: ComputedValue | undefined): string[] | undefined {
  const arms = [
    ...(declared?.declaration.when ?? []),
    ...(declared?.requirements ?? []).filter((each) => each.kind === "branch"),
  ];
  return declared && unique(arms.map(({ test, arm }) => `${test} ${arm}`));
}

/** WCAG 2.2 SC 1.4.3. A rule by itself has a size only if it sets one. */
function sizeOf(box: Box): Failure["size"] {
  const { pixels, declared } = fontSizeOf(box);
  const isOwn = declared !== undefined && declared === box.computed("font-size");
  if (pixels === undefined || !((showsText(box) && !hasUnreadStyles(box)) || isOwn)) return "unknown";
  if (pixels >= LARGE || (pixels >= LARGE_WHEN_BOLD && weightOf(box) >= 700)) return "large";
  return pixels < LARGE_WHEN_BOLD || box.is.element ? "small" : "unknown";
}

/** The state and the theme in which it fails, as the end of a clause. */
export function circumstancesOf({ box, ground, dependence, isUsual }: Failure): string {
  const { environment, assumed } = box.situation;
  const states = assumed.flatMap((each) => (each.kind === "state" && each.on ? each.name : []));
  const state = states.includes("hover") ? " under the pointer" : states.includes("focus") ? " when it has focus" : "";
  const isInEveryTheme = isUsual && dependence === ON_NOTHING && environment === box.scope.environments[0];
  const theme =
    box.scope.environments.length === 1 || environment.theme.name === "" || isInEveryTheme
      ? ""
      : ` in ${describeTheme(environment.theme)}`;
  return `${ground.colors.length > 1 ? " at the worst stop of a gradient" : ""}${state}${theme}`;
}
