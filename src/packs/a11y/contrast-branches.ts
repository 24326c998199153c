import { unique } from "../../model/collections.ts";
import type { Branch } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import type { Box } from "../../semantic/elements/box.ts";
import { boxAt } from "../../semantic/elements/box.ts";
import { failsInEveryArm } from "../../semantic/elements/cases.ts";
import type { Ground } from "../../semantic/elements/ground.ts";
import type { Ink } from "../../semantic/elements/ink.ts";
import type { Source } from "../../semantic/elements/node.ts";
import { callersOf } from "../../semantic/elements/placements.ts";
import type { Reading } from "../../semantic/elements/readings.ts";
import { LARGE_TEXT_FLOOR, readingOf, readingsOf, themesShowing } from "../../semantic/elements/readings.ts";
import { ownText, within } from "../../semantic/elements/text.ts";
import type { Theme } from "../../semantic/themes/theme.ts";
import { ILLEGIBLE } from "./contrast-doubts.ts";

/** An arm in which an element has a declaration for one half of a pair. */
interface Arm extends Branch {
  readonly holder: Box;
}

const LONGEST_NAME = 200;

type Likelihood = "certain" | "likely" | "unrelated";

/** How surely the arms that a reading assumes meet. Two conditions may be one under two names, or leave no case out. */
export function weighBranches(reading: Reading): Likelihood {
  const likelihood = likelihoodOfArms(reading);
  const mayBeProved = likelihood !== "certain" && reading.certain && reading.ratio < LARGE_TEXT_FLOOR;
  return mayBeProved && failsInEveryArm(reading, LARGE_TEXT_FLOOR) && !isClearInOtherArm(reading)
    ? "certain"
    : likelihood;
}

/** An arm's opacity may never meet the text, so the reading without it is the one to report. */
function isClearInOtherArm({ box: { node, situation }, ground }: Reading): boolean {
  const others = situation.assumed.filter(({ kind }) => kind !== "branch");
  const inArms = ground.veil ? readingsOf(boxAt(node, situation.environment).assuming(others)) : [];
  return inArms.some((each) => !each.ground.veil && likelihoodOfArms(each) === "certain");
}

function likelihoodOfArms({ box, ink, ground }: Reading): Likelihood {
  const assumed = box.situation.assumed.filter((each) => each.kind === "branch");
  if (assumed.length === 0) return "certain";
  const [text = [], behind = []] = [ink, ground].map(({ declared }) =>
    declared?.requirements.filter((each) => each.kind === "branch"),
  );
  const areBoth = text.length > 0 && behind.length > 0;
  const { theme } = box.situation.environment;
  // Where the model lacks the other scheme, a pair that one arm states is judged here or nowhere.
  const isJudgedElsewhere = !areBoth || box.environments.some((each) => each.theme.scheme !== theme.scheme);
  if (ground.veil || (isJudgedElsewhere && assumed.some((each) => isForOtherScheme(each, theme)))) return "unrelated";
  if (isEntangled(assumed, [...text, ...behind])) return "unrelated";
  const isWithin = (some: readonly Branch[], all: readonly Branch[]): boolean =>
    some.every(({ test }) => all.some((each) => each.test === test));
  const isOneChoice = text.at(-1)?.test === behind.at(-1)?.test || isWithin(text, behind) || isWithin(behind, text);
  if (areBoth) return isOneChoice ? "certain" : "unrelated";
  // An attribute and a class may follow one condition, as `aria-selected={on}` and `on && "text-white"` do.
  if (box.is.element && box.via?.requirements.some((each) => "text" in each)) return "unrelated";
  const chosen = [...text, ...behind];
  const isChosen = (branch: Branch): boolean => chosen.some((each) => subjectOf(each) === subjectOf(branch));
  if (chosen.length > 0 && assumed.some((each) => each.arm !== false && !isChosen(each))) return "unrelated";
  const ofInk = armsUpTo(box, ink.setter, ["color"]);
  const ofGround = armsUpTo(box, ground.painter, ["background-color", "background-image"]);
  const arms = [...ofInk, ...ofGround];
  // The half that no arm gives its colour may have had one in an arm that is taken not to hold.
  const passed = [...(text.length > 0 ? [] : ofInk), ...(behind.length > 0 ? [] : ofGround)].filter(
    (each) => !isChosen(each),
  );
  const isOneCondition = unique([...chosen, ...passed].map(subjectOf)).length <= 1;
  const isShown = arms.every(({ holder }) => isAlwaysIn(box, holder));
  if (!isShown || (passed.length > 0 && !isOneCondition))
    return chosen.length > 0 && ink.setter?.node === ground.painter?.node ? "likely" : "unrelated";
  const isWritten = ({ holder, test }: Arm): boolean =>
    [...holder.node.keys.values()].some((when) => when.some((each) => each.test === test && holds(box, each)));
  // Which arms of a recipe, a function or a table this element can be in is not worked out.
  const isRemote = [...chosen, ...passed].some((each) => each.isRemote);
  if (passed.length === 0) return isRemote ? "likely" : "certain";
  if (!isRemote && passed.every(isWritten) && !mayHaveWordsInOneArm(box)) return "certain";
  return assumed.length === 1 && ground.painter?.node === box.node ? "likely" : "unrelated";
}

/** `tinted` and `tinted && !editing` are taken as two conditions, though not every way of deciding them can happen. */
function isEntangled(assumed: readonly Branch[], chosen: readonly Branch[]): boolean {
  const namesIn = ({ test }: Branch): string[] => test.replace(/"[^"]*"/g, "").match(/[a-z_$][\w$.]*/gi) ?? [];
  const names = new Set(chosen.flatMap(namesIn));
  const isOther = (each: Branch): boolean => !chosen.some((own) => subjectOf(own) === subjectOf(each));
  return assumed.some(
    (each) => isOther(each) && /&&|\|\|/.test(each.test) && namesIn(each).some((name) => names.has(name)),
  );
}

/** `kind === "a"` and `kind === "b"` are one condition. */
function subjectOf({ test }: Branch): string {
  return test.replace(/=="[^"]*"$/, "");
}

function holds({ situation }: Box, branch: Branch): boolean {
  return situation.answer({ kind: "branch", ...branch }) === "yes";
}

/** The decided arms under which a box, or an ancestor up to the one that wins, sets these longhands. */
function armsUpTo(box: Box, winner: Box | undefined, longhands: readonly string[]): Arm[] {
  const arms: Arm[] = [];
  for (let holder: Box | undefined = box; holder; holder = holder.node === winner?.node ? undefined : holder.parent) {
    for (const longhand of longhands)
      for (const each of holder.contenders(longhand).flatMap(({ requirements }) => requirements))
        if (each.kind === "branch" && box.situation.isDecided(each)) arms.push({ ...each, holder });
  }
  return arms;
}

/** A script's own test for the scheme, such as `isDark` or `theme === "dark"`, goes the way that the theme does. */
function isForOtherScheme({ test, arm }: Branch, { scheme }: Theme): boolean {
  const words = kebab(typeof arm === "string" ? `${test} ${arm}` : test);
  // `variant === "dark"` is a look of one component, and `logoDark` is a thing.
  const isFlag = typeof arm === "boolean" && !test.includes("==") && /(^|\W)(is_?|prefers)?(dark|light)/i.test(test);
  const isOfPage = /theme|mode|scheme/.test(words) || isFlag;
  const named = isOfPage ? /\b(dark|light)\b/.exec(words)?.[1] : undefined;
  return named !== undefined && (named === scheme) !== (arm !== false);
}

/** A script's test for the scheme leaves it out of this theme. */
export const isForOtherArm = within(
  ({ is: { element }, situation }) =>
    element?.when?.some((arm) => isForOtherScheme(arm, situation.environment.theme)) === true,
);

/** Whether the box is the other, or is shown whenever that is. */
function isAlwaysIn(box: Box, { node: holder }: Box): boolean {
  if (box.node !== holder && mayHaveWordsInOneArm(box)) return false;
  const isAlways = ({ file, index }: Source): boolean => file.facts.elements[index]?.isConditional === false;
  const mayHide = (each: Box): boolean =>
    "hidden" in each.node.attributes ||
    each.contenders("display").some(({ declaration: { when, value } }) => when !== undefined || value.includes(HOLE));
  let at: Box | undefined = box;
  while (at && at.node !== holder && at.node.tree === holder.tree && at.node.sources.every(isAlways) && !mayHide(at))
    at = at.parent;
  return at?.node === holder;
}

function mayHaveWordsInOneArm(box: Box): boolean {
  const { end = 0, text = "" } = box.is.element ?? {};
  // A component's template prints a name whatever the conditions are.
  const isName = /^\s*\{\{?\s*[\w$.]+\s*\}/.test(box.scope.file.text.slice(end, end + LONGEST_NAME));
  return text.includes(HOLE) && ownText(box) === "" && !isName;
}

/** Authors look at the usual theme. An arm that cannot be seen there on a caller's ground is as a rule for another caller's. */
export function mayBeForOtherCaller({ box, ink, ground }: Reading): boolean {
  const isOwnArm = ({ declared }: Ink | Ground): boolean =>
    declared?.file === box.scope.file && declared.requirements.some(({ kind }) => kind === "branch");
  const { analysis, file } = box.scope;
  if (![ink, ground].some(isOwnArm) || callersOf(analysis, file, box.is.element?.component).length === 0) return false;
  const [usual] = themesShowing(boxAt(box.node));
  return (readingOf(box.assuming([], usual))?.ratio ?? 0) < ILLEGIBLE;
}
