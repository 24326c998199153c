import { byPriority } from "../detectors/pen/priority.ts";
import type { Exception, Report, TokenSource } from "../model/report.ts";
import { EXIT, type ExitCode, type Verdict } from "../model/verdict.ts";
import { capabilityOf } from "../policy/binding.ts";
import { designRunOf } from "../project/design-run.ts";
import type { Project, SourceFile } from "../project/project.ts";
import { stackOf } from "../project/stack.ts";
import { type Token, tokensDefinedIn } from "../project/tokens.ts";
import { adoptionOf } from "./adoption.ts";
import { designSummaryOf, designTokenSources } from "./design-summary.ts";
import type { Judgement } from "./judge.ts";
import { renderedSummary } from "./rendered.ts";
import { runNotes } from "./run-notes.ts";

const EXIT_BY_VERDICT: Readonly<Record<Verdict, ExitCode>> = {
  PASS: EXIT.pass,
  VIOLATION: EXIT.findings,
  NEEDS_REVIEW: EXIT.findings,
  UNJUDGEABLE: EXIT.unjudgeable,
};

/** The report of one tree on its own. */
export function reportOf({
  project,
  policy,
  surface,
  findings,
  exceptions,
  unjudgeable,
  outOfScope,
  level,
  verdict,
  waivers,
}: Judgement): Report {
  return {
    surface,
    registry: policy.stamp,
    policyDigest: policy.digest,
    rules: policy.rules.map(({ rule }) => ({ id: rule.id, name: rule.name, text: rule.prose })),
    capability: capabilityOf(policy.rules),
    coverage: project.coverage,
    stack: stackOf(project),
    rendered: renderedSummary(project),
    tokenSources: [...tokenSourcesOf(project), ...designTokenSources(project)],
    designSummary: designSummaryOf(project, policy, byPriority(findings)),
    contract: designRunOf(project).contract?.file.path ?? null,
    level,
    findings: byPriority(findings),
    unjudgeable,
    outOfScope,
    exceptions: exceptions.map(toException),
    waivers,
    adoption: adoptionOf(project),
    notes: [...runNotes(project), ...policy.impeccable.warnings],
    verdict,
    exit: policy.stamp.refused ? EXIT.refused : EXIT_BY_VERDICT[verdict],
    delta: null,
    gate: null,
  };
}

function tokenSourcesOf(project: Project): TokenSource[] {
  return project.files.flatMap((file): TokenSource[] => {
    const tokens = tokensDefinedIn(project, file).filter(({ local, variable }) => !local || variable.startsWith("--"));
    if (tokens.length === 0) return [];
    const count = new Set(tokens.map(({ variable }) => variable)).size;
    return [{ path: file.path, format: formatName(file, tokens), tokens: count, external: file.role === "external" }];
  });
}

function formatName({ facts }: SourceFile, tokens: readonly Token[]): string {
  const names = tokens.map(({ variable, anchor }) => {
    if (variable.startsWith("--")) return anchor.includes("@theme") ? "Tailwind theme" : "custom properties";
    return variable.startsWith("$") ? "Sass variables" : "Less variables";
  });
  return facts.tokens?.format ?? [...new Set(names)].join(" and ");
}

export function toException({ rule, path, line, reason }: Exception): Exception {
  return { rule, path, line, reason };
}
