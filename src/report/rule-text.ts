import type { Detector } from "../detectors/detector.ts";
import { oneLine } from "../model/message.ts";
import type { Rule } from "../model/rule.ts";
import { TIER_NAMES } from "../model/verdict.ts";

export interface RuleDescription {
  readonly id: string;
  readonly name: string;
  readonly class: string;
  readonly tier: string;
  readonly severity: number;
  /** Whether a violation of it can stop a change. */
  readonly blocks: boolean;
  readonly detector: string | null;
  readonly options: Readonly<Record<string, unknown>>;
  readonly sources: readonly string[];
  readonly text: string;
}

export function describeRule(rule: Rule, bound: Detector | undefined, blockAt: number): RuleDescription {
  const { id, name, severity, sources, prose } = rule;
  const detector = rule.enforcedBy === "agent-judgement" ? undefined : bound;
  return {
    id,
    name: oneLine(name),
    class: rule.class,
    tier: TIER_NAMES[rule.tier],
    severity,
    blocks: detector !== undefined && rule.class !== "slop" && severity >= blockAt,
    detector: detector?.name ?? null,
    options: { ...detector?.defaults, ...detector?.decides[id], ...rule.options },
    sources: sources.map(oneLine),
    text: prose.split("\n").map(oneLine).join("\n"),
  };
}

function standing({ blocks, detector }: RuleDescription): string {
  return detector === null ? "unjudgeable" : blocks ? "can block" : "advice";
}

export function renderRuleList(rules: readonly RuleDescription[]): string {
  const width = Math.max(...rules.map(({ id }) => id.length));
  return rules.map((rule) => `${rule.id.padEnd(width)}  ${standing(rule).padEnd(11)}  ${rule.name}\n`).join("");
}

/** Markdown that also reads as plain text, for `explain` and for the rule reference. */
export function explainRule(rule: RuleDescription): string {
  const options = Object.entries(rule.options).map(([name, value]) => `\`${name}: ${JSON.stringify(value)}\``);
  const facts = [
    `Class ${rule.class}, severity ${rule.severity}, ${rule.tier}; ${standing(rule)}.`,
    ...(rule.sources.length > 0 ? [`Sources: ${rule.sources.join(", ")}.`] : []),
    ...(options.length > 0 ? [`Options: ${options.join(", ")}.`] : []),
  ];
  return `## ${rule.id}\n\n${rule.name}.\n${facts.join("\n")}\n\n${rule.text}\n`;
}
