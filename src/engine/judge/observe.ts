import { messageOf, RunError } from "../../model/errors.ts";
import type { Located, Unjudgeable } from "../../model/finding.ts";
import { oneLine } from "../../model/message.ts";
import type { Rule } from "../../model/rule.ts";
import type { Check, Observation } from "../../packs/detector.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { BoundRule } from "../policy/binding.ts";
import { Crowding } from "./crowding.ts";
import { type Draft, excerptOf, locate, toFix } from "./locate.ts";
import { type SeenRemark, sightingsOf } from "./sightings.ts";

export interface Observed {
  readonly drafts: Draft[];
  /** Places where a rule could not decide. */
  readonly doubts: Unjudgeable[];
  readonly dormant: Located[];
  /** With any file that has too many findings unreadable. */
  readonly analysis: Analysis;
}

/** What two rules both see at one place is said once: by a registry's rule, else by a pack's, else by a tell. */
function rankOf({ origin, tell }: Rule): number {
  return origin === "registry" ? 0 : tell ? 2 : 1;
}

/** Runs the rules' detectors. */
export function observe(rules: readonly BoundRule[], analysis: Analysis, keepDormant: boolean): Observed {
  const observed: Observed = { drafts: [], doubts: [], dormant: [], analysis };
  const crowding = new Crowding();
  const claimed = new Map<string, number>();
  for (const bound of rules.toSorted((a, b) => rankOf(a.rule) - rankOf(b.rule))) {
    const { rule, binding } = bound;
    const rank = rankOf(rule);
    for (const observation of observationsOf(bound, analysis)) {
      const { file, subject, start } = observation;
      const setting = binding?.settingAt(file.path);
      if (!setting || (observation.verdict === "DORMANT" && !keepDormant)) continue;
      if (observation.verdict === "PAST_LIMIT") {
        crowding.giveUp(file.path, subject, file.lines.position(start).line);
        continue;
      }
      const place = `${file.path}\0${start}\0${subject}`;
      if ((claimed.get(place) ?? rank) < rank) continue;
      if (observation.verdict !== "DORMANT" && !crowding.admits(file.path)) continue;
      const at = locate(rule.id, observation, subject);
      if (observation.verdict === "DORMANT") {
        observed.dormant.push(at);
        continue;
      }
      const { verdict, violation, remedy, cause = subject, measure, steady, tokens, seen, marks } = observation;
      if (verdict === "UNJUDGEABLE") {
        observed.doubts.push({ rule: rule.id, reason: "doubt", violation, remedy, at });
        continue;
      }
      claimed.set(place, rank);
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
        tier: marks && rule.tier < "T2" ? "T2" : rule.tier,
        systemBlind: rule.systemBlind,
        verdict,
        violation,
        remedy,
        cause,
        measure,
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
    drafts: crowding.thin(observed.drafts, (draft) => draft),
    doubts: crowding.thin(observed.doubts, ({ at }) => at),
    dormant: observed.dormant,
    analysis: crowding.mark(analysis),
  };
}

/** From the source, then from the browser. What both see at one place is the source's, unless that was unsure. */
function* observationsOf(
  { rule, binding }: BoundRule,
  analysis: Analysis,
): Generator<Observation & Partial<Pick<SeenRemark, "seen" | "marks">>> {
  const checkAt = (path: string): Check | undefined => binding?.settingAt(path)?.check;
  try {
    const sighted = binding?.detector.measures ? sightingsOf(rule.id, analysis) : [];
    const unsaid = new Set(sighted);
    const placeOf = ({ file, start }: Observation): string => `${file.path}\0${start}`;
    const byPlace = new Map(sighted.map((remark) => [placeOf(remark), remark]));
    const checks = new Set<Check | undefined>();
    for (const { path } of binding?.everywhere ? analysis.judged.slice(0, 1) : analysis.judged)
      checks.add(checkAt(path));
    for (const { walk } of binding?.detector.walks ? (analysis.rendering?.pages ?? []) : [])
      for (const { file } of walk?.remarks ?? []) checks.add(checkAt(file.path));
    for (const check of checks) {
      for (const observation of check?.run(analysis) ?? []) {
        if (checkAt(observation.file.path) !== check) continue;
        const twin = sighted.length > 0 ? byPlace.get(placeOf(observation)) : undefined;
        if (!twin) yield observation;
        else if (observation.verdict === "VIOLATION") {
          unsaid.delete(twin);
          yield { ...observation, marks: twin.marks };
        }
      }
    }
    yield* unsaid;
  } catch (error) {
    throw new RunError(`the detector for ${rule.id} failed: ${oneLine(messageOf(error))}`, { cause: error });
  }
}
