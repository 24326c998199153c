import type { Exception, Report, TokenSource } from "../../model/report.ts";
import { EXIT, type ExitCode, type Verdict } from "../../model/verdict.ts";
import type { JudgedSides } from "../../packs/hooks.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { stackOf } from "../../semantic/stack.ts";
import { adoptionOf } from "../../semantic/tokens/adoption.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { capabilityOf } from "../policy/binding.ts";
import type { Policy } from "../policy/policy.ts";
import type { Judgement } from "./judge.ts";
import { renderedSummary } from "./rendered.ts";

const EXIT_BY_VERDICT: Readonly<Record<Verdict, ExitCode>> = {
  PASS: EXIT.pass,
  VIOLATION: EXIT.findings,
  NEEDS_REVIEW: EXIT.findings,
  UNJUDGEABLE: EXIT.unjudgeable,
};

/** The report of one tree on its own. */
export function reportOf({
  analysis,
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
    capability: capabilityOf(policy.rules, policy.detectors),
    coverage: analysis.coverage,
    stack: stackOf(analysis),
    pageDifferences: analysis.rendering?.pages.flatMap(({ differences = [] }) => differences),
    rendered: renderedSummary(analysis),
    tokenSources: tokenSourcesOf(analysis),
    contract: null,
    level,
    findings,
    unjudgeable,
    outOfScope,
    exceptions: exceptions.map(toException),
    waivers,
    adoption: adoptionOf(analysis),
    notes: [],
    verdict,
    exit: policy.stamp.refused ? EXIT.refused : EXIT_BY_VERDICT[verdict],
    delta: null,
    gate: null,
  };
}

export function withPackData(report: Report, { hooks }: Policy, sides: JudgedSides): Report {
  return hooks.reduce((current, pack) => pack.report?.(current, sides) ?? current, report);
}

function tokenSourcesOf(analysis: Analysis): TokenSource[] {
  return analysis.files.flatMap((file): TokenSource[] => {
    const tokens = tokensDefinedIn(analysis, file).filter(({ local, variable }) => !local || variable.startsWith("--"));
    if (tokens.length === 0) return [];
    const count = new Set(tokens.map(({ variable }) => variable)).size;
    return [{ path: file.path, format: formatName(file, tokens), tokens: count, external: file.role === "external" }];
  });
}

function formatName({ facts }: SourceFile, tokens: readonly Token[]): string {
  const names = tokens.map(({ variable, anchor }) => {
    if (variable.startsWith("--")) return anchor.includes("@theme") ? "Tailwind theme" : "custom properties";
    if (variable.startsWith("theme")) return variable.startsWith("theme(") ? "Tailwind config" : "theme object";
    return variable.startsWith("$") ? "Sass variables" : "Less variables";
  });
  return facts.tokens?.format ?? [...new Set(names)].join(" and ");
}

export function toException({ rule, path, line, reason }: Exception): Exception {
  return { rule, path, line, reason };
}
