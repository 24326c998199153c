import * as z from "zod";
import { groupBy, unique } from "../../model/collections.ts";
import { code, HOLE, listOf } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Definition } from "../../semantic/bindings/values.ts";
import type { Box, ComputedValue } from "../../semantic/elements/box.ts";
import { isIcon, showsText } from "../../semantic/elements/readings.ts";
import { isGivenMarkup, subtreeOf, textOf } from "../../semantic/elements/text.ts";
import { describeTheme } from "../../semantic/themes/environments.ts";
import { formatRatio, toHex } from "../../syntax/values/color.ts";
import { defineDetector, type Missing, type Observation, type Remark, siteOf } from "../detector.ts";
import { unmatchedFiles } from "../unmatched.ts";
import { definitionsOf, isOnlyProved, tokenBehind } from "./contrast-changes.ts";
import { ILLEGIBLE } from "./contrast-doubts.ts";
import { circumstancesOf, type Failure, readingsBelow } from "./contrast-failures.ts";
import { remedyFor } from "./contrast-remedies.ts";
import { existsIn, onlyIfWritten } from "./novelty.ts";
import { type Floors, judgePairings } from "./pairings.ts";
import { uncoloredText } from "./uncolored-text.ts";
import { unjudgedThemes } from "./unjudged-themes.ts";
import { pairsWithUnknownConstants } from "./unknown-constants.ts";
import { unthemedColors } from "./unthemed-colors.ts";
import { unthemedTokens } from "./unthemed-tokens.ts";

const NO_PAIRINGS: Missing = {
  violation: "no token document declares which pairings carry text",
  remedy: `list them under ${code('$extensions["org.parley.pds"].pairings')} as ${code("{text, on, kind}")}`,
};

const NEAR_MISS = 4;
/** Of the elements of an icon, with its wrappers. */
const MOST_PARTS = 30;

export default defineDetector({
  name: "declared-contrast",
  summary: "computes the contrast of declared token pairings, and of text on its ground in each theme and state",
  tier: "T0",
  inputs: ["tokens", "styles", "markup"],
  isLocal: true,
  options: () => ({
    text: z.number().min(1).default(4.5),
    "large-text": z.number().min(1).default(3),
    "non-text": z.number().min(1).default(3),
    /** Also judge styles, and not only the pairings of token documents. */
    rules: z.boolean().default(true),
  }),
  decides: { "core:contrast-floor": { rules: false } },
  missing: ({ judged }, { rules }) =>
    rules || judged.some(({ facts }) => facts.tokens?.pairings.length) ? undefined : NO_PAIRINGS,
  *run(analysis: Analysis, { rules, ...floors }): Generator<Observation> {
    for (const file of analysis.judged) yield* judgePairings(file, floors, analysis);
    if (rules)
      yield* [
        ...faultsIn(analysis, floors).map(
          ({ failure, remark }): Observation =>
            failure.isUnused && failure.ratio >= floors["large-text"] ? { ...remark, verdict: "DORMANT" } : remark,
        ),
        ...uncoloredText(analysis),
        ...pairsWithUnknownConstants(analysis),
        ...unmatchedFiles(analysis),
        ...unjudgedThemes(analysis),
      ];
  },
  *compare({ base, head }, { rules, ...floors }): Generator<Observation> {
    for (const file of head.judged) yield* judgePairings(file, floors, head);
    if (!rules) return;
    yield* [
      ...uncoloredText(head),
      ...pairsWithUnknownConstants(head),
      ...unmatchedFiles(head),
      ...unjudgedThemes(head),
    ];
    const before = faultsIn(base, floors).map(({ remark }) => remark);
    const places = new Map(before.map((remark) => [placeOf(remark), remark]));
    const pairs = new Set(before.map(({ cause }) => cause));
    const isWorse = (remark: Remark): boolean =>
      (remark.measure ?? 0) > (places.get(placeOf(remark))?.measure ?? -Infinity);
    const faults = faultsIn(head, floors);
    const halves = faults.flatMap(({ failure: { ink, ground } }) => [ink.declared, ground.declared]);
    yield* unthemedColors({ base, head }, new Set(halves.flatMap((half) => half?.declaration ?? [])));
    yield* unthemedTokens({ base, head }, new Set(faults.flatMap(({ remark }) => remark.tokens ?? [])));
    const byToken = groupBy(faults, ({ failure, remark, isAtToken }) => {
      const token = isAtToken || !isWorse(remark) ? undefined : tokenBehind(failure, base, head);
      return token && `${token.file.path}\0${token.start}`;
    });
    for (const { failure, remark } of byToken.get(undefined) ?? []) {
      const isOneMoreUse =
        failure.ratio >= floors["large-text"] && pairs.has(remark.cause) && !places.has(placeOf(remark));
      const isOld = isOneMoreUse || isOnlyProved(failure, base, floors.text);
      const { isUnused, box, culprit, ratio } = failure;
      if (!isUnused || !culprit) yield isOld ? { ...remark, verdict: "NEEDS_REVIEW" } : remark;
      else if (ratio >= floors["large-text"]) yield onlyIfWritten(remark, culprit);
      // Whoever writes a component means it to be shown.
      else yield box.is.element && !existsIn(base, culprit) ? { ...remark, verdict: "VIOLATION" } : remark;
    }
    for (const [key, [worst, ...others]] of byToken) {
      const token = key && worst && tokenBehind(worst.failure, base, head);
      if (!token) continue;
      yield atToken(token, worst, others);
      // A place that failed before is still the old debt that it was. What the change added to it stands at the token.
      for (const { remark } of [worst, ...others]) {
        const old = places.get(placeOf(remark));
        if (old) yield { ...remark, verdict: old.verdict, measure: old.measure };
      }
    }
  },
});

interface Fault {
  readonly failure: Failure;
  readonly remark: Remark;
  readonly isAtToken?: boolean;
}

function placeOf({ file, anchor, subject }: Remark): string {
  return `${file.path}\0${anchor}\0${subject}`;
}

/** One for each declaration, at its worst, and one for each token that a theme sets too close to its ground. */
function faultsIn(analysis: Analysis, floors: Floors): Fault[] {
  const judged = readingsBelow(analysis, floors.text).failures.flatMap((failure) => {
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
    // Nobody stated this pair, and it misses narrowly, for a moment, or in one theme of several.
    if (!isGrave && !isStated && (ratio >= NEAR_MISS || isPassing || !(isUsual || token))) return [];
    const blocks = certain && !isHint && (isGrave || (isStated && size === "small"));
    return [
      {
        failure,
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
    withoutRestated(judged),
    ({ culprit, token }) => `${(token ?? culprit).file.path}\0${(token ?? culprit.declaration).start}`,
  );
  return [...byPlace.values()].flatMap((group): Fault[] => {
    const uses = [...groupBy(group, ({ culprit }) => culprit.declaration).values()].flatMap(([first]) => first ?? []);
    const [worst, ...others] = uses.map(({ failure, culprit, floor, blocks }) => ({
      failure,
      remark: remarkOn(failure, culprit, floor, blocks),
    }));
    const token = group[0]?.token;
    return worst ? [token ? { ...worst, remark: atToken(token, worst, others), isAtToken: true } : worst] : [];
  });
}

/** A class for a state or a theme that only repeats an element's colour adds no fault of its own. */
function withoutRestated<T extends { readonly failure: Failure; readonly culprit: ComputedValue }>(
  faults: readonly T[],
): T[] {
  const byNode = groupBy(faults, ({ failure }) => failure.box.node);
  const pairOf = ({ failure: { text, behind } }: T): string => `${toHex(text)} ${toHex(behind)}`;
  const isPlainer = ({ culprit: a }: T, { culprit: b }: T): boolean =>
    a.declaration.utility !== undefined &&
    b.declaration.utility !== undefined &&
    a.requirements.length < b.requirements.length;
  return faults.filter(
    (fault) =>
      !byNode.get(fault.failure.box.node)?.some((other) => isPlainer(other, fault) && pairOf(other) === pairOf(fault)),
  );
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

function remarkOn(failure: Failure, culprit: ComputedValue, floor: number, blocks: boolean): Remark {
  const { box, ink, ground, text, behind, ratio, size } = failure;
  const unless = size === "unknown" && ratio >= 3 ? " unless the text is large" : "";
  const puts = ground.certain && ink.certain ? "puts" : "most likely puts";
  return {
    ...siteOf(culprit),
    subject: "contrast",
    cause: `${toHex(text)} ${toHex(behind)}`,
    measure: -Math.floor(ratio * 100),
    steady: failure.isUnused,
    tokens: unique([ink, ground].flatMap(({ declared }) => declared?.through.map(({ name }) => name) ?? [])),
    verdict: blocks ? "VIOLATION" : "NEEDS_REVIEW",
    violation: `${code(box.is.label)} ${puts} ${code(toHex(text))} on ${code(toHex(behind))}${circumstancesOf(failure)}, which is ${formatRatio(ratio)} and below ${floor}:1${unless}`,
    remedy: remedyFor(failure, culprit, floor),
  };
}

function atToken({ name, file, anchor, start, end }: Definition, worst: Fault, others: readonly Fault[]): Remark {
  const { remark, failure } = worst;
  const places = [worst, ...others].map(({ remark: at }) =>
    code(`${at.file.path}:${at.file.lines.position(at.start).line}`),
  );
  const theme = describeTheme(failure.box.situation.environment.theme);
  return {
    ...remark,
    ...{ file, anchor, start, end },
    subject: `contrast ${name}`,
    violation: `with this value of ${code(name)}, ${remark.violation}; it reaches ${listOf(unique(places), "and", 3)}`,
    remedy: failure.fixed ? `give ${code(name)} a value for ${theme} on which the text can be read` : remark.remedy,
  };
}
