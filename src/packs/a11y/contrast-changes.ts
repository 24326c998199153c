import { groupBy } from "../../model/collections.ts";
import type { Declaration } from "../../model/facts.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { type Definition, rootValue } from "../../semantic/bindings/values.ts";
import type { Placed } from "../../semantic/declarations.ts";
import type { Box, ComputedValue } from "../../semantic/elements/box.ts";
import { isClassList } from "../../semantic/elements/matches.ts";
import { LARGE_TEXT_FLOOR } from "../../semantic/elements/readings.ts";
import { blocksIn } from "../../semantic/tailwind/blocks.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { isUtilityVariable } from "../../semantic/tailwind/variables.ts";
import { type Environment, environmentsOf } from "../../semantic/themes/environments.ts";
import { rootDefinitions } from "../../semantic/themes/root-rules.ts";
import { keysOf } from "../../semantic/themes/switchers.ts";
import { switchersIn } from "../../semantic/themes/switches.ts";
import { hasNoSwitch } from "../../semantic/themes/switchless.ts";
import { contrast } from "../../syntax/values/color.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { formerOf } from "../former.ts";
import { ILLEGIBLE } from "./contrast-doubts.ts";
import { type Failure, readingKey, readingsBelow } from "./contrast-failures.ts";
import type { Case, Fault } from "./contrast-faults.ts";
import type { Floors } from "./pairings.ts";
import { isAsFaint } from "./slack.ts";

/** The declarations of a file, as they are written. */
const declaredIn = query(
  (_analysis, { facts, text }: SourceFile): ReadonlySet<string> =>
    new Set(facts.blocks.flatMap(({ declarations }) => declarations.map(({ start, end }) => text.slice(start, end)))),
);

/** The definition that a change edited or added, where that and not the use is why text fails. */
export function tokenBehind(
  { box, ink, ground, fixed }: Failure,
  base: Analysis,
  head: Analysis,
): Definition | undefined {
  const halves = [ink.declared, ground.declared].filter((each) => each !== undefined);
  const isEdited = ({ file, start, end }: Definition): boolean => {
    const [before, written] = [formerOf(base, file), file.text.slice(start, end)];
    if (file.role !== "judged" || !before) return file.role === "judged";
    // An old value is often kept in a comment.
    return declaredIn(head, file).has(written)
      ? !declaredIn(base, before).has(written)
      : !before.text.includes(written);
  };
  if (halves.every((half) => existsIn(base, half))) {
    const definitions = halves.flatMap((half) => definitionsOf(half, head));
    return (
      definitions.findLast(isEdited) ??
      definitions.findLast((each) => isUncovered(each, box.situation.environment, base))
    );
  }
  // A new token that one theme lacks is wrong wherever it is used.
  const unthemed = fixed && (fixed === "text" ? ink : ground).declared;
  return unthemed ? definitionsOf(unthemed, head).findLast(isEdited) : undefined;
}

/** The text most likely failed before, and the change has only made that sure. */
export function isOnlyProved(failure: Failure, base: Analysis, floors: Floors): boolean {
  const { box, ink, ground, certain, ratio } = failure;
  const guessed = readingsBelow(base, floors).guesses(formerOf(base, box.scope.file)).get(readingKey(failure));
  if (!certain || !(guessed || mayNowBeShown(failure, base))) return false;
  const isKept = (file: SourceFile): boolean => file.role === "external" || formerOf(base, file)?.text === file.text;
  // Faint text is often lived with. Text that cannot be seen is not, so there it is the guess that was wrong.
  if (isKept(box.scope.file) && ratio >= ILLEGIBLE && guessed?.some((each) => isAsFaint(each, failure))) return true;
  const files = [ink, ground]
    .flatMap(({ declared }) => (declared ? [declared, ...declared.through] : []))
    .map(({ file }) => file);
  for (let at: Box | undefined = box; at && !at.scope.isPage && !at.node.isRoot; at = at.parent)
    files.push(...at.node.sources.map(({ file }) => file));
  return [box.scope.file, ...files].every(isKept);
}

/** The lines of a file, and how often it has each. */
const linesIn = query((_analysis, { text }: SourceFile) => {
  const all = text.split("\n").map((line) => line.trim());
  return { all, alike: groupBy(all, String) };
});

/** No element is seen to take the classes now, and their edited file had their one line as often before. Only the way to them has changed. */
export function isOldList({ box: { is, via, scope }, ink, ground }: Failure, base: Analysis): boolean {
  const before = is.element || !via || !isClassList(via.block) ? undefined : formerOf(base, via.file);
  if (!via || !before || before.text === via.file.text) return false;
  const [now, then] = [linesIn(scope.analysis, via.file), linesIn(base, before)];
  const [first, second] = [ink, ground].map(({ declared }) =>
    declared?.file === via.file ? via.file.lines.position(declared.declaration.start).line : undefined,
  );
  const line = first !== undefined && first === second ? now.all[first - 1] : undefined;
  return line !== undefined && (now.alike.get(line)?.length ?? 0) <= (then.alike.get(line)?.length ?? 0);
}

/** Nothing could switch its theme on before, and now something may, though nothing is seen to. */
function mayNowBeShown({ box: { scope, situation }, isUsual }: Failure, base: Analysis): boolean {
  const before = formerOf(base, scope.file);
  const keys = keysOf(situation.environment.theme);
  const isSwitchless =
    before !== undefined && keys.length > 0 && hasNoSwitch(base, environmentsOf(base, before)[0].entry.package, keys);
  return !isUsual && isSwitchless && switchersIn(scope.analysis).length === 0;
}

/** The base gave the name another value in this theme, by a definition that the change deleted. */
function isUncovered({ name, file, anchor }: Definition, { theme }: Environment, base: Analysis): boolean {
  const old = file.role === "judged" ? formerOf(base, file) : undefined;
  const before = old && environmentsOf(base, old).find((each) => each.theme.name === theme.name);
  const [definition] = (before && rootValue(base, before, name)?.through) ?? [];
  const isRoot = rootDefinitions(base)
    .get(name)
    ?.some(({ block }) => block.anchor === anchor);
  return definition !== undefined && isRoot === true && definition.anchor !== anchor;
}

/** Version 3 writes the values of its config into the classes. */
export function definitionsOf(
  { through, file, declaration: { utility } }: ComputedValue,
  analysis: Analysis,
): readonly Definition[] {
  const token = utility?.step && setupsOf(analysis, file)[0]?.tokens.find(({ step }) => step === utility.step);
  const own = through.filter(({ name }) => !isUtilityVariable(name));
  return token ? [token, ...own] : own;
}

/** Where an edited file's text failed on pale grounds alone and now fails on a dark one, or the other way round. */
export function newCaseOf({ cases = [] }: Fault, old: readonly Fault[], base: Analysis): Case | undefined {
  const known = old.flatMap((fault) => fault.cases ?? []).map(({ failure }) => failure.behind);
  return cases.find(
    ({ blocks, failure: { ratio, behind }, culprit: { file } }) =>
      blocks &&
      ratio < LARGE_TEXT_FLOOR &&
      formerOf(base, file)?.text !== file.text &&
      known.every((ground) => contrast(ground, behind) >= LARGE_TEXT_FLOOR),
  );
}

export function spelled({ utility, property, value }: Declaration): string {
  return utility?.name ?? `${property}: ${value}`;
}

/** Whether the base has the declaration, in the same rule or on the same element. */
export function existsIn(base: Analysis, { file, block, declaration }: Placed): boolean {
  const before = formerOf(base, file);
  if (!before || before === file) return before === file;
  return blocksIn(base, before).some(
    ({ anchor, declarations }) =>
      anchor === block.anchor && declarations.some((each) => spelled(each) === spelled(declaration)),
  );
}
