import * as z from "zod";
import { groupBy, unique } from "../../model/collections.ts";
import { code, listOf } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Definition } from "../../semantic/bindings/values.ts";
import type { ComputedValue } from "../../semantic/elements/box.ts";
import { describeTheme } from "../../semantic/themes/environments.ts";
import { formatRatio, toHex } from "../../syntax/values/color.ts";
import { defineDetector, type Missing, type Observation, type Remark, siteOf } from "../detector.ts";
import { tokenBehind } from "./contrast-changes.ts";
import { circumstancesOf, type Failure, failuresBelow } from "./contrast-failures.ts";
import { contrastRemedy, type Floors, judgePairings } from "./pairings.ts";

const NO_PAIRINGS: Missing = {
  violation: "no token document declares which pairings carry text",
  remedy: `list them under ${code('$extensions["org.parley.pds"].pairings')} as ${code("{text, on, kind}")}`,
};

export default defineDetector({
  name: "declared-contrast",
  summary: "computes the contrast of declared token pairings, and of text on its ground in each theme and state",
  tier: "T0",
  inputs: ["tokens", "styles", "markup"],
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
    if (rules) for (const { remark } of faultsIn(analysis, floors)) yield remark;
  },
  *compare({ base, head }, { rules, ...floors }): Generator<Observation> {
    for (const file of head.judged) yield* judgePairings(file, floors, head);
    if (!rules) return;
    const before = faultsIn(base, floors).map(({ remark }) => remark);
    const [places, pairs] = [new Set(before.map(placeOf)), new Set(before.map(({ cause }) => cause))];
    const byToken = groupBy(faultsIn(head, floors), ({ failure, remark }) => {
      const token = places.has(placeOf(remark)) ? undefined : tokenBehind(failure, base, head);
      return token && `${token.file.path}\0${token.start}`;
    });
    for (const { failure, remark } of byToken.get(undefined) ?? []) {
      const isOneMoreUse =
        failure.ratio >= floors["large-text"] && pairs.has(remark.cause) && !places.has(placeOf(remark));
      yield isOneMoreUse ? { ...remark, verdict: "NEEDS_REVIEW" } : remark;
    }
    for (const [key, [worst, ...others]] of byToken) {
      const token = key && worst && tokenBehind(worst.failure, base, head);
      if (token) yield atToken(token, worst, others);
    }
  },
});

interface Fault {
  readonly failure: Failure;
  readonly remark: Remark;
}

function placeOf({ file, anchor }: Remark): string {
  return `${file.path}\0${anchor}`;
}

/** One for each declaration, at its worst. Those that block come first. */
function faultsIn(analysis: Analysis, floors: Floors): Fault[] {
  const judged = failuresBelow(analysis, floors.text).flatMap((failure) => {
    const { box, culprit, ratio, size, certain, isStated } = failure;
    const floor = size === "large" ? floors["large-text"] : floors.text;
    if (culprit?.file.role !== "judged" || ratio >= floor || box.via?.pseudoElement === "placeholder") return [];
    const blocks = certain && (ratio < floors["large-text"] || (isStated && size === "small"));
    return [{ failure, culprit, floor, blocks }];
  });
  judged.sort((a, b) => Number(b.blocks) - Number(a.blocks) || a.failure.ratio - b.failure.ratio);
  return [...groupBy(judged, ({ culprit }) => `${culprit.file.path}\0${culprit.declaration.start}`).values()].flatMap(
    ([worst]) =>
      worst
        ? [{ failure: worst.failure, remark: remarkOn(worst.failure, worst.culprit, worst.floor, worst.blocks) }]
        : [],
  );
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
    tokens: unique([ink, ground].flatMap(({ declared }) => declared?.through.map(({ name }) => name) ?? [])),
    verdict: blocks ? "VIOLATION" : "NEEDS_REVIEW",
    violation: `${code(box.is.label)} ${puts} ${code(toHex(text))} on ${code(toHex(behind))}${circumstancesOf(failure)}, which is ${formatRatio(ratio)} and below ${floor}:1${unless}`,
    remedy: remedyFor(failure, culprit, floor),
  };
}

function remedyFor({ box, ground, text, behind, fixed }: Failure, culprit: ComputedValue, floor: number): string {
  const { utility, value } = culprit.declaration;
  const written = code(utility?.name ?? (culprit.through[0]?.name || culprit.value || value));
  if (culprit === ground.veil?.declared)
    return `raise the opacity until the text reaches ${floor}:1, or give it a solid colour`;
  if (!fixed) return contrastRemedy(text, behind, floor, { text: "the text", ground: "the background" });
  const [stays, moves] = fixed === "text" ? ["text", "background"] : ["background", "text"];
  const theme = describeTheme(box.situation.environment.theme);
  return (culprit.declaration.property === "color") === (fixed === "text")
    ? `the ${moves} follows the theme and ${written} does not: use a ${stays} colour that does, or give it a value for ${theme}`
    : `${written} follows the theme and the ${stays} does not: use a ${moves} colour that reaches ${floor}:1 on it in ${theme} too`;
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
