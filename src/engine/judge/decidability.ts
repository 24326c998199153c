import type { Unjudgeable, UnjudgeableReason } from "../../model/finding.ts";
import { code, listOf } from "../../model/message.ts";
import { type InputKind, isInspected } from "../../model/report.ts";
import type { Rule } from "../../model/rule.ts";
import { TIER_NAMES } from "../../model/verdict.ts";
import type { BoundRule, Detector, Missing } from "../../packs/detector.ts";
import type { Hooks } from "../../packs/hooks.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { hasRenderedEvidence } from "./rendered.ts";

/** Stands for every rule in an entry about a file that no rule could look at. */
const NOT_READ = "design-check:not-read";

/** Past this many unreadable files of one kind, each is listed once, and not once for each rule. */
const MOST_LISTED_BY_RULE = 200;

const INPUT_NOUNS: Readonly<Record<InputKind, string>> = {
  artifacts: "PDS artifact",
  tokens: "token document",
  styles: "stylesheet",
  markup: "markup",
  designs: "Pencil file or Figma export",
  records: "design record",
};

function undecided({ id }: Rule, reason: UnjudgeableReason, { violation, remedy }: Missing): Unjudgeable {
  return { rule: id, reason, violation, remedy };
}

/** Why the rule cannot be decided at all on this project, if it cannot. */
export function whyUndecided(
  { rule, binding }: BoundRule,
  analysis: Analysis,
  hooks: readonly Hooks[],
): Unjudgeable | undefined {
  if (binding?.detector.walks) {
    const unpaired = { violation: "no page is paired with a frame", remedy: `name one with ${code("--frame")}` };
    return analysis.rendering?.walks ? undefined : undecided(rule, "no-input", unpaired);
  }
  const isRendered = analysis.rendering && analysis.rendering.walks !== "only";
  const needsBrowser = rule.tier >= "T2" || (binding?.detector.tier ?? "T0") >= "T2";
  if (needsBrowser && !hasRenderedEvidence(analysis) && (binding || rule.origin === "registry")) {
    // A pack's rule has nothing to examine until pages are named.
    return undecided(rule, rule.origin === "pack" && !isRendered ? "no-input" : "tier", {
      violation: `it needs ${TIER_NAMES[rule.tier >= "T2" ? rule.tier : "T2"]} evidence, and ${isRendered ? "no page could be rendered" : "this run read only artifacts and source"}`,
      remedy: `name the pages with ${code("--render")}, or judge it on the running interface`,
    });
  }
  if (rule.enforcedBy === "agent-judgement") {
    return undecided(rule, "judgement", {
      violation: "the registry leaves it to judgement",
      remedy: "judge it in review",
    });
  }
  if (!binding) {
    return undecided(rule, "no-detector", {
      violation: "no detector decides it",
      remedy: `judge it in review, or bind it to a detector with ${code("x-detector")}`,
    });
  }
  const withheld = hooks.map(({ withhold }) => withhold?.(rule, analysis)).find((why) => why !== undefined);
  if (withheld) return withheld;
  if (binding.detector.measures && hasRenderedEvidence(analysis)) return undefined;
  const missing = missingInput(binding.detector, analysis) ?? binding.settingAt("")?.check.missing(analysis);
  return missing && undecided(rule, "no-input", missing);
}

function missingInput({ inputs }: Detector, analysis: Analysis): Missing | undefined {
  // A record may be judged by its absence, so those detectors say for themselves what they need.
  if (inputs.includes("records")) return undefined;
  if (inputs.some((kind) => inspectedKinds(analysis).has(kind))) return undefined;
  const wanted = listOf(
    inputs.map((kind) => INPUT_NOUNS[kind]),
    "or",
  );
  return { violation: `the run was given no ${wanted} to decide it from`, remedy: "include those files in the paths" };
}

const inspectedKinds = query(({ coverage }) => new Set(coverage.filter(isInspected).map(({ kind }) => kind)));

/** No rule that reads a kind of file can pass over one that was read only in part. */
export function unreadFiles(decided: readonly BoundRule[], { coverage }: Analysis): Unjudgeable[] {
  const counts = new Map<InputKind | undefined, number>();
  const flawed = coverage.filter(
    ({ state }) => state === "unsupported" || state === "partial" || state === "unreadable",
  );
  return flawed.flatMap(({ path, state, kind, reason = "", line = 1 }): Unjudgeable[] => {
    const entry = (rule: string, why: UnjudgeableReason, violation: string, remedy: string): Unjudgeable => {
      const at = { rule, path, anchor: "", subject: why, line, column: 1, endLine: line, endColumn: 1 };
      return { rule, reason: why, violation, remedy, at };
    };
    if (state === "unsupported" || state === "partial")
      return [entry(NOT_READ, "not-read", reason, "judge it in review")];
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    const readers = (count > MOST_LISTED_BY_RULE ? [] : decided)
      .filter(({ binding }) => kind && binding?.detector.inputs.includes(kind))
      .map(({ rule }) => rule.id);
    const remedy = `mend the file, or list it under ${code("ignore")} in the config`;
    return (readers.length > 0 ? readers : [NOT_READ]).map((rule) =>
      entry(rule, "unreadable", `it could not be read in full: ${reason}`, remedy),
    );
  });
}
