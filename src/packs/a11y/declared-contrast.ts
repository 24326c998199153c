import * as z from "zod";
import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { defineDetector, type Missing, type Observation } from "../detector.ts";
import { unmatchedFiles } from "../unmatched.ts";
import { comparedFaults } from "./contrast-comparison.ts";
import { faultsIn } from "./contrast-faults.ts";
import { judgePairings } from "./pairings.ts";
import { splitSwitches } from "./split-switches.ts";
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
  *run(analysis: Analysis, floors): Generator<Observation> {
    for (const file of analysis.judged) yield* judgePairings(file, floors, analysis);
    if (floors.rules)
      yield* [
        ...faultsIn(analysis, floors).map(({ remark }) => remark),
        ...uncoloredText(analysis),
        ...pairsWithUnknownConstants(analysis),
        ...unmatchedFiles(analysis),
        ...unjudgedThemes(analysis),
        ...splitSwitches(analysis),
      ];
  },
  *compare({ base, head }, floors): Generator<Observation> {
    for (const file of head.judged) yield* judgePairings(file, floors, head);
    if (!floors.rules) return;
    const uncolored = [...newlyUncoloredText({ base, head }), ...uncoloredText(head)];
    yield* [
      ...new Map(uncolored.map((remark) => [`${remark.file.path}\0${remark.start}`, remark])).values(),
      ...pairsWithUnknownConstants(head),
      ...unmatchedFiles(head),
      ...unjudgedThemes(head),
      ...splitSwitches(head),
    ];
    const faults = faultsIn(head, floors);
    const halves = faults.flatMap(({ failure: { ink, ground } }) => [ink.declared, ground.declared]);
    yield* unthemedColors({ base, head }, new Set(halves.flatMap((half) => half?.declaration ?? [])));
    yield* unthemedTokens({ base, head }, new Set(faults.flatMap(({ remark }) => remark.tokens ?? [])));
    yield* comparedFaults(faultsIn(base, floors), faults, { base, head }, floors);
  },
});
