import { diffArrays } from "diff";
import { distance } from "fastest-levenshtein";
import { code } from "../../../model/message.ts";
import { folderOf } from "../../../tree/paths.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { isOpenAutofix } from "../model/ledger.ts";
import { idsIn } from "../model/requirements.ts";
import type { LedgerRecord, RecordPaths } from "../model/types.ts";
import { atRecord, over } from "./records-check.ts";

const MOST_LINES = 5;
const MOST_CHARACTERS = 200;
/** Edit distance takes quadratic time, so a longer stretch of change is past the bound by its length alone. */
const LONGEST_COMPARED = 10_000;

const found = (pattern: RegExp) => (text: string) => [...text.matchAll(pattern)].map(([, name = ""]) => name);
const REFERENCES: readonly (readonly [noun: string, find: (text: string) => string[]])[] = [
  ["anchors", found(/<a id="([^"]*)"/g)],
  ["requirement ids", (text) => idsIn(text).map(({ id }) => id)],
  ["link targets", found(/\]\(([^()\s]*)/g)],
];

export default defineDetector({
  name: "autofix-bounds",
  summary: "reports open autofix records that go beyond a mechanical edit, measured from their content",
  ...over(
    ({ ledger }) => ledger,
    function* (ledger, { paths }): Generator<Observation> {
      for (const record of ledger.records.filter((each) => isOpenAutofix(each, ledger))) {
        const owner = code(record.type === "prd-autofix" ? "prd-entry" : "design-block");
        for (const [bound, violation] of breaches(record, paths)) {
          const remedy = `revert the edit, or have its owner make it and append a ${owner}`;
          yield { ...atRecord(ledger, record, bound), verdict: "VIOLATION", cause: bound, violation, remedy };
        }
      }
    },
  ),
});

function* breaches({ type, autofix }: LedgerRecord, paths: RecordPaths): Generator<[bound: string, violation: string]> {
  const { file, before, after, fix } = autofix;
  const isPrd = type === "prd-autofix";
  const isAllowed = isPrd
    ? file === paths.prd
    : file === paths.design || (folderOf(file) === paths.decisions && file.endsWith(".md"));
  if (file !== "" && !isAllowed) yield ["file", `a ${code(type)} may not edit ${code(file)}`];
  const { lines, characters } = sizeOf(before, after);
  if (lines > MOST_LINES) yield ["lines", `the autofix changes more than ${MOST_LINES} lines, whatever it declares`];
  else if (characters > MOST_CHARACTERS)
    yield ["characters", `the autofix changes more than ${MOST_CHARACTERS} characters, whatever it declares`];
  if (before !== "" && before === after) yield ["nothing", "the autofix changes nothing"];
  const both = `${before}\n${after}`;
  if (/^## /m.test(both)) yield ["heading", "the autofix touches a level 2 heading"];
  if (/^[ \t]*```/m.test(both)) yield ["fence", "the autofix touches a code fence"];
  if (isPrd && /^ {0,3}\|[ \t]*NG-\d/m.test(both)) yield ["non-goal", "the autofix touches a Non-Goals row"];
  for (const [noun, find] of REFERENCES) {
    if (find(before).sort().join("\0") !== find(after).sort().join("\0")) yield [noun, `the autofix changes ${noun}`];
  }
  if (fix !== "" && after !== fix)
    yield ["fix", `${code("new_content")} is not the fix that ${code("source_finding")} proposed`];
}

/** The least that any way of counting could give: the larger side of a line diff, and the edit distance. */
function sizeOf(before: string, after: string): { lines: number; characters: number } {
  const runs = diffArrays(before.split(/\r?\n/), after.split(/\r?\n/), { maxEditLength: MOST_LINES * 2 });
  if (!runs) return { lines: Infinity, characters: Infinity };
  const [removed, added] = [runs.filter((run) => run.removed), runs.filter((run) => run.added)].map((side) =>
    side.flatMap(({ value }) => value),
  ) as [string[], string[]];
  return {
    lines: Math.max(removed.length, added.length),
    characters: Math.min(editsBetween(before, after), editsBetween(removed.join("\n"), added.join("\n"))),
  };
}

function editsBetween(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head += 1;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  const [a, b] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  return Math.max(a.length, b.length) > LONGEST_COMPARED ? Infinity : distance(a, b);
}
