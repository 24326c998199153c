import { flawOf } from "../../browser/pages.ts";
import type { Finding, Located, Unjudgeable } from "../../model/finding.ts";
import type { EngineFinding } from "../../model/interop.ts";
import { code } from "../../model/message.ts";
import type { Exception, LevelResult, Report, Waiver } from "../../model/report.ts";
import type { Surface, Verdict } from "../../model/verdict.ts";
import { designRunOf } from "../../packs/pds/design-run.ts";
import { conformanceDraft, verifyLevel } from "../../packs/pds/levels/levels.ts";
import { failed } from "../../packs/pds/levels/outcome.ts";
import { ratifiedOf } from "../../packs/pds/ratified.ts";
import { checklistOf, isChecklistItem } from "../../packs/records/checklist.ts";
import { applyImpeccableIgnores, isStillAsked } from "../../packs/slop/impeccable/ignores.ts";
import { importedDrafts } from "../../packs/slop/impeccable/joining.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Policy } from "../policy/policy.ts";
import { unreadFiles, whyUndecided } from "./decidability.ts";
import { withoutEchoes } from "./design-md-echoes.ts";
import { applyExceptions } from "./exceptions.ts";
import { type Draft, finish } from "./locate.ts";
import { observe } from "./observe.ts";
import { unrenderedPages } from "./rendered.ts";
import { rosterOf } from "./roster.ts";
import { type WaiverEntry, type WaiverFile, waiverFileOf } from "./waiver-file.ts";
import type { Approvals, WaiverContext } from "./waiver-validity.ts";
import { applyWaivers } from "./waivers.ts";

/** What is true of one side of a change, under one policy. */
export interface Judgement {
  readonly analysis: Analysis;
  readonly policy: Policy;
  readonly surface: Surface;
  readonly findings: readonly Finding[];
  readonly exceptions: readonly (Exception & Located)[];
  readonly waived: readonly Located[];
  readonly waivers: readonly Waiver[];
  readonly validWaivers: readonly WaiverEntry[];
  readonly unjudgeable: readonly Unjudgeable[];
  readonly dormant: readonly Located[];
  /** The ids of the rules that were decided. */
  readonly decided: ReadonlySet<string>;
  readonly outOfScope: Report["outOfScope"];
  readonly level: LevelResult | null;
  readonly verdict: Verdict;
}

export interface Occasion {
  readonly now: Date;
  /** What impeccable found on this side. */
  readonly imported?: readonly EngineFinding[];
  /** Set when the judgement is one side of a change. */
  readonly change?: {
    /** The side whose artifacts say who may sign a waiver. */
    readonly roster: Analysis;
    /** The base, whose waivers need no approval. */
    readonly base: Analysis;
    readonly approvals: Approvals | undefined;
  };
}

export function judge(read: Analysis, policy: Policy, occasion: Occasion): Judgement {
  const surface = policy.surface ?? surfaceOf(read);
  const inScope = policy.rules.filter(({ rule }) => rule.surface === "core" || rule.surface === surface);
  const outOfScope = policy.rules
    .filter((bound) => !inScope.includes(bound))
    .map(({ rule }) => ({ rule: rule.id, surface: rule.surface }));
  const reasons = new Map(inScope.map((bound) => [bound, whyUndecided(bound, read)]));
  const decided = inScope.filter((bound) => !reasons.get(bound));
  // A pack rule with nothing to examine is inapplicable, and is not listed.
  const undecided = [...reasons].flatMap(([{ rule }, why]) =>
    why && !isChecklistItem(rule) && (rule.origin === "registry" || why.reason !== "no-input") ? [why] : [],
  );
  const { drafts: own, doubts, dormant, analysis } = observe(decided, read, occasion.change !== undefined);
  const said = {
    drafts: [...own, ...importedDrafts(occasion.imported ?? [], own, policy, analysis)],
    unjudgeable: [
      ...undecided,
      ...unreadFiles(decided, analysis),
      ...unrenderedPages(analysis),
      ...doubts,
      ...checklistOf(inScope, analysis),
    ].filter((entry) => isStillAsked(entry, policy.impeccable)),
  };
  const { drafts, unjudgeable } = withoutEchoes(said, decided, analysis);

  const excused = applyImpeccableIgnores(applyExceptions(drafts, decided, analysis), policy.impeccable, analysis);
  const waiverFile = waiverFileOf(analysis);
  const context = waiverContext(analysis, policy, occasion);
  const { open, waived, valid, waivers } = applyWaivers(excused.open, waiverFile.entries, context, analysis);

  const evidence = {
    analysis,
    run: designRunOf(analysis),
    rules: context.rules,
    observed: drafts,
    waived,
    unjudgeable,
  };
  const standing = policy.level && policy.level >= "L3" ? open.filter((draft) => !isAliasFault(draft, analysis)) : open;
  const conformance = verifyLevel(policy.level, {
    ...evidence,
    open: standing,
    waivers: { all: waiverFile.entries, valid },
  });
  const findings = finish(
    [...standing, ...conformance.drafts, ...missingWaiverFile(waiverFile, analysis)],
    policy.blockAt,
  );
  const { level } = conformance;
  // With a registry alone, a language that has no reader leaves the exit code as the PDS reference checker has it.
  const hasPacks = policy.rules.some(({ rule }) => rule.origin === "pack");
  const isComplete =
    (decided.length > 0 || level !== null) &&
    !policy.stamp.refused &&
    level?.verified !== null &&
    !analysis.rendering?.pages.some(flawOf) &&
    !analysis.coverage.some(
      ({ state }) => state === "unreadable" || state === "partial" || (hasPacks && state === "unsupported"),
    );
  return {
    analysis,
    policy,
    surface,
    findings,
    exceptions: [...excused.reasons].map(([draft, reason]) => ({ ...draft, reason })),
    waived,
    waivers,
    validWaivers: valid,
    unjudgeable: [...unjudgeable, ...conformance.unjudgeable],
    dormant,
    decided: new Set(decided.map(({ rule }) => rule.id)),
    outOfScope,
    level,
    verdict: verdictOf(findings, isComplete),
  };
}

function waiverContext(analysis: Analysis, { rules, reviewers }: Policy, { now, change }: Occasion): WaiverContext {
  const inherited = change && new Set(waiverFileOf(change.base).entries.map(({ identity }) => identity));
  return {
    rules: new Map(rules.map(({ rule }) => [rule.id, rule])),
    roster: rosterOf(change?.roster ?? analysis, reviewers),
    today: now.toISOString().slice(0, 10),
    change: inherited && { inherited, approvals: change?.approvals },
  };
}

/** From L3 on, a broken alias in the ratified document is an obligation's finding, and is said once. */
function isAliasFault({ rule, path }: Draft, analysis: Analysis): boolean {
  const isAboutAliases = rule === "core:token-used-undeclared" || rule === "tokens:broken-alias";
  return isAboutAliases && ratifiedOf(analysis).files.some((file) => file.path === path);
}

/** Naming a waiver file that nobody can read is not the same as naming none. */
function missingWaiverFile({ error }: WaiverFile, analysis: Analysis): Draft[] {
  const site = designRunOf(analysis).contract?.site("waivers");
  const remedy = `restore the file, or write ${code('waivers: ""')} if there is none`;
  return error
    ? [
        conformanceDraft(
          failed("l2-process-order", site, "waivers", `the waiver file cannot be used: ${error}`, remedy),
        ),
      ]
    : [];
}

function surfaceOf({ coverage, rendering }: Analysis): Surface {
  return rendering ||
    coverage.some(({ kind, state }) => state !== "skipped" && (kind === "styles" || kind === "markup"))
    ? "web"
    : "core";
}

function verdictOf(findings: readonly Finding[], isComplete: boolean): Verdict {
  if (findings.some(({ verdict }) => verdict === "VIOLATION")) return "VIOLATION";
  if (findings.length > 0) return "NEEDS_REVIEW";
  return isComplete ? "PASS" : "UNJUDGEABLE";
}
