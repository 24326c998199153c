import { groupBy } from "../../model/collections.ts";
import type { ClassName, Span } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { WRITES_OUT_GROUPS } from "../../semantic/tailwind/libraries.ts";
import { type Setup, setupsOf } from "../../semantic/tailwind/setups.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Remark, Site } from "../detector.ts";

/** A group, or the first word of one that was not taken apart: it has one member, or brackets within its own. */
interface Group extends Span {
  readonly members: readonly string[];
  readonly isWhole: boolean;
}

const isWrittenOut = query(
  (analysis, file: SourceFile): boolean =>
    setupsOf(analysis, file).some(({ kind }) => kind === "compatible") ||
    entriesOf(analysis, file).some((entry) => [...entry.libraries()].some((name) => WRITES_OUT_GROUPS.test(name))),
);

/** Tailwind has no variant groups. It and the browser see `hover:(a b)` as the classes `hover:(a` and `b)`. */
export function* deadGroups(
  { file, anchor }: Pick<Site, "file" | "anchor">,
  classes: readonly ClassName[],
  setups: readonly Setup[],
  analysis: Analysis,
): Generator<Remark> {
  const compiles = (name: string): boolean => setups.some(({ utilities }) => utilities.makesCss(name));
  for (const { start, end, members, isWhole } of groupsAmong(classes)) {
    // With no utility in it, it may be an expression of some template language.
    if (!members.some(compiles) || isWrittenOut(analysis, file)) continue;
    const written = file.text.slice(start, end);
    const isMended = isWhole && members.every(compiles);
    yield {
      ...{ file, anchor, start, end },
      subject: written.replace(/\s+/g, " "),
      cause: "variant group",
      verdict: "VIOLATION",
      violation: `${code(written)} makes no CSS: Tailwind has no variant groups`,
      remedy: isMended ? `write ${code(members.join(" "))}` : "write each class of the group in full",
      edit: isMended ? { start, end, text: members.join(" ") } : undefined,
    };
  }
}

function groupsAmong(classes: readonly ClassName[]): Group[] {
  const marked = classes.filter(({ name, group }) => group || name.includes(":("));
  return [...groupBy(marked, ({ group, start }) => group?.start ?? start).values()].flatMap((members): Group[] => {
    const [first] = members;
    if (first?.group) return [{ ...first.group, members: members.map(({ name }) => name), isWhole: true }];
    if (!first || !parseClassName(first.name).base.startsWith("(")) return [];
    const isWhole = /^[^()]*:\([^()]*\)$/.test(first.name);
    const member = first.name.replaceAll(":(", ":").slice(0, isWhole ? -1 : undefined);
    return [{ start: first.start, end: first.end, members: [member], isWhole }];
  });
}
