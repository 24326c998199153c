import { groupBy } from "../../model/collections.ts";
import { measuresWorse } from "../../model/finding.ts";
import type { BothSides, Observation, Remark } from "../detector.ts";
import { formerOf, formerPath } from "../former.ts";
import { existsIn, isOldList, isOnlyProved, newCaseOf, tokenBehind } from "./contrast-changes.ts";
import { readingKey, readingsBelow } from "./contrast-failures.ts";
import { atToken, type Fault, remarkOn } from "./contrast-faults.ts";
import { repeating } from "./contrast-repeats.ts";
import type { Floors } from "./pairings.ts";
import { isAsFaint } from "./slack.ts";

/** The head's faults in the light of the base's: each at the edit that caused it, and no harder than the change made it. */
export function* comparedFaults(
  before: readonly Fault[],
  faults: readonly Fault[],
  { base, head }: BothSides,
  floors: Floors,
): Generator<Observation> {
  const placeOf = ({ anchor, subject }: Remark, path: string): string => `${path}\0${anchor}\0${subject}`;
  const byPlace = groupBy(before, ({ remark }) => placeOf(remark, remark.file.path));
  const oldAt = (remark: Remark): Fault[] | undefined => byPlace.get(placeOf(remark, formerPath(base, remark.file)));
  /** Of the faults that the base has at its place, the one most like it. */
  const formerAt = (remark: Remark): Remark | undefined => {
    const apart = (other: Fault): number => Math.abs((other.remark.measure ?? 0) - (remark.measure ?? 0));
    return oldAt(remark)?.reduce((best, other) => (apart(other) < apart(best) ? other : best)).remark;
  };
  const pairs = new Set(before.map(({ remark }) => remark.cause));
  const repeatedBy = repeating(before, faults, { base, head });
  const byToken = groupBy(faults, (fault) => {
    const { failure, remark, isAtToken } = fault;
    const former = formerAt(remark);
    const isAsItWas = (former !== undefined && !measuresWorse(remark, former)) || repeatedBy(fault) !== undefined;
    const token = isAtToken || isAsItWas ? undefined : tokenBehind(failure, base, head);
    return token && `${token.file.path}\0${token.start}`;
  });
  for (const fault of byToken.get(undefined) ?? []) {
    const { failure, remark, isAtToken } = fault;
    const old = oldAt(remark);
    const repeats = repeatedBy(fault)?.remark;
    const added = old && !isAtToken && !repeats ? newCaseOf(fault, old, base) : undefined;
    // Old debt at a place does not excuse breaking it in another way.
    if (added) yield { ...remarkOn(added), subject: "contrast anew" };
    if (added?.failure === failure) continue;
    const { isUnused, box, culprit, ratio } = failure;
    const isGrave = ratio < floors["large-text"];
    const isOneMoreUse = !isGrave && !old && pairs.has(remark.cause);
    if (repeats) yield { ...remark, repeats };
    // Whoever writes a component means it to be shown.
    else if (isUnused && box.is.element && isGrave && culprit && !existsIn(base, culprit))
      yield { ...remark, verdict: "VIOLATION" };
    else
      yield isOneMoreUse || (!old && isOldList(failure, base)) || isOnlyProved(failure, base, floors)
        ? { ...remark, verdict: "NEEDS_REVIEW" }
        : remark;
  }
  for (const [key, [worst, ...others]] of byToken) {
    const token = key && worst && tokenBehind(worst.failure, base, head);
    if (!token) continue;
    yield atToken(
      token,
      worst,
      others.map(({ remark }) => remark),
    );
    // A place that failed before is still the old debt that it was. What the change added to it stands at the token.
    for (const { remark } of [worst, ...others]) {
      const old = formerAt(remark);
      if (old) yield { ...remark, verdict: old.verdict, measure: old.measure };
    }
  }
  yield* nowInDoubt(before, { base, head }, floors);
}

/** Old faults that most likely stand, and can no longer be proved. They are not fixed. */
function* nowInDoubt(before: readonly Fault[], { base, head }: BothSides, floors: Floors): Generator<Observation> {
  const { failures, guesses } = readingsBelow(head, floors);
  const oldIn = groupBy(before, ({ failure }) => failure.box.scope.file);
  const nowIn = groupBy(failures, ({ box }) => box.scope.file);
  for (const file of head.judged) {
    const former = formerOf(base, file);
    const said = new Set(nowIn.get(file)?.map(readingKey));
    for (const { failure } of (former && oldIn.get(former)) ?? []) {
      const key = readingKey(failure);
      const guess = said.has(key)
        ? undefined
        : guesses(file)
            .get(key)
            ?.find((each) => isAsFaint(each, failure));
      const blamed = failure.culprit === failure.ink.declared ? guess?.ink : guess?.ground;
      if (blamed) yield { ...blamed, subject: "contrast", verdict: "DORMANT" };
    }
  }
}
