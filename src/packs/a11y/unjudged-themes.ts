import { groupBy } from "../../model/collections.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { baseSheetsByImporter } from "../../semantic/tailwind/base-sheet.ts";
import { filesWithRootRules } from "../../semantic/themes/root-rules.ts";
import { MOST_THEMES, switchSetsOf } from "../../semantic/themes/themes-of-entry.ts";
import type { Remark } from "../detector.ts";

/** One remark for each entry that has more themes than are judged, at the last file that gives its root variables. */
export function unjudgedThemes(analysis: Analysis): Remark[] {
  // A plugin's themes have no file, so the one that brings them in stands for them.
  const defining = [...baseSheetsByImporter(analysis).keys(), ...filesWithRootRules(analysis)];
  const judged = defining.filter(({ role }) => role === "judged");
  return [...groupBy(judged, (file) => entriesOf(analysis, file)[0])].flatMap(([entry, files]): Remark[] => {
    const [file, { length }] = [files.at(-1), switchSetsOf(analysis, entry)];
    if (!file || length <= MOST_THEMES) return [];
    return [
      {
        ...{ file, anchor: "", start: 0, end: 0 },
        subject: "themes",
        verdict: "UNJUDGEABLE",
        violation: `there are ${length} themes, and text was measured in only the first ${MOST_THEMES}`,
        remedy: "check the later themes in review, or on a rendered page",
      },
    ];
  });
}
