import type { Unjudgeable } from "../../model/finding.ts";
import { code, listOf } from "../../model/message.ts";
import type { Rule } from "../../model/rule.ts";
import { locate } from "../draft.ts";
import type { Judging, Results } from "../hooks.ts";
import type { Setup } from "../pack.ts";
import { concernsOf } from "./model/concerns.ts";
import { attachedRecords, type Records } from "./model/records.ts";

/** A rule of the records pack that people enforce. Unlike a registry's, it is listed only on a change that it concerns. */
function isChecklistItem({ id, enforcedBy }: Rule): boolean {
  return id.startsWith("records:") && enforcedBy === "agent-judgement";
}

/** Lists only those of the checklist's rules that the change raises. */
export function withChecklist(results: Results, { analysis, rules }: Judging, isOff: Setup["isOff"]): Results {
  const items = rules.map(({ rule }) => rule).filter(isChecklistItem);
  const records = attachedRecords.of(analysis);
  const others = results.unjudgeable.filter(({ rule }) => !items.some(({ id }) => id === rule));
  const questions = records?.change ? items.flatMap((rule) => questionOf(rule, records, isOff)) : [];
  return { ...results, unjudgeable: [...others, ...questions] };
}

/** It is placed at the first file that raises it. */
function questionOf(rule: Rule, records: Records, isOff: Setup["isOff"]): Unjudgeable[] {
  const raising = concernsOf(records).get(rule.options.concern) ?? [];
  const files = raising.filter(({ path, role }) => role === "judged" && !isOff(rule.id, path));
  const [file] = files;
  if (!file) return [];
  const at = locate(rule.id, { file, anchor: "", start: 0, end: 0 }, "judgement");
  const remedy = `judge it in review, in ${listOf(files.map(({ path }) => code(path)))}`;
  return [{ rule: rule.id, reason: "judgement", violation: rule.name, remedy, at }];
}
