import type { Finding, Located, Unjudgeable } from "../model/finding.ts";
import type { Exception, LevelResult, Report } from "../model/report.ts";
import type { Surface, Verdict } from "../model/verdict.ts";
import type { Policy } from "../policy/policy.ts";
import type { Project } from "../project/project.ts";
import { unreadFiles, whyUndecided } from "./decidability.ts";
import { applyExceptions } from "./exceptions.ts";
import { finish } from "./locate.ts";
import { observe } from "./observe.ts";

/** What is true of one side of a change, under one policy. */
export interface Judgement {
  readonly project: Project;
  readonly policy: Policy;
  readonly surface: Surface;
  readonly findings: readonly Finding[];
  readonly exceptions: readonly Exception[];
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
  /** The judgement is one side of a change. */
  readonly comparing: boolean;
}

export function judge(project: Project, policy: Policy, { comparing }: Occasion): Judgement {
  const surface = policy.surface ?? surfaceOf(project);
  const inScope = policy.rules.filter(({ rule }) => rule.surface === "core" || rule.surface === surface);
  const outOfScope = policy.rules
    .filter((bound) => !inScope.includes(bound))
    .map(({ rule }) => ({ rule: rule.id, surface: rule.surface }));
  const reasons = new Map(inScope.map((bound) => [bound, whyUndecided(bound, project)]));
  const decided = inScope.filter((bound) => !reasons.get(bound));
  // A pack rule with nothing to examine is inapplicable, and is not listed.
  const undecided = [...reasons].flatMap(([{ rule }, why]) =>
    why && (rule.origin === "registry" || why.reason !== "no-input") ? [why] : [],
  );
  const { drafts, doubts, dormant } = observe(decided, project, comparing);
  const excused = applyExceptions(drafts, decided, project);
  const exceptions = [...excused.reasons].flatMap(([draft, reason]) =>
    finish([draft], policy.blockAt).map((finding) => ({ finding, reason })),
  );
  const findings = finish(excused.open, policy.blockAt);
  const isComplete =
    decided.length > 0 && !policy.stamp.refused && !project.coverage.some(({ state }) => state === "unreadable");
  return {
    project,
    policy,
    surface,
    findings,
    exceptions,
    unjudgeable: [...undecided, ...unreadFiles(decided, project), ...doubts],
    dormant,
    decided: new Set(decided.map(({ rule }) => rule.id)),
    outOfScope,
    level: null,
    verdict: verdictOf(findings, isComplete),
  };
}

function surfaceOf({ coverage }: Project): Surface {
  return coverage.some(({ kind, state }) => state !== "skipped" && (kind === "styles" || kind === "markup"))
    ? "web"
    : "core";
}

function verdictOf(findings: readonly Finding[], isComplete: boolean): Verdict {
  if (findings.some(({ verdict }) => verdict === "VIOLATION")) return "VIOLATION";
  if (findings.length > 0) return "NEEDS_REVIEW";
  return isComplete ? "PASS" : "UNJUDGEABLE";
}
