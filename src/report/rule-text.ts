import { unique } from "../model/collections.ts";
import { oneLine } from "../model/message.ts";
import type { Rule, Tell } from "../model/rule.ts";
import { TIER_NAMES } from "../model/verdict.ts";
import type { Detector } from "../packs/detector.ts";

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
  /** Nothing but a person or a model can decide it. */
  readonly judgement: boolean;
  readonly tell?: Tell | undefined;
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
    judgement: rule.enforcedBy === "agent-judgement",
    tell: rule.tell,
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

/** The rules that no detector can decide, as a Markdown task list for whoever reviews a design. */
export function renderChecklist(rules: readonly RuleDescription[]): string {
  const items = rules
    .filter(({ judgement }) => judgement)
    .map(({ id, name, text, tell }) => {
      const [sign = ""] = text.split("\n\n");
      const advice = tell ? ` If so, ${tell.remedy}. Impact ${tell.impact}; \`/impeccable ${tell.handoff}\`.` : "";
      return `- [ ] **${name}** (\`${id}\`). ${sign.replaceAll("\n", " ")}${advice}\n`;
    });
  return `# Reviewer's checklist\n\nNo detector decides these rules. Tick each one that you looked for and did not find.\n\n${items.join("")}`;
}

/** One line for the prompt of an image or code generator. */
export function renderNeverLine(rules: readonly RuleDescription[]): string {
  return `Never by default: ${unique(rules.flatMap(({ tell }) => tell?.never ?? [])).join(", ")}.\n`;
}
