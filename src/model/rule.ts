import type { Tier } from "./verdict.ts";

export type RuleClass = "quality" | "slop" | "system" | "conformance";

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
  readonly origin: "registry" | "pack";
  /** `file:line` of the record. */
  readonly site: string;
}
