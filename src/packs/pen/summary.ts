import type { DesignSummary } from "../../model/pen-report.ts";
import type { InputKind, Report, TokenSource } from "../../model/report.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { stylingOf } from "../../semantic/stack.ts";
import type { JudgedSides } from "../hooks.ts";
import { designChanges } from "./changes.ts";
import { variableSourcesOf } from "./model/designs.ts";

export function withDesigns(report: Report, { base, head, changes }: JudgedSides): Report {
  const designs = base && changes && designChanges(base.analysis, head.analysis, changes);
  return {
    ...report,
    tokenSources: [...report.tokenSources, ...designTokenSources(head.analysis)],
    designSummary: designSummaryOf(head.analysis, report),
    delta: report.delta && { ...report.delta, designs },
  };
}

/** Absent unless the `scale` pack ran, or the `pen` pack had a file to judge. */
function designSummaryOf(analysis: Analysis, { rules, findings }: Report): DesignSummary | undefined {
  const running = rules.map(({ id }) => id);
  const files = (...kinds: InputKind[]): number =>
    analysis.coverage.filter(
      ({ kind, state }) => kind && kinds.includes(kind) && (state === "read" || state === "partial"),
    ).length;
  const count = (id: string): number | null =>
    running.includes(id) ? findings.filter(({ rule }) => rule === id).length : null;
  const designs = files("designs");
  if (!running.some((id) => id.startsWith("scale:") || (designs > 0 && id.startsWith("pen:")))) return undefined;
  return {
    designs,
    code: files("styles", "markup", "tokens"),
    styling: stylingOf(analysis),
    corrupted: count("pen:corrupted-reference"),
    undeclared: count("pen:undeclared-reference"),
    raw: count("pen:raw-value"),
    scale: count("scale:off-scale"),
    reuse: count("pen:reuse-candidate"),
    drift: count("pen:token-drift"),
  };
}

function designTokenSources(analysis: Analysis): TokenSource[] {
  return variableSourcesOf(analysis).map(({ file, document }) => ({
    path: file.path,
    format: file.facts.figma ? "Figma variables" : "Pencil variables",
    tokens: document.variables.size,
    external: false,
  }));
}
