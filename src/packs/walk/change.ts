import { groupBy } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import type { Report } from "../../model/report.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { WalkRemark as Placed, Walk as Reported } from "../../semantic/rendering.ts";
import type { JudgedSides } from "../hooks.ts";

export interface WalkRemark extends Placed {
  /** The keys of the design's components that it is about, or the signatures of the page's where the design has none. */
  readonly parts: readonly string[];
  readonly standIn: string | undefined;
}

/** A walk, with what it takes to follow each component from the base to the head. */
export interface Walk extends Reported {
  readonly remarks: readonly WalkRemark[];
  readonly isAnotherScreen: boolean;
  /** By component, and null for one that is lost. `isCertain`: an id, a text or a name paired the two. */
  readonly counterparts: ReadonlyMap<string, { signature: string; isCertain: boolean } | null>;
  /** What to report of a component if its counterpart, `standIn`, turns out to have replaced the real one. */
  readonly standIns: readonly WalkRemark[];
}

const isLoss = ({ kind }: WalkRemark): boolean => kind.startsWith("missing");

function walksIn(analysis: Analysis | undefined): Map<string, Walk> {
  return new Map(analysis?.rendering?.pages.flatMap(({ name, walk }) => (walk ? [[name, walk as Walk] as const] : [])));
}

function extrasOf({ remarks }: Walk): Set<string> {
  return new Set(remarks.flatMap(({ kind, parts }) => (kind === "extra" ? parts : [])));
}

/** Components whose counterpart the change deleted, and whose place something that was extra has taken. */
function lossesBehindStandIns(now: Walk, before: Walk): WalkRemark[] {
  const [shown, wereExtra] = [extrasOf(now), extrasOf(before)];
  for (const each of now.counterparts.values()) shown.add(each?.signature ?? "");
  return now.standIns.flatMap((remark): WalkRemark[] => {
    const was = before.counterparts.get(remark.parts[0] ?? "");
    if (!was || !wereExtra.has(remark.standIn ?? "") || shown.has(was.signature)) return [];
    return was.isCertain ? [remark] : was.signature.startsWith("icon") ? [{ ...remark, verdict: "NEEDS_REVIEW" }] : [];
  });
}

/** A remark about several components is the base's about any of them, whichever of them comes first now. */
function inTheLightOf(before: Walk, now: Walk): WalkRemark[] {
  const lost = lossesBehindStandIns(now, before);
  const replaced = lost.flatMap(({ parts }) => parts);
  const standing = now.remarks.filter(({ parts }) => parts.length !== 1 || !replaced.includes(parts[0] ?? ""));
  const isSame = (old: WalkRemark, remark: WalkRemark): boolean =>
    (old.kind === remark.kind || (isLoss(old) && isLoss(remark))) &&
    old.subject === remark.subject &&
    remark.parts.some((part) => old.parts.includes(part));
  // To build the middle of what was missing leaves two gaps, and neither is new.
  const heirs = groupBy(
    standing,
    (remark) => (remark.seen.roaming && before.remarks.find((old) => isSame(old, remark))) || remark,
  );
  const known = before.remarks.filter(isLoss);
  const isKnown = (part: string): boolean => known.some(({ parts }) => parts.includes(part));
  const continued = [...heirs].flatMap(([old, [remark = old, ...rest]]): WalkRemark[] => {
    if (!isLoss(old)) return [{ ...remark, anchor: old.anchor }, ...rest];
    const parts = [remark, ...rest].flatMap((each) => each.parts);
    // One more lost component is worse than any loss of the base's that it may be taken for.
    const measure = Math.max(parts.length, ...known.map((each) => (parts.every(isKnown) ? 0 : each.measure + 1)));
    const violation = [remark, ...rest].map((each) => each.violation).join("; and ");
    return [{ ...remark, kind: old.kind, anchor: old.anchor, violation, measure }];
  });
  return [...continued, ...lost];
}

/** What the head's walks found. */
export function remarksIn(head: Analysis, base?: Analysis): WalkRemark[] {
  const earlier = walksIn(base);
  return [...walksIn(head)].flatMap(([name, now]) => {
    const before = earlier.get(name);
    return before ? inTheLightOf(before, now) : now.remarks;
  });
}

/** A finding that is gone because the page has lost the element that it was about is not fixed. */
export function withoutFalseFixes(report: Report, { base, head }: JudgedSides): Report {
  const { delta, findings } = report;
  if (!delta) return report;
  const [earlier, later] = [walksIn(base?.analysis), walksIn(head.analysis)];
  const isUnverified = ({ rule, seen, anchor, subject }: Finding): boolean => {
    const [page = ""] = rule.startsWith("walk:") ? (seen?.pages ?? []) : [];
    const [before, now] = [earlier.get(page), later.get(page)];
    const old = before?.remarks.find((remark) => remark.anchor === anchor && remark.subject === subject);
    if (!now || now.isAnotherScreen) return now !== undefined;
    // A saved baseline does not say which components a finding was about.
    if (!before || !old)
      return findings.some(
        (each) => each.rule.startsWith("walk:missing") && each.status !== "existing" && each.seen?.pages.includes(page),
      );
    const hidden = lossesBehindStandIns(now, before).flatMap(({ parts, standIn = "" }) => [...parts, standIn]);
    const gone = old.parts.filter((part) => hidden.includes(part) || now.counterparts.get(part) === null).length;
    return gone > 0 && (isLoss(old) || gone * 2 >= old.parts.length);
  };
  const [fixed, lost] = [delta.fixed.filter((each) => !isUnverified(each)), delta.fixed.filter(isUnverified)];
  return { ...report, delta: { ...delta, fixed, unverified: [...delta.unverified, ...lost] } };
}
