import { locate } from "../../engine/judge/locate.ts";
import type { BoundRule } from "../../engine/policy/binding.ts";
import type { Unjudgeable } from "../../model/finding.ts";
import { code, listOf } from "../../model/message.ts";
import type { Rule } from "../../model/rule.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { concernsOf } from "./model/concerns.ts";

/** A rule of the records pack that people enforce. Unlike a registry's, it is listed only on a change that it concerns. */
export function isChecklistItem({ id, enforcedBy }: Rule): boolean {
  return id.startsWith("records:") && enforcedBy === "agent-judgement";
}

/** The questions that this change puts to its reviewer, each placed at the first file that raises it. */
export function checklistOf(rules: readonly BoundRule[], { records }: Analysis): Unjudgeable[] {
  if (!records?.change) return [];
  return rules
    .filter(({ rule }) => isChecklistItem(rule))
    .flatMap(({ rule, isOffAt }): Unjudgeable[] => {
      const raising = concernsOf(records).get(rule.options.concern) ?? [];
      const files = raising.filter(({ path, role }) => role === "judged" && !isOffAt?.(path));
      const [file] = files;
      if (!file) return [];
      const at = locate(rule.id, { file, anchor: "", start: 0, end: 0 }, "judgement");
      const remedy = `judge it in review, in ${listOf(files.map(({ path }) => code(path)))}`;
      return [{ rule: rule.id, reason: "judgement", violation: rule.name, remedy, at }];
    });
}
