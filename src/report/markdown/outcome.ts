import { paragraphs, prose, sentence, span, table } from "../../model/markdown.ts";
import type { Report, SideSummary } from "../../model/report.ts";
import { headlineOf } from "../headline.ts";
import { describeLevel } from "../tally.ts";

const MARKS = { failed: "❌", doubt: "⚠️", passed: "✅" } as const;

/** The first line. */
export function outcome(report: Report): string {
  const { state, text, remedy } = headlineOf(report);
  const { refused } = report.registry;
  return paragraphs(
    `### ${MARKS[state]} Design Check: ${prose(remedy ? `${text}. ${remedy}` : text)}`,
    !report.gate && refused && sentence(refused),
  );
}

type Side = Pick<SideSummary, "level" | "unjudgeable" | "registryDigest">;

const MEASURES: readonly (readonly [label: string, describe: (side: Side) => string])[] = [
  ["Conformance level", ({ level }) => describeLevel(level)],
  ["Unjudgeable (could not be checked)", ({ unjudgeable }) => String(unjudgeable)],
  ["Registry digest (which rules ran)", ({ registryDigest }) => (registryDigest ? span(registryDigest) : "none")],
];

/** The level, the unjudgeable count and the digest: a table of those that moved, and one line of the rest. */
export function standing(report: Report, titles: readonly [before: string, after: string]): string {
  const { delta, level, unjudgeable, registry } = report;
  const head = delta?.head ?? { level, unjudgeable: unjudgeable.length, registryDigest: registry.digest };
  const rows = MEASURES.map(([label, describe]) => [label, describe(delta?.base ?? head), describe(head)] as const);
  const moved = rows.filter(([, before, after]) => before !== after);
  const still = rows.filter((row) => !moved.includes(row)).map(([label, value]) => `${label}: ${value}`);
  return paragraphs(
    moved.length > 0 &&
      table(
        ["", ...titles],
        moved.map(([label, before, after]) => [label, before, `**${after}**`]),
      ),
    still.length > 0 && `<sub>${delta ? "As before. " : ""}${still.join(" · ")}</sub>`,
  );
}
