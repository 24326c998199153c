import type { Tier } from "./verdict.ts";

export type RuleClass = "quality" | "slop" | "system" | "conformance";

/** What the catalog of tells says of a rule: `x-tell`, `x-never`, and the prose's last paragraph. */
export interface Tell {
  /** A habit of generated design, or a plain defect. Neither blocks. */
  readonly kind: "slop" | "quality";
  readonly category: string;
  /** Whether to mend it unasked, to ask first, or only to mention it. */
  readonly tier: "auto-fix" | "ask" | "possible";
  readonly impact: "high" | "medium" | "polish";
  readonly confidence: "high" | "medium" | "low";
  /** The `/impeccable` command that takes such work on. */
  readonly handoff: string;
  readonly remedy: string;
  /** Its plain name, where a generator should be told to avoid it. */
  readonly never: string | undefined;
}

/** One record of a literate registry. */
export interface Rule {
  readonly id: string;
  readonly name: string;
  readonly prose: string;
  readonly class: RuleClass;
  readonly tier: Tier;
  readonly surface: string;
  readonly enforcedBy: "check" | "agent-judgement" | "both";
  readonly severity: number;
  readonly status: "stable" | "draft" | "deprecated";
  readonly systemBlind: boolean;
  readonly sources: readonly string[];
  /** `x-detector` and `x-options`. */
  readonly detector: string | undefined;
  readonly options: Readonly<Record<string, unknown>>;
  /** `x-supersedes`: rules whose finding at the same place says less than its own, and is left out. */
  readonly supersedes: readonly string[];
  readonly tell?: Tell | undefined;
  readonly origin: "registry" | "pack";
  /** `file:line` of the record. */
  readonly site: string;
}
