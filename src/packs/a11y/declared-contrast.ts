import * as z from "zod";
import { groupBy } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { defineDetector, type Missing, type Observation, type Remark } from "../detector.ts";
import { unmatchedFiles } from "../unmatched.ts";
import { existsIn, isOnlyProved, newCaseOf, repeating, tokenBehind } from "./contrast-changes.ts";
import { atToken, faultsIn, placeOf, remarkOn } from "./contrast-faults.ts";
import { judgePairings } from "./pairings.ts";
import { newlyUncoloredText, uncoloredText } from "./uncolored-text.ts";
import { unjudgedThemes } from "./unjudged-themes.ts";
import { pairsWithUnknownConstants } from "./unknown-constants.ts";
import { unthemedColors } from "./unthemed-colors.ts";
import { unthemedTokens } from "./unthemed-tokens.ts";

const NO_PAIRINGS: Missing = {
  violation: "no token document declares which pairings carry text",
  remedy: `list them under ${code('$extensions["org.parley.pds"].pairings')} as ${code("{text, on, kind}")}`,
};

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
        ...faultsIn(analysis, floors).map(({ remark }) => remark),
        ...uncoloredText(analysis),
        ...pairsWithUnknownConstants(analysis),
        ...unmatchedFiles(analysis),
        ...unjudgedThemes(analysis),
      ];
  },
  *compare({ base, head }, { rules, ...floors }): Generator<Observation> {
    for (const file of head.judged) yield* judgePairings(file, floors, head);
    if (!rules) return;
    const uncolored = [...newlyUncoloredText({ base, head }), ...uncoloredText(head)];
    yield* [
      ...new Map(uncolored.map((remark) => [`${remark.file.path}\0${remark.start}`, remark])).values(),
      ...pairsWithUnknownConstants(head),
      ...unmatchedFiles(head),
      ...unjudgedThemes(head),
    ];
    const oldFaults = groupBy(faultsIn(base, floors), ({ remark }) => placeOf(remark));
    const before = [...oldFaults.values()].flat().map(({ remark }) => remark);
    const places = new Map(before.map((remark) => [placeOf(remark), remark]));
    const pairs = new Set(before.map(({ cause }) => cause));
    const isWorse = (remark: Remark): boolean =>
      (remark.measure ?? 0) > (places.get(placeOf(remark))?.measure ?? -Infinity);
    const faults = faultsIn(head, floors);
    const halves = faults.flatMap(({ failure: { ink, ground } }) => [ink.declared, ground.declared]);
    yield* unthemedColors({ base, head }, new Set(halves.flatMap((half) => half?.declaration ?? [])));
    yield* unthemedTokens({ base, head }, new Set(faults.flatMap(({ remark }) => remark.tokens ?? [])));
    // A token that is only renamed, or made an alias, has broken nothing.
    const isRepeated = repeating([...oldFaults.values()].flat());
    const byToken = groupBy(faults, (fault) => {
      const { failure, remark, isAtToken } = fault;
      const token = isAtToken || !isWorse(remark) || isRepeated(fault) ? undefined : tokenBehind(failure, base, head);
      return token && `${token.file.path}\0${token.start}`;
    });
    for (const fault of byToken.get(undefined) ?? []) {
      const { failure, remark, isAtToken } = fault;
      const old = isAtToken ? undefined : oldFaults.get(placeOf(remark));
      const added = old && newCaseOf(fault, old, base);
      // Old debt at a place does not excuse breaking it in another way.
      if (added) yield { ...remarkOn(added), subject: "contrast anew" };
      if (added?.failure === failure) continue;
      const isOneMoreUse =
        failure.ratio >= floors["large-text"] && pairs.has(remark.cause) && !places.has(placeOf(remark));
      const isRenamed = isAtToken && isRepeated(fault) && !places.has(placeOf(remark));
      const isOld = isOneMoreUse || isRenamed || isOnlyProved(failure, base, floors.text);
      const { isUnused, box, culprit, ratio } = failure;
      // Whoever writes a component means it to be shown.
      if (isUnused && box.is.element && ratio < floors["large-text"] && culprit && !existsIn(base, culprit))
        yield { ...remark, verdict: "VIOLATION" };
      else yield isOld ? { ...remark, verdict: "NEEDS_REVIEW" } : remark;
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
