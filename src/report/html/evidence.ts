import { unique } from "../../model/collections.ts";
import type { Unjudgeable } from "../../model/finding.ts";
import { asSentence, listOf, plural } from "../../model/message.ts";
import type { Report } from "../../model/report.ts";
import { placesAmong } from "../headline.ts";
import { groupNotInspected, groupUnjudgeable } from "../tally.ts";
import { headerRows } from "../text.ts";
import { fold, list, type Permalink, placeLink } from "./elements.ts";
import { prose, text } from "./escaping.ts";

const MOST_CAUSES = 200;

/** Each cause of doubt once, with what would settle it. */
export function gapList(groups: readonly Unjudgeable[][], permalink: Permalink): string {
  const items = groups.slice(0, MOST_CAUSES).map((group) => {
    const [{ violation, remedy, at: first }] = group as [Unjudgeable];
    const subjects = unique(
      group.map(({ rule, at }) => (at?.path ? placeLink(permalink, at.path, at.line) : `<code>${text(rule)}</code>`)),
    );
    const { length } = placesAmong(group);
    const count = first && length > 1 ? `<b>${plural(length, "place")}.</b> ` : "";
    return `${count}${prose(asSentence(violation))} ${prose(asSentence(remedy))}<br>${listOf(subjects, "and", first ? 4 : 30)}`;
  });
  return list([
    ...items,
    ...(groups.length > items.length ? [plural(groups.length - items.length, "more cause")] : []),
  ]);
}

/** What ran, what was read, and what was not. */
export function aboutTheRun(report: Report, permalink: Permalink): string {
  const rows = headerRows(report).map(([label, value]) => `<dt>${text(label)}</dt><dd>${prose(value)}</dd>`);
  const notInspected = groupNotInspected(report.coverage).map(
    ([reason, files]) =>
      `${prose(reason)}: ${listOf(
        files.map(({ path }) => `<code>${text(path)}</code>`),
        "and",
        10,
      )}`,
  );
  return [
    fold("Rules and files", `<dl>${rows.join("")}</dl>`),
    fold(
      `${report.unjudgeable.length} unjudgeable: not checked, and not counted as passing`,
      gapList(groupUnjudgeable(report.unjudgeable), permalink),
    ),
    fold("Files that were not inspected", list(notInspected)),
  ].join("\n");
}
