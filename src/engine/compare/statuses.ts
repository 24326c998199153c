import { type Finding, findingOf, type Located, measuresWorse, placeKey, type Status } from "../../model/finding.ts";
import { flawOf } from "../../semantic/rendering.ts";
import { withoutSuperseded } from "../judge/supersede.ts";
import { match } from "./match.ts";
import { containerCount, coverageAt, type Sides } from "./sides.ts";
import { atEditedCauses, hasSpread, pairSighted } from "./sighted.ts";

export interface Statuses {
  /** The head's findings. Only a new or worsened one still blocks. */
  readonly findings: Finding[];
  readonly fixed: Finding[];
  readonly unverified: Finding[];
}

function isFinding(item: Located): item is Finding {
  return "verdict" in item;
}

export function statusesOf(sides: Sides): Statuses {
  const { base, head } = sides;
  const doubts = (side: typeof base): Located[] =>
    side.unjudgeable.flatMap(({ at, reason }) => (at && reason === "doubt" ? [at] : []));
  // The places where a rule did not speak take part, on both sides, so that each keeps its own partner.
  const silent = [...head.dormant, ...doubts(head)];
  const excused = [...head.exceptions, ...head.waived];
  const pairs = match(
    [...base.allFindings, ...base.dormant, ...doubts(base)],
    [...head.allFindings, ...excused, ...silent],
    sides,
  );
  pairSighted(pairs, sides);
  const undecided = new Set(doubts(base));
  const paired = new Set(pairs.values());
  const byPlace = new Map(base.allFindings.map((finding) => [placeKey(finding), finding]));
  const compared = head.allFindings.map((finding): Finding => {
    const partner = pairs.get(finding);
    // What may have excused it is gone.
    const isExposed = partner && undecided.has(partner) && finding.verdict === "VIOLATION";
    const matched = isExposed ? "new" : statusOf(finding, partner, sides);
    const repeated = matched === "existing" ? undefined : byPlace.get(finding.repeats ?? "");
    if (repeated) paired.add(repeated);
    const status = repeated ? "existing" : matched;
    const blocking = finding.blocking && (status ? status !== "existing" : sides.baseline.strict);
    return findingOf(finding, finding.fingerprint, blocking, status);
  });
  const findings = atEditedCauses(compared, sides);
  const silenced = new Set(silent.map((item) => pairs.get(item)));
  const [fixed, unverified]: [Finding[], Finding[]] = [[], []];
  // Only what a reader of the base was shown can be fixed.
  const shown = new Set(base.findings.map(({ fingerprint }) => fingerprint));
  for (const finding of base.allFindings.filter(({ fingerprint }) => shown.has(fingerprint))) {
    if (silenced.has(finding)) unverified.push(finding);
    else if (!paired.has(finding)) (wasLookedFor(finding, sides) ? fixed : unverified).push(finding);
  }
  return { findings: withoutSuperseded(findings, excused, head.policy.rules), fixed, unverified };
}

function statusOf(finding: Finding, partner: Located | undefined, sides: Sides): Status | undefined {
  // The rule itself has compared the sides.
  if (finding.status && !(partner && isFinding(partner) && partner.verdict === "VIOLATION")) return finding.status;
  if (finding.seen && !partner)
    return finding.seen.pages.some((page) => sides.baseline.comparable.has(page)) ? "new" : undefined;
  if (!partner)
    return couldBeJudgedAtBase(finding, sides) || (sides.isOnAddedLine(finding) && !sides.isConverted(finding))
      ? "new"
      : "existing";
  if (!isFinding(partner) || finding.steady) return "existing";
  const isHarder = finding.verdict === "VIOLATION" && partner.verdict !== "VIOLATION" && !partner.steady;
  return isHarder || measuresWorse(finding, partner) || hasSpread(finding, partner, sides) ? "worsened" : "existing";
}

/** A file that was out of scope at base is no exception: what enters scope is new. */
function couldBeJudgedAtBase({ rule, path, anchor }: Finding, sides: Sides): boolean {
  const { base } = sides;
  const state = coverageAt(base, sides.basePath(path))?.state;
  if (state === "skipped") return true;
  if (state === "unsupported" || sides.undecided(base).has(rule)) return false;
  return (state !== "unreadable" && state !== "partial") || containerCount(base, sides.basePath(path), anchor) > 0;
}

/** Whether the head was judged where the finding would be, or that place is gone. */
function wasLookedFor({ rule, path, seen }: Finding, sides: Sides): boolean {
  const { head } = sides;
  if (seen) return !head.analysis.rendering?.pages.some((page) => seen.pages.includes(page.name) && flawOf(page));
  const state = coverageAt(head, sides.headPath(path))?.state;
  if (path !== null && state === undefined) return true;
  return !sides.undecided(head).has(rule) && (state === undefined || state === "read" || state === "unrelated");
}
