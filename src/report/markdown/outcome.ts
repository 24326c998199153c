import { unique } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import { bullets, paragraphs, place, sentence, span, table, type Writer } from "../../model/markdown.ts";
import { plural } from "../../model/message.ts";
import { type Adoption, type Delta, type Gate, introduced, type Report, type SideSummary } from "../../model/report.ts";
import { describeLevel, groupByCause, groupDoubts, isDoubt } from "../tally.ts";

/** With the heading, this many lines are all that a reviewer must read. */
const LEADING_LINES = 3;

/** The outcome in a line, and what blocks. */
export function outcome(report: Report, writer: Writer): string {
  const { gate, delta } = report;
  if (!gate || !delta) return auditOutcome(report, writer);
  const blocking = report.findings.filter((finding) => finding.blocking);
  const others = gate.reasons.filter(({ kind }) => kind !== "findings");
  const lines = [
    ...others
      .filter(({ kind }) => kind !== "level")
      .map(({ path, line, message }) => `${path ? `${place(writer, path, line)} ` : ""}${sentence(message)}`),
    ...groupByCause(blocking).map((group) => causeLine(group, writer)),
    ...others.filter(({ kind }) => kind === "level").map(({ message }) => sentence(message)),
  ];
  const most = lines.length === LEADING_LINES + 1 ? lines.length : LEADING_LINES;
  const more = lines.length > most ? `\n- and ${plural(lines.length - most, "more cause")}, below` : "";
  const leading = bullets(lines.slice(0, most), most, (line) => line) + more;
  // What fails the gate comes first, and a change that touches nothing in scope is not asked to settle old doubts.
  return paragraphs(`### ${headline(report, gate, delta)}`, leading || (delta.inScope && doubtLines(report, writer)));
}

/** Each cause of doubt once, with what would settle it. */
function doubtLines(report: Report, writer: Writer): string {
  return bullets(groupDoubts(report), LEADING_LINES, (group) =>
    causeLine(
      group.map(({ at, ...doubt }) => ({ ...at, ...doubt })),
      writer,
    ),
  );
}

/** Empty when there is no doubt. */
function undecided(report: Report): string {
  const count = groupDoubts(report).flat().length;
  return count > 0 ? `${plural(count, "place")} could not be decided` : "";
}

/** Whether the leading lines already give every blocking finding in full. */
export function leadsWithAll({ findings, gate }: Report): boolean {
  const blocking = findings.filter((finding) => finding.blocking);
  const others = (gate?.reasons ?? []).filter(({ kind }) => kind !== "findings");
  return groupByCause(blocking).length === blocking.length && blocking.length + others.length <= LEADING_LINES + 1;
}

export function headline(report: Report, gate: Gate, delta: Delta): string {
  const blocking = report.findings.filter((finding) => finding.blocking).length;
  if (blocking > 0) return `❌ Design Check: ${plural(blocking, "finding blocks", "findings block")} this change`;
  if (!gate.passed)
    return `❌ Design Check: ${gate.reasons.some(({ kind }) => kind === "level") ? "this change breaks the claimed level" : "this change cannot be judged"}`;
  if (!delta.inScope) return "✅ Design Check: this change touches nothing in scope";
  const fresh = introduced(report).length;
  const unread = delta.files.filter(({ state }) => state === "unsupported" || state === "partial").length;
  const parts = [
    fresh > 0 ? `nothing blocks, ${plural(fresh, "finding")} to look at` : "no new findings",
    ...(delta.fixed.length > 0 ? [`${delta.fixed.length} fixed`] : []),
    ...(unread > 0 ? [`${plural(unread, "changed file")} not fully read`] : []),
    undecided(report) || [],
    ...(delta.policy ? ["the policy is edited"] : []),
  ].flat();
  const isInDoubt = report.verdict !== "PASS" && delta.becameUnjudgeable.some(isDoubt);
  return `${isInDoubt ? "⚠️" : "✅"} Design Check: ${parts.join(", ")}`;
}

type Cause = Pick<Finding, "rule" | "violation" | "remedy"> & Partial<Pick<Finding, "path" | "line">>;

function causeLine(group: readonly Cause[], writer: Writer): string {
  const [first] = group;
  if (!first) return "";
  const elsewhere = group.length > 1 ? ` (and ${plural(group.length - 1, "more place")})` : "";
  return `${place(writer, first.path, first.line)}${elsewhere} ${sentence(first.violation)} ${sentence(first.remedy)} <sub>${span(first.rule)}</sub>`.trim();
}

export function auditOutcome(report: Report, writer: Writer = { rows: 0, permalink: undefined }): string {
  const { verdict, findings, registry } = report;
  if (registry.refused) return paragraphs("### ❌ Design Check: refused", sentence(registry.refused));
  if (verdict === "PASS") return "### ✅ Design Check: no findings";
  const blocking = findings.filter((finding) => finding.blocking).length;
  const doubt = undecided(report);
  const said =
    verdict === "UNJUDGEABLE"
      ? `no findings, but ${doubt || "not everything could be judged"}`
      : `${plural(findings.length, "finding")}, ${blocking} of a kind that blocks${doubt && `; ${doubt}`}`;
  return paragraphs(`### ${blocking > 0 ? "❌" : "⚠️"} Design Check: ${said}`, doubtLines(report, writer));
}

/** The base → head table; for a tree on its own, one column. */
export function comparison(report: Report, { rows }: Writer, titles: readonly string[] = ["Base", "Head"]): string {
  const sides = report.delta ? [report.delta.base, report.delta.head] : [sideOf(report)];
  const header = sides.map(({ commit }, index) => `${titles[index]}${commit ? ` ${span(commit.slice(0, 7))}` : ""}`);
  const counts = (label: string, countOf: (side: SideSummary) => number): string[] => {
    const [before = 0, after] = sides.map(countOf);
    const step =
      after === undefined || after === before ? "" : ` (${after > before ? "+" : "−"}${Math.abs(after - before)})`;
    return [label, String(before), ...(after === undefined ? [] : [step ? `**${after}**${step}` : String(after)])];
  };
  const digests = (label: string, digestOf: (side: SideSummary) => string | null): string[] => {
    const values = sides.map(digestOf);
    return [
      label,
      ...values.map(
        (value, index) => (value ? span(value) : "none") + (index > 0 && value !== values[0] ? " (changed)" : ""),
      ),
    ];
  };
  const rules = unique(sides.flatMap(({ findingsByRule }) => Object.keys(findingsByRule))).sort();
  const shown = rules.slice(0, Math.max(rows, 10));
  return table(
    ["", ...header],
    [
      ["Conformance level", ...sides.map(({ level }) => describeLevel(level))],
      ...shown.map((rule) => counts(span(rule), ({ findingsByRule }) => findingsByRule[rule] ?? 0)),
      counts("All findings", ({ findingsByRule }) =>
        Object.values(findingsByRule).reduce((total, count) => total + count, 0),
      ),
      ...(titles.includes("Now")
        ? [["Token adoption", ...sides.map(({ adoption }) => describeAdoption(adoption))]]
        : []),
      counts("Unjudgeable", ({ unjudgeable }) => unjudgeable),
      digests("Registry digest", ({ registryDigest }) => registryDigest),
      ...(report.delta?.policy ? [digests("Policy digest", ({ policyDigest }) => policyDigest)] : []),
    ],
  );
}

function describeAdoption({ throughTokens, literal }: Adoption): string {
  const total = throughTokens + literal;
  return total === 0
    ? "no governed values"
    : `${Math.floor((throughTokens / total) * 100)}% (${throughTokens} of ${total})`;
}

function sideOf({ verdict, level, findings, unjudgeable, registry, policyDigest, adoption }: Report): SideSummary {
  const findingsByRule: Record<string, number> = {};
  for (const { rule } of findings) findingsByRule[rule] = (findingsByRule[rule] ?? 0) + 1;
  return {
    commit: null,
    verdict,
    level,
    findingsByRule,
    unjudgeable: unjudgeable.length,
    adoption,
    registryDigest: registry.digest,
    policyDigest,
  };
}
