import { groupBy, unique } from "../../../model/collections.ts";
import type { Unjudgeable } from "../../../model/finding.ts";
import { code, plural } from "../../../model/message.ts";
import type { Draft } from "../../draft.ts";
import { type Evidence, failed, type Shortfall, unverified } from "./outcome.ts";

/** G3 does not name these. A violation of one counts, but a run with nothing to decide them from can still be L3. */
const BEYOND_G3: ReadonlySet<string> = new Set(["core:colour-off-ramp", "core:value-off-scale"]);

function isSystemRule(id: string, { rules }: Evidence): boolean {
  return rules.get(id)?.class === "system" && rules.get(id)?.origin === "registry";
}

/** A literal that was waived is off the ramp or the scale by the same stroke, and that does not count twice. */
export function sinksIntegrity(draft: Draft, evidence: Evidence): boolean {
  const isAtWaived = (): boolean =>
    evidence.waived.some(
      ({ path, line, column }) => path === draft.path && line === draft.line && column === draft.column,
    );
  return (
    draft.verdict === "VIOLATION" && isSystemRule(draft.rule, evidence) && !(BEYOND_G3.has(draft.rule) && isAtWaived())
  );
}

function isOptional({ rule, reason }: Unjudgeable): boolean {
  return (
    reason === "no-detector" ||
    reason === "judgement" ||
    reason === "tier" ||
    reason === "doubt" ||
    (BEYOND_G3.has(rule) && reason === "no-input")
  );
}

/** The system rules that "verified L3" says nothing about. */
export function systemRulesNotDecided(evidence: Evidence): string[] {
  return unique(
    evidence.unjudgeable
      .filter((entry) => isSystemRule(entry.rule, evidence) && isOptional(entry))
      .map(({ rule }) => rule),
  ).sort();
}

export function* systemRules(evidence: Evidence): Generator<Shortfall> {
  const { run, open, unjudgeable, rules } = evidence;
  for (const [rule, drafts] of groupBy(
    open.filter((draft) => sinksIntegrity(draft, evidence)),
    (draft) => draft.rule,
  )) {
    const violation = `L3 needs the system rules clean, and ${code(rule)} has ${plural(drafts.length, "open violation")}`;
    yield failed(
      "l3-system-rules",
      run.contract?.site("level"),
      rule,
      violation,
      "resolve them, or record a counter-signed waiver for each file",
    );
  }
  const blocked = unjudgeable.find((entry) => isSystemRule(entry.rule, evidence) && !isOptional(entry));
  if (blocked)
    yield unverified("l3-system-rules", `${code(blocked.rule)} was not decided: ${blocked.violation}`, blocked.remedy);
  else if (![...rules.keys()].some((id) => isSystemRule(id, evidence)))
    yield unverified("l3-system-rules", "no registry with system rules is loaded", "name one");
}
