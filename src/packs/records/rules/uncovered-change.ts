import { groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import { isWithin, nameOf } from "../../../tree/paths.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { appendedIn, isOpenAutofix } from "../model/ledger.ts";
import type { LedgerRecord } from "../model/types.ts";
import { at, over } from "./records-check.ts";

export default defineDetector({
  name: "uncovered-change",
  summary: "reports changes to the design document and the decision records that no new ledger record covers",
  ...over(
    ({ ledger, change }) => ledger && change && { ledger, change },
    function* ({ ledger, change }, records): Generator<Observation> {
      const { design, decisions } = records.paths;
      const appended = appendedIn(records);
      const writers = appended.filter(({ type }) => type === "design-block" || type === "consultation-response");
      const listed = new Set(writers.flatMap(({ paths }) => paths));
      const autofixes = groupBy(
        appended.filter((record) => record.type === "design-doc-autofix" && isOpenAutofix(record, ledger)),
        ({ autofix }) => autofix.file,
      );
      const overridesScope = appended.some(({ type, overrides }) => type === "prd-entry" && overrides.length > 0);
      const isListed = (path: string): boolean =>
        listed.has(path) || (overridesScope && nameOf(path).includes("-non-goal-"));
      const touched = [...change.changed.keys(), ...change.removed].filter(
        (path) => path === design || isWithin(path, decisions),
      );
      // The index follows the records, and is as covered as they are.
      const index = `${decisions}/README.md`;
      const followsOthers = touched.some((path) => path !== index && path !== design);
      for (const path of touched.filter((each) => !isListed(each) && !(each === index && followsOthers))) {
        const file = records.fileAt(path);
        const before = lines(change.base.fileAt(path).text);
        const fixes = autofixes.get(path);
        const after = lines(file.text);
        const expected = fixes ? lines(replayed(before.join("\n"), fixes)) : before;
        const line = after.findIndex((text, each) => text !== expected[each]) + 1;
        if (fixes && line === 0 && after.length === expected.length) continue;
        const start = file.lines.offset({ line: line || after.length, column: 1 });
        yield {
          ...at(file, { start, end: start }),
          verdict: "VIOLATION",
          subject: path,
          cause: "uncovered",
          violation: fixes
            ? "this file changes in more than its autofix records say"
            : `no record that this change appends to the ledger covers ${code(path)}`,
          remedy: `list ${code(path)} in a design block's ${code("supporting_paths")}, or a consultation's ${code("memory_updates")}`,
        };
      }
    },
  ),
});

function lines(text: string): string[] {
  return text.trimEnd().split(/\r?\n/);
}

function replayed(text: string, fixes: readonly LedgerRecord[]): string {
  return fixes.reduce((sofar, { autofix }) => {
    const [before, after] = [autofix.before.replaceAll("\r\n", "\n"), autofix.after.replaceAll("\r\n", "\n")];
    // A supplied ledger may hold a fix that is already merged.
    return after.includes(before) && sofar.includes(after) ? sofar : sofar.replace(before, () => after);
  }, `${text}\n`);
}
