import type { Finding, Located, Unjudgeable } from "../model/finding.ts";
import type { EngineFinding } from "../model/interop.ts";
import { code } from "../model/message.ts";
import type { Exception, LevelResult, Report, Waiver } from "../model/report.ts";
import type { Surface, Verdict } from "../model/verdict.ts";
import type { Policy } from "../policy/policy.ts";
import { designRunOf } from "../project/design-run.ts";
import { flawOf } from "../project/pages.ts";
import type { Project } from "../project/project.ts";
import { ratifiedOf } from "../project/ratified.ts";
import { checklistOf, isChecklistItem } from "./checklist.ts";
import { unreadFiles, whyUndecided } from "./decidability.ts";
import { withoutEchoes } from "./design-md-echoes.ts";
import { applyExceptions } from "./exceptions.ts";
import { applyImpeccableIgnores, isStillAsked } from "./impeccable/ignores.ts";
import { importedDrafts } from "./impeccable/joining.ts";
import { conformanceDraft, verifyLevel } from "./levels/levels.ts";
import { failed } from "./levels/outcome.ts";
import { type Draft, finish } from "./locate.ts";
import { observe } from "./observe.ts";
import { unrenderedPages } from "./rendered.ts";
import { rosterOf } from "./roster.ts";
import { type WaiverEntry, type WaiverFile, waiverFileOf } from "./waiver-file.ts";
import type { Approvals, WaiverContext } from "./waiver-validity.ts";
import { applyWaivers } from "./waivers.ts";

/** What is true of one side of a change, under one policy. */
export interface Judgement {
  readonly project: Project;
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
    readonly roster: Project;
    /** The base, whose waivers need no approval. */
    readonly base: Project;
    readonly approvals: Approvals | undefined;
  };
}

export function judge(read: Project, policy: Policy, occasion: Occasion): Judgement {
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
  const { drafts: own, doubts, dormant, project } = observe(decided, read, occasion.change !== undefined);
  const said = {
    drafts: [...own, ...importedDrafts(occasion.imported ?? [], own, policy, project)],
    unjudgeable: [
      ...undecided,
      ...unreadFiles(decided, project),
      ...unrenderedPages(project),
      ...doubts,
      ...checklistOf(inScope, project),
    ].filter((entry) => isStillAsked(entry, policy.impeccable)),
  };
  const { drafts, unjudgeable } = withoutEchoes(said, decided, project);

  const excused = applyImpeccableIgnores(applyExceptions(drafts, decided, project), policy.impeccable, project);
  const waiverFile = waiverFileOf(project);
  const context = waiverContext(project, policy, occasion);
  const { open, waived, valid, waivers } = applyWaivers(excused.open, waiverFile.entries, context, project);

  const evidence = { project, run: designRunOf(project), rules: context.rules, observed: drafts, waived, unjudgeable };
  const standing = policy.level && policy.level >= "L3" ? open.filter((draft) => !isAliasFault(draft, project)) : open;
  const conformance = verifyLevel(policy.level, {
    ...evidence,
    open: standing,
    waivers: { all: waiverFile.entries, valid },
  });
  const findings = finish(
    [...standing, ...conformance.drafts, ...missingWaiverFile(waiverFile, project)],
    policy.blockAt,
  );
  const { level } = conformance;
  // With a registry alone, a language that has no reader leaves the exit code as the PDS reference checker has it.
  const hasPacks = policy.rules.some(({ rule }) => rule.origin === "pack");
  const isComplete =
    (decided.length > 0 || level !== null) &&
    !policy.stamp.refused &&
    level?.verified !== null &&
    !project.rendering?.pages.some(flawOf) &&
    !project.coverage.some(
      ({ state }) => state === "unreadable" || state === "partial" || (hasPacks && state === "unsupported"),
    );
  return {
    project,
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

function waiverContext(project: Project, { rules, reviewers }: Policy, { now, change }: Occasion): WaiverContext {
  const inherited = change && new Set(waiverFileOf(change.base).entries.map(({ identity }) => identity));
  return {
    rules: new Map(rules.map(({ rule }) => [rule.id, rule])),
    roster: rosterOf(change?.roster ?? project, reviewers),
    today: now.toISOString().slice(0, 10),
    change: inherited && { inherited, approvals: change?.approvals },
  };
}

/** From L3 on, a broken alias in the ratified document is an obligation's finding, and is said once. */
function isAliasFault({ rule, path }: Draft, project: Project): boolean {
  const isAboutAliases = rule === "core:token-used-undeclared" || rule === "tokens:broken-alias";
  return isAboutAliases && ratifiedOf(project).files.some((file) => file.path === path);
}

/** Naming a waiver file that nobody can read is not the same as naming none. */
function missingWaiverFile({ error }: WaiverFile, project: Project): Draft[] {
  const site = designRunOf(project).contract?.site("waivers");
  const remedy = `restore the file, or write ${code('waivers: ""')} if there is none`;
  return error
    ? [
        conformanceDraft(
          failed("l2-process-order", site, "waivers", `the waiver file cannot be used: ${error}`, remedy),
        ),
      ]
    : [];
}

function surfaceOf({ coverage, rendering }: Project): Surface {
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
