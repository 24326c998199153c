import { groupBy, memoize } from "../../../model/collections.ts";
import { WHOLE_FILE } from "../../../model/finding.ts";
import type { EngineFinding } from "../../../model/interop.ts";
import { code } from "../../../model/message.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type { BoundRule } from "../../detector.ts";
import { type Draft, excerptOf, locate } from "../../draft.ts";
import type { Judging } from "../../hooks.ts";
import type { Setup } from "../../pack.ts";
import { SLOP } from "../ids.ts";
import { attachedImports } from "./imports.ts";
import { unanswered } from "./overlap.ts";

const OFF_TOKENS = ["raw-value", "arbitrary-utility", "literal-outside-tokens"];
/** The detectors of other packs and of registries that see the same thing as one of impeccable's ids. */
const SAME_AS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    "tiny-text": ["tiny-text"],
    "undersized-ui-text": ["tiny-text"],
    "low-contrast": ["declared-contrast", "rendered-contrast"],
    "side-tab": ["edge-stripe"],
    "gradient-text": ["gradient-text"],
    "overused-font": ["overused-face"],
    "bounce-easing": ["motion-defaults"],
    "design-system-font": ["face-allowlist"],
    "design-system-color": OFF_TOKENS,
    "design-system-radius": OFF_TOKENS,
    "design-system-font-size": OFF_TOKENS,
  }),
);
const UNKNOWN_SEVERITY = 1;

/** The engine's findings that we have not made ourselves. They never block, since we have not seen them. */
export function importedDrafts(own: readonly Draft[], side: Judging, isOff: Setup["isOff"]): Draft[] {
  const { analysis } = side;
  const imported = attachedImports.of(analysis)?.findings ?? [];
  if (imported.length === 0) return [];
  const rules = new Map(side.rules.map((bound) => [bound.rule.id, bound]));
  const alike = memoize((id: string) => {
    const sees = ({ rule }: Draft): boolean =>
      rule === `${SLOP}:${id}` || (SAME_AS.get(id)?.includes(rules.get(rule)?.binding?.detector.name ?? "") ?? false);
    return groupBy(own.filter(sees), ({ path }) => path ?? "");
  });
  const inTree = new Set(analysis.coverage.map(({ path }) => path));
  return [...groupBy(imported, ({ id, file }) => `${id}\0${file}`).values()].flatMap((group) => {
    const [{ id, file: path }] = group as [EngineFinding];
    const [rule, file] = [`${SLOP}:${id}`, analysis.byPath.get(path)];
    if ((file ? file.role !== "judged" : inTree.has(path)) || isOff(rule, path)) return [];
    const distinct = [...new Map(group.map((found) => [`${found.line}\0${found.snippet}`, found])).values()];
    const fresh = file ? unanswered(distinct, alike(id), file, analysis) : distinct;
    return fresh.map((finding) => draftOf(finding, rules.get(rule), file));
  });
}

function draftOf(finding: EngineFinding, bound: BoundRule | undefined, file: SourceFile | undefined): Draft {
  const { id, name, snippet, value } = finding;
  const rule = `${SLOP}:${id}`;
  const subject = value ?? snippet;
  const where = file ? "" : ` in ${code(finding.file)}`;
  const said = {
    class: "slop",
    severity: bound?.binding?.settingAt(finding.file)?.severity ?? bound?.rule.severity ?? UNKNOWN_SEVERITY,
    tier: "T1",
    systemBlind: false,
    // We have not seen it ourselves.
    verdict: "NEEDS_REVIEW",
    violation: `impeccable reports ${code(name)}${where}${snippet && `: ${code(snippet)}`}`,
    remedy: bound?.rule.tell?.remedy ?? `see what ${code("impeccable detect --list-rules")} says of ${code(id)}`,
    cause: rule,
  } as const;
  if (!file)
    return { rule, path: null, anchor: finding.file, subject, line: 0, column: 0, endLine: 0, endColumn: 0, ...said };
  // A finding with no line, or one past the end of a file that has changed since, stands at the first.
  const line = finding.line <= file.lines.position(file.text.length).line ? finding.line : 0;
  const text = line === 0 ? "" : file.lines.text(line);
  const from = file.lines.offset({ line: Math.max(1, line), column: 1 });
  const span = { start: from + Math.max(0, text.search(/\S/)), end: from + text.length };
  const at = locate(rule, { file, anchor: line === 0 ? WHOLE_FILE : "", ...span }, subject);
  return { ...at, ...said, excerpt: line === 0 ? undefined : excerptOf(file, at) };
}
