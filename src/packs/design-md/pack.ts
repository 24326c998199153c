import type { Unjudgeable } from "../../model/finding.ts";
import type { Judging, Results } from "../hooks.ts";
import { definePack } from "../pack.ts";

export default definePack({ name: "design-md", recommended: true, start: () => ({ amend: withoutWaitingRules }) });

/** The finding about a DESIGN.md's YAML already says that the pack's other rules must wait. */
function withoutWaitingRules(results: Results, { analysis, rules }: Judging): Results {
  const yaml = rules.find(({ rule }) => rule.id === "design-md:invalid-yaml")?.binding;
  const isWaiting = ({ rule, reason, at }: Unjudgeable): boolean => {
    const file = analysis.byPath.get(at?.path ?? "");
    if (reason !== "unreadable" || !rule.startsWith("design-md:") || !file?.facts.designMd) return false;
    return yaml?.settingAt(file.path) !== undefined;
  };
  return { ...results, unjudgeable: results.unjudgeable.filter((entry) => !isWaiting(entry)) };
}
