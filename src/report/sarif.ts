import { unique } from "../model/collections.ts";
import type { Finding } from "../model/finding.ts";
import { asSentence } from "../model/message.ts";
import type { Report } from "../model/report.ts";
import { VERSION } from "../model/version.ts";

/** Code scanning keeps this many results of a run, the most severe first. */
const MOST_RESULTS = 5000;
const LONGEST_DESCRIPTION = 1024;
const BASELINE_STATES = { new: "new", worsened: "updated", existing: "unchanged" } as const;

function levelOf({ verdict, class: kind, severity }: Finding): "error" | "warning" | "note" {
  if (verdict === "NEEDS_REVIEW") return "note";
  return kind !== "slop" && severity >= 3 ? "error" : "warning";
}

function uriOf(path: string): string {
  return path
    .split("/")
    .map((segment) => encodeURIComponent(segment.replace(/\p{Cs}/gu, "\ufffd")))
    .join("/");
}

/** SARIF 2.1.0, with every finding of the head. */
export function renderSarif({ findings, rules: described, unjudgeable, coverage }: Report): string {
  const order = ["error", "warning", "note"];
  const located = findings
    .filter(({ path }) => path !== null)
    .sort((a, b) => order.indexOf(levelOf(a)) - order.indexOf(levelOf(b)));
  const kept = located.slice(0, MOST_RESULTS);
  const ids = unique(kept.map(({ rule }) => rule)).sort();
  const rules = ids.map((id) => {
    const { name = id, text = "" } = described.find((rule) => rule.id === id) ?? {};
    const help = text || asSentence(kept.find(({ rule }) => rule === id)?.remedy ?? id);
    const summary = (help.split("\n\n")[0] ?? help).replaceAll("\n", " ").slice(0, LONGEST_DESCRIPTION);
    return {
      id,
      name: name.slice(0, 255),
      shortDescription: { text: name.slice(0, LONGEST_DESCRIPTION) },
      fullDescription: { text: summary },
      help: { text: help },
    };
  });
  const notifications = [
    ...(kept.length < findings.length
      ? [
          `${findings.length - kept.length} findings are left out: they have no file, or are past code scanning's limit.`,
        ]
      : []),
    ...(unjudgeable.length > 0 ? [`${unjudgeable.length} rules or places were unjudgeable, and are not passes.`] : []),
    ...coverage
      .filter(({ state }) => state === "unreadable")
      .slice(0, 100)
      .map(({ path, line, reason }) => `${path}:${line} could not be read: ${reason}`),
  ];
  const run = {
    tool: { driver: { name: "Design Check", semanticVersion: VERSION, rules } },
    columnKind: "utf16CodeUnits",
    invocations: [
      {
        executionSuccessful: true,
        toolExecutionNotifications: notifications.map((text) => ({ level: "warning", message: { text } })),
      },
    ],
    results: kept.map((finding) => toResult(finding, ids.indexOf(finding.rule))),
  };
  return `${JSON.stringify({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] }, null, 1)}\n`;
}

function toResult(finding: Finding, ruleIndex: number): object {
  const { rule, path, line, column, endLine, endColumn, violation, remedy, fingerprint, status, fix } = finding;
  const artifactLocation = { uri: uriOf(path ?? "") };
  const replacements = fix && [
    {
      deletedRegion: { startLine: fix.line, startColumn: fix.column, endColumn: fix.column + fix.before.length },
      insertedContent: { text: fix.after },
    },
  ];
  return {
    ruleId: rule,
    ruleIndex,
    level: levelOf(finding),
    // In a SARIF message, square brackets make a link and braces a placeholder.
    message: {
      text: `${asSentence(violation)} ${asSentence(remedy)}`.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&"),
    },
    locations: [
      { physicalLocation: { artifactLocation, region: { startLine: line, startColumn: column, endLine, endColumn } } },
    ],
    // The upload step works out `primaryLocationLineHash` itself, and warns of any other value.
    partialFingerprints: { "designCheck/v1": fingerprint },
    baselineState: status && BASELINE_STATES[status],
    fixes: replacements && [{ artifactChanges: [{ artifactLocation, replacements }] }],
  };
}
