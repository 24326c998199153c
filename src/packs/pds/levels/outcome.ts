import type { Unjudgeable } from "../../../model/finding.ts";
import type { Rule } from "../../../model/rule.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { Site } from "../../detector.ts";
import type { Draft } from "../../draft.ts";
import type { DesignRun } from "../design-run.ts";
import type { WaiverEntry } from "../waivers/waiver-file.ts";
import type { ObligationName } from "./obligations.ts";

/** What the obligations are recomputed from. */
export interface Evidence {
  readonly analysis: Analysis;
  readonly run: DesignRun;
  /** The registry's rules and the packs'. */
  readonly rules: ReadonlyMap<string, Rule>;
  /** The detectors' findings, before waivers and after. */
  readonly observed: readonly Draft[];
  readonly open: readonly Draft[];
  readonly waived: readonly Draft[];
  readonly unjudgeable: readonly Unjudgeable[];
  readonly waivers: { readonly all: readonly WaiverEntry[]; readonly valid: readonly WaiverEntry[] };
}

/** One way in which an obligation is not met. */
export interface Shortfall {
  readonly obligation: ObligationName;
  /** `unverified`: the run lacks the evidence to say. */
  readonly result: "failed" | "unverified";
  readonly site: Site | undefined;
  readonly subject: string;
  readonly violation: string;
  readonly remedy: string;
}

export function failed(
  obligation: ObligationName,
  site: Site | undefined,
  subject: string,
  violation: string,
  remedy: string,
): Shortfall {
  return { obligation, result: "failed", site, subject, violation, remedy };
}

export function unverified(obligation: ObligationName, violation: string, remedy: string): Shortfall {
  return { obligation, result: "unverified", site: undefined, subject: "", violation, remedy };
}
