import { groupBy, unique } from "../../model/collections.ts";
import type { Declaration } from "../../model/facts.ts";
import { code, HOLE, listOf } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import type { Definition } from "../../semantic/bindings/values.ts";
import type { Box, ComputedValue } from "../../semantic/elements/box.ts";
import { isClassList } from "../../semantic/elements/matches.ts";
import { isGivenMarkup, subtreeOf, textOf } from "../../semantic/elements/text.ts";
import { isIcon, showsText } from "../../semantic/elements/text-holders.ts";
import { isInApp } from "../../semantic/elements/unwritten.ts";
import { isBaseSheet } from "../../semantic/tailwind/base-sheet.ts";
import { isUtilityVariable } from "../../semantic/tailwind/variables.ts";
import { formatRatio, toHex } from "../../syntax/values/color.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Remark, type Site, siteOf } from "../detector.ts";
import { definitionsOf } from "./contrast-changes.ts";
import { ILLEGIBLE } from "./contrast-doubts.ts";
import { circumstancesOf, type Failure, isSlightMiss, readingsBelow } from "./contrast-failures.ts";
import { remedyAtToken, remedyFor } from "./contrast-remedies.ts";
import { atLoneGround } from "./lone-grounds.ts";
import type { Floors } from "./pairings.ts";
import { slackAt } from "./slack.ts";

/** What `dark:` adds to a selector. A message names the theme in words. */
const IN_DARK = /:(is|where)\([^()]*dark[^()]* \*\)/g;
/** Of the elements of an icon, with its wrappers. */
const MOST_PARTS = 30;

export interface Case {
  readonly failure: Failure;
  readonly culprit: ComputedValue;
  readonly floor: number;
  readonly blocks: boolean;
}

export interface Fault {
  readonly failure: Failure;
  readonly floor: number;
  readonly remark: Remark;
  readonly isAtToken?: boolean;
  /** Each theme, state and arm in which it fails, worst first. */
  readonly cases?: readonly Case[];
}

export function pairOf({ text, behind }: Failure): string {
  return `${toHex(text)} ${toHex(behind)}`;
}

/** One for each declaration, at its worst, and one for each token that a theme sets too close to its ground. */
export const faultsIn = query((analysis: Analysis, floors: Floors): readonly Fault[] => {
  const judged = readingsBelow(analysis, floors).failures.flatMap((failure) => {
    const { box, ink, culprit, ratio, size, certain, isStated, isOfTheme, isUsual } = failure;
    const floor =
      isIcon(box) || holdsOnlyIcons(box) ? floors["non-text"] : size === "large" ? floors["large-text"] : floors.text;
    if (culprit?.file.role !== "judged" || ratio >= floor) return [];
    // A placeholder is meant to be faint, and is sometimes meant to be hidden.
    const isHint = box.via?.pseudoElement === "placeholder";
    if (isHint && ratio >= ILLEGIBLE) return [];
    const token =
      isOfTheme && ink.declared
        ? definitionsOf(ink.declared, analysis).findLast(({ file }) => file.role === "judged")
        : undefined;
    const isGrave = ratio < floors["large-text"];
    const isPassing = box.situation.assumed.some(({ kind }) => kind === "state");
    // Nobody stated this pair, and it misses slightly, or in one theme of several.
    if (!isGrave && !isStated && (isSlightMiss(failure, floors) || !(isUsual || token))) return [];
    const isOfPlugin = ratio >= ILLEGIBLE && isOfPluginsSkin(failure);
    const blocks = certain && !isHint && !isOfPlugin && (isGrave || (isStated && size === "small"));
    return [
      {
        failure: isOfPlugin ? { ...failure, isFarFetched: true } : failure,
        culprit,
        token,
        floor,
        blocks,
        rank: Number(blocks) * 4 + Number(isGrave) * 2 + Number(isUsual && !isPassing),
      },
    ];
  });
  judged.sort((a, b) => b.rank - a.rank || a.failure.ratio - b.failure.ratio);
  const byPlace = groupBy(
    withoutMirrored(withoutRestated(judged)),
    ({ culprit, token }) => `${(token ?? culprit).file.path}\0${(token ?? culprit.declaration).start}`,
  );
  const unusedFiles = new Set<SourceFile>();
  // Markup that shows no words may hold an icon. A rule for markup that is not seen most likely has some.
  const mayHoldIcon = ({ is, via }: Box, ratio: number): boolean =>
    ratio >= floors["non-text"] && (is.element !== undefined || (via !== undefined && isClassList(via.block)));
  // One fault is enough to have an unused file looked at.
  const isWeak = ({ failure: { box, ink, ground, isUnused, isFarFetched, ratio }, remark: { file } }: Fault): boolean =>
    isFarFetched ||
    ((!(ink.certain && ground.certain) || mayHoldIcon(box, ratio)) && !showsText(box) && isInApp(analysis, file)) ||
    (isUnused && (ratio >= floors["large-text"] || unusedFiles.size === unusedFiles.add(file).size));
  return [...byPlace.values()].flatMap((group): Fault[] => {
    const uses = [...groupBy(group, ({ culprit }) => culprit.declaration).values()].flatMap(([first]) => first ?? []);
    const [first, ...others] = uses;
    if (!first) return [];
    const { failure, floor, token } = first;
    const worst = { failure, floor, remark: remarkOn(first) };
    const remark = { ...(token ? atToken(token, worst, others.map(siteOfCase)) : worst.remark), isWeak: isWeak(worst) };
    return [{ ...worst, remark, isAtToken: token !== undefined, cases: group }];
  });
});

function siteOfCase({ failure, culprit, floor }: Case): Site {
  return atLoneGround(failure, culprit, floor) ?? siteOf(culprit);
}

/** A further theme gives both colours. The fault would stand once at its token, which a plugin writes and no line holds. */
function isOfPluginsSkin({ box, ink, ground, isUsual }: Failure): boolean {
  const isOfPlugin = ({ file }: Definition): boolean => isBaseSheet(box.scope.analysis, file);
  return (
    !isUsual &&
    !box.situation.environment.theme.switches.has("dark") &&
    [ink, ground].every(({ declared }) => declared?.through.some(isOfPlugin))
  );
}

/** A class for a state or a theme that only repeats an element's colour adds no fault of its own. */
function withoutRestated<T extends { readonly failure: Failure; readonly culprit: ComputedValue }>(
  faults: readonly T[],
): T[] {
  const byNode = groupBy(faults, ({ failure }) => failure.box.node);
  const isPlainer = ({ culprit: a }: T, { culprit: b }: T): boolean =>
    a.declaration.utility !== undefined &&
    b.declaration.utility !== undefined &&
    a.requirements.length < b.requirements.length;
  return faults.filter(
    (fault) =>
      !byNode
        .get(fault.failure.box.node)
        ?.some((other) => isPlainer(other, fault) && pairOf(other.failure) === pairOf(fault.failure)),
  );
}

/** A pair that is found from the rule of each half, and blamed on each in turn, is one fault. */
function withoutMirrored<T extends { readonly failure: Failure; readonly culprit: ComputedValue }>(
  faults: readonly T[],
): T[] {
  const blamed = new Map<string, Declaration>();
  return faults.filter(({ failure: { box, ink, ground, text, behind }, culprit }) => {
    if (box.is.element) return true;
    const halves = [ink, ground].map(({ declared }) => `${declared?.file.path}:${declared?.declaration.start}`);
    const pair = [...halves, toHex(text), toHex(behind)].join("\0");
    if (!blamed.has(pair)) blamed.set(pair, culprit.declaration);
    return blamed.get(pair) === culprit.declaration;
  });
}

/** Nothing shows that there are words in it: it holds drawings, is set in a font of icons, or is named by a label instead. */
function holdsOnlyIcons(box: Box): boolean {
  const { attributes = {}, slot = false } = box.is.element ?? {};
  const isLabelled =
    /^(a|button)$/.test(box.is.tag) && Object.keys(attributes).some((name) => name.endsWith("aria-label"));
  const inside = subtreeOf(box, MOST_PARTS + 1);
  const isFilledIn = ({ is }: Box): boolean => is.element?.text.includes(HOLE) === true;
  if (box.is.tag === "svg" || (isLabelled && textOf(box) === "" && !slot && !inside.some(isFilledIn))) return true;
  if (/\b(icons?|symbols)\b/i.test(box.inherited("font-family")?.value.split(",")[0] ?? "")) return true;
  const mayHoldWords = (each: Box): boolean => showsText(each) || isGivenMarkup(each) || each.is.element?.slot === true;
  return inside.length > 1 && inside.length <= MOST_PARTS && !inside.some(mayHoldWords);
}

export function remarkOn({ failure, culprit, floor, blocks }: Case): Remark {
  const { box, ink, ground, text, behind, ratio, size } = failure;
  const unless = size === "unknown" && ratio >= 3 ? " unless the text is large" : "";
  const isSure = ground.certain && ink.certain;
  const { label } = ((box.node.isTransparent && box.node.container?.is.element && box.node.container) || box).is;
  const puts = isSure || failure.certain ? "puts" : "most likely puts";
  const whatever = failure.certain && !isSure ? ", and fails whatever shows through" : "";
  return {
    ...siteOf(culprit),
    subject: "contrast",
    cause: pairOf(failure),
    measure: -Math.floor(ratio * 100),
    slack: slackAt(ratio),
    steady: failure.isUnused,
    tokens: unique([ink, ground].flatMap(({ declared }) => declared?.through.map(({ name }) => name) ?? [])).filter(
      (name) => !isUtilityVariable(name),
    ),
    verdict: blocks ? "VIOLATION" : "NEEDS_REVIEW",
    violation: `${code(label.replace(IN_DARK, ""))} ${puts} ${code(toHex(text))} on ${code(toHex(behind))}${circumstancesOf(failure)}, which is ${formatRatio(ratio)} and below ${floor}:1${unless}${whatever}`,
    ...(atLoneGround(failure, culprit, floor) ?? { remedy: remedyFor(failure, culprit, floor) }),
  };
}

export function atToken({ name, file, anchor, start, end }: Definition, worst: Fault, others: readonly Site[]): Remark {
  const { remark, failure } = worst;
  const places = [remark, ...others].map((at) => code(`${at.file.path}:${at.file.lines.position(at.start).line}`));
  return {
    ...remark,
    ...{ file, anchor, start, end },
    subject: `contrast ${name}`,
    violation: `with this value of ${code(name)}, ${remark.violation}; it reaches ${listOf(unique(places), "and", 3)}`,
    remedy: remedyAtToken(failure, name, worst.floor),
  };
}
