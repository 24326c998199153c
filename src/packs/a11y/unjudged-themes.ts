import { groupBy } from "../../model/collections.ts";
import { code, listOf } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { baseSheetsByImporter } from "../../semantic/tailwind/base-sheet.ts";
import { filesWithRootRules } from "../../semantic/themes/root-rules.ts";
import { MOST_THEMES, switchSetsOf } from "../../semantic/themes/themes-of-entry.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Remark } from "../detector.ts";

export function unjudgedThemes(analysis: Analysis): Remark[] {
  return [...pastTheLimit(analysis), ...skippedOfPlugins(analysis)];
}

function unjudged(file: SourceFile, subject: string, violation: string, remedy: string): Remark {
  return { file, anchor: "", start: 0, end: 0, subject, verdict: "UNJUDGEABLE", violation, remedy };
}

function skippedOfPlugins({ tailwind = [] }: Analysis): Remark[] {
  return tailwind.flatMap(({ file, config = file, skippedThemes }) => {
    if (skippedThemes.length === 0 || config.role !== "judged") return [];
    const names = listOf(
      skippedThemes.map((name) => code(name)),
      "and",
      3,
    );
    const violation = `text was not measured in ${names}, which no markup names among the stock themes`;
    return unjudged(
      config,
      "stock themes",
      violation,
      "take them out of the list, or check them in review or on a rendered page",
    );
  });
}

/** One remark for each entry that has more themes than are judged, at the last file that gives its root variables. */
function pastTheLimit(analysis: Analysis): Remark[] {
  // A plugin's themes have no file, so the one that brings them in stands for them.
  const defining = [...baseSheetsByImporter(analysis).keys(), ...filesWithRootRules(analysis)];
  const judged = defining.filter(({ role }) => role === "judged");
  return [...groupBy(judged, (file) => entriesOf(analysis, file)[0])].flatMap(([entry, files]): Remark[] => {
    const [file, { length }] = [files.at(-1), switchSetsOf(analysis, entry)];
    if (!file || length <= MOST_THEMES) return [];
    const violation = `there are ${length} themes, and text was measured in only the first ${MOST_THEMES}`;
    return [unjudged(file, "themes", violation, "check the later themes in review, or on a rendered page")];
  });
}
