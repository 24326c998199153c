import type { Finding, Located } from "../../model/finding.ts";
import type { Report } from "../../model/report.ts";
import type { Surface, Verdict } from "../../model/verdict.ts";
import { finish } from "../../packs/draft.ts";
import type { ChangeContext, Judging, Results } from "../../packs/hooks.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { flawOf } from "../../semantic/rendering.ts";
import type { Policy } from "../policy/policy.ts";
import { unreadFiles, whyUndecided } from "./decidability.ts";
import { applyExceptions } from "./exceptions.ts";
import { observe } from "./observe.ts";
import { unrenderedPages } from "./rendered.ts";
import { withoutSuperseded } from "./supersede.ts";

/** What is true of one side of a change, under one policy. */
export interface Judgement extends Omit<Results, "drafts"> {
  readonly analysis: Analysis;
  readonly policy: Policy;
  readonly surface: Surface;
  readonly findings: readonly Finding[];
  /** With those that another supersedes. */
  readonly allFindings: readonly Finding[];
  readonly dormant: readonly Located[];
  /** The ids of the rules that were decided. */
  readonly decided: ReadonlySet<string>;
  readonly outOfScope: Report["outOfScope"];
  readonly verdict: Verdict;
}

const NOTHING_EXCUSED = { exceptions: [], waived: [], waivers: [], mayBeUnreadable: [], level: null } as const;

export async function judge(read: Analysis, policy: Policy, now: Date, change?: ChangeContext): Promise<Judgement> {
  const surface = policy.surface ?? surfaceOf(read);
  const inScope = policy.rules.filter(({ rule }) => rule.surface === "core" || rule.surface === surface);
  const outOfScope = policy.rules
    .filter((bound) => !inScope.includes(bound))
    .map(({ rule }) => ({ rule: rule.id, surface: rule.surface }));
  const reasons = new Map(inScope.map((bound) => [bound, whyUndecided(bound, read, policy.hooks)]));
  const decided = inScope.filter((bound) => !reasons.get(bound));
  // A pack rule with nothing to examine is inapplicable, and is not listed.
  const undecided = [...reasons].flatMap(([{ rule }, why]) =>
    why && (rule.origin === "registry" || why.reason !== "no-input") ? [why] : [],
  );
  const { drafts, doubts, dormant, analysis } = observe(decided, read, change);
  const unjudgeable = [...undecided, ...unreadFiles(decided, analysis), ...unrenderedPages(analysis), ...doubts];

  const side: Judging = {
    analysis,
    rules: policy.rules,
    level: policy.level,
    reviewers: policy.reviewers,
    now,
    change,
  };
  let results: Results = { ...NOTHING_EXCUSED, drafts, unjudgeable };
  for (const { amend } of policy.hooks) results = amend?.(results, side) ?? results;
  results = applyExceptions(results, decided, analysis);
  for (const { review } of policy.hooks) results = (await review?.(results, side)) ?? results;

  const { drafts: standing, ...rest } = results;
  const allFindings = finish(standing, policy.blockAt);
  const findings = withoutSuperseded(allFindings, [...rest.exceptions, ...rest.waived], policy.rules);
  const hasJudged = decided.length > 0 || rest.level !== null;
  return {
    ...rest,
    analysis,
    policy,
    surface,
    findings,
    allFindings,
    dormant,
    decided: new Set(decided.map(({ rule }) => rule.id)),
    outOfScope,
    verdict: verdictOf(findings, hasJudged && isComplete(results, analysis, policy)),
  };
}

/** Whether the run looked at everything that it was asked to. With a registry alone, this is as the PDS reference checker has it. */
function isComplete({ level, unjudgeable }: Results, { rendering, coverage }: Analysis, policy: Policy): boolean {
  const packRules = new Set(policy.rules.flatMap(({ rule }) => (rule.origin === "pack" ? rule.id : [])));
  return (
    !policy.stamp.refused &&
    level?.verified !== null &&
    !unjudgeable.some(({ rule, reason }) => reason === "doubt" && packRules.has(rule)) &&
    !rendering?.pages.some(flawOf) &&
    !coverage.some(
      ({ state }) => state === "unreadable" || state === "partial" || (packRules.size > 0 && state === "unsupported"),
    )
  );
}

function surfaceOf({ coverage, rendering }: Analysis): Surface {
  return rendering ||
    coverage.some(({ kind, state }) => state !== "skipped" && (kind === "styles" || kind === "markup"))
    ? "web"
    : "core";
}

export function verdictOf(findings: readonly Finding[], hasLooked: boolean): Verdict {
  if (findings.some(({ verdict }) => verdict === "VIOLATION")) return "VIOLATION";
  if (findings.length > 0) return "NEEDS_REVIEW";
  return hasLooked ? "PASS" : "UNJUDGEABLE";
}
