import { groupBy } from "../../model/collections.ts";
import type { Directive } from "../../model/facts.ts";
import type { Located } from "../../model/finding.ts";
import { code } from "../../model/message.ts";
import type { BoundRule } from "../../packs/detector.ts";
import { type Draft, locate } from "../../packs/draft.ts";
import type { Results } from "../../packs/hooks.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { complaintAbout } from "../policy/packs.ts";
import { reachIn } from "./ignore-reach.ts";

const FORM = code("design-check-ignore <rule> -- <reason>");

/** Applies `design-check-ignore` comments to findings and doubts. They reach pack rules only: a registry rule obeys the waiver file. */
export function applyExceptions(results: Results, rules: readonly BoundRule[], analysis: Analysis): Results {
  const { drafts, unjudgeable } = results;
  const doubts = unjudgeable.flatMap(({ reason, at }) => (reason === "doubt" && at ? at : []));
  const reasons = new Map<Located, string>();
  const complaints: Draft[] = [];
  const byPath = groupBy([...drafts, ...doubts], ({ path }) => path);
  for (const file of analysis.judged) {
    const { directives } = file.facts;
    if (!directives) continue;
    const reachOf = reachIn(file, directives, byPath.get(file.path) ?? []);
    for (const directive of directives) {
      const complain = (id: string, subject: string, violation: string, remedy: string): void => {
        const at = locate(id, { file, anchor: "", ...directive }, subject);
        const authority = { class: "system", severity: 1, tier: "T1", systemBlind: false } as const;
        complaints.push({ ...at, ...authority, verdict: "NEEDS_REVIEW", violation, remedy, cause: id });
      };
      const fault = faultIn(directive, rules);
      if (fault)
        complain(
          "design-check:invalid-ignore",
          directive.rules.join(),
          `this comment excuses nothing: ${fault}`,
          `write ${FORM}, naming a pack rule`,
        );
      for (const id of fault ? [] : directive.rules) {
        const covered = reachOf(directive).filter(({ rule }) => rule === id);
        for (const draft of covered) reasons.set(draft, directive.reason);
        const isRunning = rules.some(({ rule, binding }) => rule.id === id && binding?.settingAt(file.path));
        if (covered.length === 0 && isRunning)
          complain("design-check:stale-ignore", id, `${code(id)} finds nothing here to excuse`, "delete the comment");
      }
    }
  }
  return {
    ...results,
    drafts: [...drafts.filter((draft) => !reasons.has(draft)), ...complaints],
    unjudgeable: unjudgeable.filter(({ at }) => !at || !reasons.has(at)),
    exceptions: [...results.exceptions, ...[...reasons].map(([excused, reason]) => ({ ...excused, reason }))],
  };
}

function faultIn({ rules: ids, reason }: Directive, rules: readonly BoundRule[]): string | undefined {
  if (ids.length === 0) return "it names no rule";
  if (reason === "") return "it gives no reason";
  const faults = ids.map((id) => {
    const isRegistry =
      /^(core|web):/.test(id) || rules.some(({ rule }) => rule.id === id && rule.origin === "registry");
    if (isRegistry) return `${code(id)} is a registry rule, which only the waiver file can excuse`;
    return id.includes(":")
      ? complaintAbout(
          id,
          rules.map(({ rule }) => rule.id),
        )
      : `${code(id)} is not the id of one rule`;
  });
  return faults.find((fault) => fault !== undefined);
}
