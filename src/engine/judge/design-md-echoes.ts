import type { Located, Unjudgeable } from "../../model/finding.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { BoundRule } from "../policy/binding.ts";
import type { Draft } from "./locate.ts";

export interface Said {
  readonly drafts: Draft[];
  readonly unjudgeable: Unjudgeable[];
}

/** Of two rules that say the same of a DESIGN.md, the first is silent wherever the second runs. */
const YIELDS_TO: ReadonlyMap<string, string> = new Map([
  ["tokens:broken-alias", "design-md:broken-ref"],
  ["design-md:contrast-ratio", "a11y:declared-contrast"],
]);

/** Leaves one report of each fault in a DESIGN.md, which three packs read. */
export function withoutEchoes({ drafts, unjudgeable }: Said, rules: readonly BoundRule[], { byPath }: Analysis): Said {
  const runs = (id: string | undefined, path: string): boolean =>
    rules.some(({ rule, binding }) => rule.id === id && binding?.settingAt(path));
  const isEcho = ({ rule, path }: Located, isUnreadable = false): boolean => {
    if (path === null || !byPath.get(path)?.facts.designMd) return false;
    // The pack's finding about the YAML already says that its other rules must wait.
    if (isUnreadable) return rule.startsWith("design-md:") && runs("design-md:invalid-yaml", path);
    return runs(YIELDS_TO.get(rule), path);
  };
  return {
    drafts: drafts.filter((draft) => !isEcho(draft)),
    unjudgeable: unjudgeable.filter(({ at, reason }) => !at || !isEcho(at, reason === "unreadable")),
  };
}
