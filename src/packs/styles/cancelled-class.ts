import { groupBy } from "../../model/collections.ts";
import type { ClassList, Declaration } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { isPlainHtml } from "../../semantic/graph/pages.ts";
import { isMerged } from "../../semantic/scripts/class-helpers.ts";
import { blocksIn } from "../../semantic/tailwind/blocks.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation, siteOf } from "../detector.ts";

export default defineDetector({
  name: "cancelled-class",
  summary: "reports a utility class that another in the same list always overrides",
  tier: "T1",
  inputs: ["markup"],
  needsUse: true,
  isLocal: true,
  *judge(file: SourceFile, analysis: Analysis): Generator<Observation> {
    // A server's template may write the two in different branches.
    const isUnsure = (list: ClassList): boolean =>
      isMerged(analysis, file, list) || (list.open && isPlainHtml(file)) || mayBeMergedInside(analysis, file, list);
    const unsure = new Set(file.facts.classLists.flatMap((list) => (isUnsure(list) ? list.start : [])));
    for (const block of file.facts.classLists.length > 0 ? blocksIn(analysis, file) : []) {
      const fixed = block.declarations.filter(
        ({ utility, when, important }) => utility?.certain && !when && !important,
      );
      if (fixed.length < 2 || block.element === undefined || unsure.has(block.start)) continue;
      const classes = [...groupBy(fixed, ({ utility }) => utility?.name).values()];
      // A block has its declarations in the order in which Tailwind writes them.
      for (const rivals of groupBy(classes, jobOf).values()) {
        const winner = rivals.at(-1) ?? [];
        for (const loser of rivals.filter((each) => valuesOf(each) !== valuesOf(winner))) {
          const [declaration] = loser;
          if (!declaration) continue;
          const [lost, won] = [declaration, winner[0]].map((each) => each?.utility?.name ?? "") as [string, string];
          // It has other rules, as for focus, that still hold.
          if ((setupsOf(analysis, file)[0]?.utilities.compile(lost).ruleCount ?? 0) > 1) continue;
          // A constant's class may do its job on another element.
          const element = file.facts.elements[block.element];
          if (element && (declaration.start < element.start || declaration.start > element.end)) continue;
          // Where no framework renders the markup, a script shows an element by taking this class away.
          if (won === "hidden" && isPlainHtml(file)) continue;
          yield {
            ...siteOf({ file, block, declaration }),
            subject: lost,
            verdict: "NEEDS_REVIEW",
            violation: `${code(lost)} does nothing beside ${code(won)}, which Tailwind writes later`,
            remedy: "delete the one that is not meant",
          };
        }
      }
    }
  },
});

/** A component may hand its classes to tailwind-merge, which lets the later one in the list win. */
function mayBeMergedInside(analysis: Analysis, file: SourceFile, { owner }: ClassList): boolean {
  const { tag = "" } = file.facts.elements[owner.element ?? -1] ?? {};
  return /^[A-Z]/.test(tag) && entriesOf(analysis, file)[0].libraries().has("tailwind-merge");
}

function jobOf(declarations: readonly Declaration[]): string {
  const { variants } = parseClassName(declarations[0]?.utility?.name ?? "");
  return [...variants, ...declarations.map(({ property }) => property)].join();
}

function valuesOf(declarations: readonly Declaration[]): string {
  return declarations.map(({ value }) => value).join();
}
