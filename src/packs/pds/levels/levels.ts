import type { Unjudgeable } from "../../../model/finding.ts";
import type { LevelResult, Obligation } from "../../../model/report.ts";
import type { Level } from "../../../model/verdict.ts";
import { type Draft, excerptOf, locate } from "../../draft.ts";
import { signersOf } from "../waivers/signers.ts";
import { artifactObligations, brokenCandidates } from "./artifacts.ts";
import { assignment } from "./assignment.ts";
import { coherence } from "./coherence.ts";
import { distinctness } from "./distinctness.ts";
import { citedRules, recordedGates } from "./gates.ts";
import { CONFORMANCE, levelOwing, OBLIGATIONS, type ObligationName } from "./obligations.ts";
import type { Evidence, Shortfall } from "./outcome.ts";
import { processOrder, recusal } from "./process.ts";
import { renderedRules } from "./rendered-rules.ts";
import { systemRules, systemRulesNotDecided } from "./system-rules.ts";
import { tokenIntegrity } from "./token-integrity.ts";

export interface Conformance {
  readonly level: LevelResult | null;
  readonly drafts: readonly Draft[];
  readonly unjudgeable: readonly Unjudgeable[];
}

/** Holds the run to the obligations of the claimed level and of those below it. */
export function verifyLevel(claimed: Level | undefined, evidence: Evidence): Conformance {
  const broken = [...brokenCandidates(evidence.analysis)];
  if (!claimed) return { level: null, drafts: broken.map(conformanceDraft), unjudgeable: [] };
  const integrity = [...tokenIntegrity(evidence)];
  const groups = [
    artifactObligations,
    processOrder,
    recusal,
    assignment,
    distinctness,
    coherence,
    citedRules,
    systemRules,
    renderedRules,
  ];
  const shortfalls = [
    ...broken,
    ...groups.flatMap((group) => [...group(evidence)]),
    ...recordedGates(evidence, integrity),
    ...integrity,
  ].filter(({ obligation }) => levelOwing(obligation) <= claimed);
  const names = (Object.keys(OBLIGATIONS) as ObligationName[]).filter((name) => levelOwing(name) <= claimed);
  const obligations = names.map((name): Obligation => {
    const results = shortfalls.filter(({ obligation }) => obligation === name).map(({ result }) => result);
    const result = results.includes("failed") ? "failed" : (results[0] ?? "met");
    return { obligation: CONFORMANCE + name, level: levelOwing(name), owed: OBLIGATIONS[name], result };
  });
  const level = {
    claimed,
    // One shard has seen only some of the pages.
    verified: shortfalls.length === 0 && !(claimed === "L4" && evidence.analysis.rendering?.shard) ? claimed : null,
    obligations,
    recusalNotAnchored: claimed >= "L2" ? [...signersOf(evidence.analysis, []).unanchored].sort() : [],
    systemRulesNotDecided: claimed >= "L3" ? systemRulesNotDecided(evidence) : [],
  };
  const unjudgeable = shortfalls
    .filter(({ result }) => result === "unverified")
    .map(
      ({ obligation, violation, remedy }): Unjudgeable => ({
        rule: CONFORMANCE + obligation,
        reason: "obligation",
        violation,
        remedy,
      }),
    );
  return { level, drafts: shortfalls.filter(({ result }) => result === "failed").map(conformanceDraft), unjudgeable };
}

export function conformanceDraft({ obligation, site, subject, violation, remedy }: Shortfall): Draft {
  const rule = CONFORMANCE + obligation;
  const nowhere = { rule, path: null, anchor: "", subject, line: 0, column: 0, endLine: 0, endColumn: 0 };
  const authority = { class: "conformance", severity: 4, tier: "T0", systemBlind: false } as const;
  const at = site ? locate(rule, site, subject) : nowhere;
  return {
    ...at,
    excerpt: site && excerptOf(site.file, at),
    ...authority,
    verdict: "VIOLATION",
    violation,
    remedy,
    cause: subject,
  };
}
