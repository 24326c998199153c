import type { Check, Observation } from "../detectors/detector.ts";
import { messageOf, RunError } from "../model/errors.ts";
import type { Located, Unjudgeable } from "../model/finding.ts";
import { oneLine } from "../model/message.ts";
import type { Rule } from "../model/rule.ts";
import type { BoundRule } from "../policy/binding.ts";
import type { Project } from "../project/project.ts";
import { type Draft, excerptOf, locate, toFix } from "./locate.ts";

export interface Observed {
  readonly drafts: Draft[];
  /** Places where a rule could not decide. */
  readonly doubts: Unjudgeable[];
  readonly dormant: Located[];
}

/** What two rules both see at one place is said once: by a registry's rule, else by a pack's, else by a tell. */
function rankOf({ origin, tell }: Rule): number {
  return origin === "registry" ? 0 : tell ? 2 : 1;
}

/** Runs the rules' detectors. */
export function observe(rules: readonly BoundRule[], project: Project, keepDormant: boolean): Observed {
  const observed: Observed = { drafts: [], doubts: [], dormant: [] };
  const claimed = new Map<string, number>();
  for (const { rule, binding } of rules.toSorted((a, b) => rankOf(a.rule) - rankOf(b.rule))) {
    const rank = rankOf(rule);
    const checks = new Set(project.judged.flatMap(({ path }) => binding?.settingAt(path)?.check ?? []));
    for (const check of checks) {
      for (const observation of runCheck(check, rule.id, project)) {
        const { file, subject, start } = observation;
        const setting = binding?.settingAt(file.path);
        if (setting?.check !== check || (observation.verdict === "DORMANT" && !keepDormant)) continue;
        const place = `${file.path}\0${start}\0${subject}`;
        if ((claimed.get(place) ?? rank) < rank) continue;
        const at = locate(rule.id, observation, subject);
        if (observation.verdict === "DORMANT") {
          observed.dormant.push(at);
          continue;
        }
        const { verdict, violation, remedy, cause = subject, measure, steady, tokens } = observation;
        if (verdict === "UNJUDGEABLE") observed.doubts.push({ rule: rule.id, reason: "doubt", violation, remedy, at });
        else {
          claimed.set(place, rank);
          const authority = {
            class: rule.class,
            severity: setting.severity,
            tier: rule.tier,
            systemBlind: rule.systemBlind,
          };
          observed.drafts.push({
            ...at,
            ...authority,
            verdict,
            violation,
            remedy,
            cause,
            measure,
            steady,
            tokens,
            excerpt: excerptOf(file, at),
            fix: toFix(file, observation.edit),
          });
        }
      }
    }
  }
  return observed;
}

function* runCheck(check: Check, rule: string, project: Project): Generator<Observation> {
  try {
    yield* check.run(project);
  } catch (error) {
    throw new RunError(`the detector for ${rule} failed: ${oneLine(messageOf(error))}`, { cause: error });
  }
}
