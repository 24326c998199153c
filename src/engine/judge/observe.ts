import { messageOf, RunError } from "../../model/errors.ts";
import { type Located, placeKey, type Unjudgeable } from "../../model/finding.ts";
import { oneLine } from "../../model/message.ts";
import type { BoundRule, Check, Observation, Remark, Setting } from "../../packs/detector.ts";
import { type Draft, excerptOf, locate, toFix } from "../../packs/draft.ts";
import type { ChangeContext } from "../../packs/hooks.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { isInUnreadModuleRule, isInUnusedComponent, isInUnusedRule } from "../../semantic/elements/unrendered.ts";
import { isInUnchosenVariant } from "../../semantic/elements/variants.ts";
import { FindingLimit } from "./finding-limit.ts";
import { type SeenRemark, sightingsOf } from "./sightings.ts";

export interface Observed {
  readonly drafts: Draft[];
  /** Places where a rule could not decide. */
  readonly doubts: Unjudgeable[];
  readonly dormant: Located[];
  /** With any file that has too many findings unreadable. */
  readonly analysis: Analysis;
}

/** Runs the rules' detectors. */
export function observe(rules: readonly BoundRule[], analysis: Analysis, change: ChangeContext | undefined): Observed {
  const observed: Observed = { drafts: [], doubts: [], dormant: [], analysis };
  const limit = new FindingLimit();
  for (const bound of rules) {
    const { rule, binding } = bound;
    for (const observation of observationsOf(bound, analysis, change?.base)) {
      const { file, subject, start } = observation;
      const setting = binding?.settingAt(file.path);
      if (!setting || (!change && isLeftOutOfAudit(observation, bound, setting, analysis))) continue;
      if (observation.verdict === "PAST_LIMIT") {
        limit.giveUp(file.path, subject, file.lines.position(start).line);
        continue;
      }
      if (observation.verdict !== "DORMANT" && !limit.admits(file.path)) continue;
      const at = locate(rule.id, observation, subject);
      if (observation.verdict === "DORMANT") {
        observed.dormant.push(at);
        continue;
      }
      const { verdict, violation, remedy, cause = subject, measure, steady, tokens, seen, marks, status } = observation;
      if (verdict === "UNJUDGEABLE") {
        observed.doubts.push({ rule: rule.id, reason: "doubt", violation, remedy, cause: observation.cause, at });
        continue;
      }
      // Written out, since spreading an object and adding to it is many times slower.
      observed.drafts.push({
        rule: rule.id,
        path: at.path,
        anchor: at.anchor,
        subject,
        line: at.line,
        column: at.column,
        endLine: at.endLine,
        endColumn: at.endColumn,
        class: rule.class,
        severity: setting.severity,
        raised: setting.raised,
        status,
        tier: marks && rule.tier < "T2" ? "T2" : rule.tier,
        systemBlind: rule.systemBlind,
        verdict,
        violation,
        remedy,
        cause,
        measure,
        slack: observation.slack,
        repeats: observation.repeats && placeKey(locate(rule.id, observation.repeats, observation.repeats.subject)),
        steady,
        tokens,
        seen,
        marks,
        excerpt: file.text === "" ? undefined : excerptOf(file, at),
        fix: toFix(file, observation.edit),
      });
    }
  }
  return {
    drafts: limit.thin(observed.drafts, (draft) => draft),
    doubts: limit.thin(observed.doubts, ({ at }) => at),
    dormant: observed.dormant,
    analysis: limit.mark(analysis),
  };
}

/**
 * A weak guess, or a fault in code that nothing uses, is worth a look while its line is being written, and is noise in a
 * list of old debt. A registry's rule, and one that a team raised, leave nothing out.
 */
function isLeftOutOfAudit(
  observation: Observation,
  { rule, binding }: BoundRule,
  setting: Setting,
  analysis: Analysis,
): boolean {
  if (observation.verdict === "DORMANT") return true;
  const isAdvice = observation.verdict === "NEEDS_REVIEW" || (observation.verdict === "VIOLATION" && !setting.blocks);
  if (!(isAdvice || observation.verdict === "VIOLATION") || setting.raised || rule.origin !== "pack") return false;
  const { file, start, isWeak } = observation as Remark;
  // A comment that excuses it in a change must not go stale in an audit.
  if (file.facts.directives?.some(({ rules }) => rules.includes(rule.id))) return false;
  if (isAdvice && isWeak) return true;
  if (!binding?.detector.needsUse) return false;
  if (isInUnchosenVariant(analysis, file, start)) return true;
  return (
    isInUnusedComponent(analysis, file, start) ||
    (isAdvice ? isInUnusedRule : isInUnreadModuleRule)(analysis, file, start)
  );
}

type Said = Observation & Partial<Pick<SeenRemark, "seen" | "marks">> & { readonly status?: "new" };

/** From the source, then from the browser. What both see at one place is the source's, unless that was unsure. */
function* observationsOf(
  { rule, binding }: BoundRule,
  analysis: Analysis,
  base: Analysis | undefined,
): Generator<Said> {
  if (!binding) return;
  try {
    const sighted = binding.detector.measures ? sightingsOf(analysis, rule.id) : [];
    const unsaid = new Set(sighted);
    const placeOf = ({ file, start }: Observation): string => `${file.path}\0${start}`;
    const byPlace = new Map(sighted.map((remark) => [placeOf(remark), remark]));
    const said = new Set<string>();
    for (const found of fromSource(binding, analysis, base)) {
      // One place is one thing to mend, though a constant's classes are judged on each element that uses them.
      const key = `${placeOf(found)}\0${found.subject}\0${found.verdict}`;
      if (said.size === said.add(key).size) continue;
      const observation = base ? revised(found, base) : found;
      const twin = sighted.length > 0 ? byPlace.get(placeOf(observation)) : undefined;
      if (!twin) yield observation;
      else if (observation.verdict === "VIOLATION") {
        unsaid.delete(twin);
        yield { ...observation, marks: twin.marks };
      }
    }
    yield* unsaid;
  } catch (error) {
    throw new RunError(`the detector for ${rule.id} failed: ${oneLine(messageOf(error))}`, { cause: error });
  }
}

/** Each file is judged with its own options. An index is judged once for each set of options that some file has. */
function* fromSource(
  { detector, settingAt }: NonNullable<BoundRule["binding"]>,
  wholeHead: Analysis,
  wholeBase: Analysis | undefined,
): Generator<Observation> {
  const viewOf = (whole: Analysis): Analysis => (detector.isLocal && whole.narrowed) || whole;
  const [analysis, base] = [viewOf(wholeHead), wholeBase && viewOf(wholeBase)];
  const checks = new Set<Check | undefined>();
  for (const file of analysis.judged) {
    const check = settingAt(file.path)?.check;
    checks.add(check);
    if (check && analysis.reach?.files.has(file.path) !== false) yield* check.judge(file, analysis);
  }
  // A walked page need not be among the judged files.
  for (const { walk } of detector.walks ? (analysis.rendering?.pages ?? []) : [])
    for (const { file } of walk?.remarks ?? []) checks.add(settingAt(file.path)?.check);
  for (const check of checks) {
    for (const observation of check?.run(analysis, base) ?? [])
      if (settingAt(observation.file.path)?.check === check) yield observation;
  }
}

function revised(observation: Observation, base: Analysis): Said {
  const remark = observation.verdict === "PAST_LIMIT" ? undefined : observation.against?.(base);
  if (!remark) return observation;
  return remark.verdict === "VIOLATION" && observation.verdict !== "VIOLATION" ? { ...remark, status: "new" } : remark;
}
