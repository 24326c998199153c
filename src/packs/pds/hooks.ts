import { RunError } from "../../model/errors.ts";
import type { Unjudgeable } from "../../model/finding.ts";
import { code } from "../../model/message.ts";
import type { Rule } from "../../model/rule.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Hooks, Sides } from "../hooks.ts";
import type { Setup } from "../pack.ts";
import { withAccentEvidence, withAccentShares } from "./accent.ts";
import { claimedLevel, designRunOf } from "./design-run.ts";
import { publishedOptions } from "./published.ts";
import { review } from "./review.ts";
import { runNotes } from "./run-notes.ts";
import { waiverFileOf } from "./waivers/waiver-file.ts";

export function start({ annexes }: Setup): Hooks {
  return {
    options: ({ id }) => publishedOptions(id, annexes),
    read: assertUsable,
    claim: claimedLevel,
    withhold: lackOfContract,
    amend: withAccentEvidence,
    review,
    report: (report, { head: { analysis } }) => ({
      ...report,
      contract: designRunOf(analysis).contract?.file.path ?? null,
      rendered: report.rendered && withAccentShares(report.rendered, analysis),
      notes: [...runNotes(analysis), ...report.notes],
    }),
  };
}

/** A contract or a waiver file that was asked for by name, and that no side has, is a mistake in the request. */
function assertUsable({ base, head }: Sides<Analysis>): Sides<Analysis> {
  const contractError = (analysis: Analysis): string | undefined => designRunOf(analysis).contractError;
  const waiversError = (analysis: Analysis): string | undefined =>
    analysis.designSettings.waivers && waiverFileOf(analysis).error;
  for (const errorOf of [contractError, waiversError]) {
    const error = errorOf(head);
    if (error && (!base || errorOf(base))) throw new RunError(error);
  }
  return { base, head };
}

/** PDS §7 rule 3. A pack's system rules judge against the tokens that the repository has, and need no contract. */
function lackOfContract(rule: Rule, analysis: Analysis): Unjudgeable | undefined {
  if (rule.class !== "system" || rule.origin !== "registry" || designRunOf(analysis).contract) return undefined;
  return {
    rule: rule.id,
    reason: "no-contract",
    violation: "it is a system rule, and the run has no contract",
    remedy: `include the CONTRACT in the paths, or name it with ${code("--contract")}`,
  };
}
