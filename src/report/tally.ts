import { groupBy } from "../model/collections.ts";
import type { Finding, Unjudgeable, UnjudgeableReason } from "../model/finding.ts";
import { code, plural } from "../model/message.ts";
import type { Coverage, RenderedSummary, Report, SideSummary, Waiver } from "../model/report.ts";

export interface Counts {
  readonly violation: number;
  readonly "needs-review": number;
  readonly unjudgeable: number;
  readonly waived: number;
  readonly "out-of-scope": number;
}

export function countsOf({ findings, unjudgeable, outOfScope, waivers }: Report): Counts {
  const violation = findings.filter(({ verdict }) => verdict === "VIOLATION").length;
  return {
    violation,
    "needs-review": findings.length - violation,
    unjudgeable: unjudgeable.length,
    waived: waivers.reduce((total, waiver) => total + waiver.findings, 0),
    "out-of-scope": outOfScope.length,
  };
}

const NEAR_EXPIRY_DAYS = 14;

export function isNearExpiry({ daysLeft }: Waiver): boolean {
  return daysLeft !== undefined && daysLeft <= NEAR_EXPIRY_DAYS;
}

export function describeLevel(level: SideSummary["level"]): string {
  if (!level) return "not claimed";
  if (level.verified === level.claimed) return `${level.claimed} verified`;
  return `${level.claimed} claimed, not verified`;
}

export function describeRendering({ pages, browser, viewport, shard, omitted = [] }: RenderedSummary): string {
  const judged = pages.filter(({ state }) => state === "judged").length;
  // A walk has its frame's size.
  const size =
    pages.length > 0 && pages.every(({ walk }) => walk) ? "" : ` at ${viewport.width} by ${viewport.height} px`;
  const themes = groupBy(
    pages.flatMap((page) => page.themes ?? []),
    (theme) => theme,
  );
  const different = pages.filter(({ differs }) => differs?.length).length;
  return [
    `${judged < pages.length ? `${judged} of ` : ""}${plural(pages.length, "page")} judged${browser ? ` in ${code(browser)}` : ""}${size}`,
    ...[...themes].map(([theme, { length }]) => `${length} in ${code(theme)} too`),
    ...(different > 0 ? [`${different} ${different === 1 ? "looks" : "look"} different`] : []),
    ...(omitted.length > 0 ? [`${plural(omitted.length, "story", "stories")} left out`] : []),
    ...(shard ? [`shard ${shard.index} of ${shard.count}`] : []),
  ].join(", ");
}

export const REASON_TITLES: Readonly<Record<UnjudgeableReason, string>> = {
  unreadable: "Files that could not be read in full",
  "not-read": "Files in a language that is not read",
  "not-rendered": "Pages that could not be rendered in full",
  doubt: "Places that depend on something that could not be seen",
  obligation: "Obligations of the level that could not be verified",
  "no-contract": "Rules that need a contract",
  "no-input": "Rules with nothing to examine",
  tier: "Rules that need a running interface",
  judgement: "Rules left to judgement",
  "no-detector": "Rules with no detector",
};

/** Entries that say the same of several rules or places, together. In the order of the reasons above. */
export function groupUnjudgeable(entries: readonly Unjudgeable[]): Unjudgeable[][] {
  const order = Object.keys(REASON_TITLES);
  const groups = groupBy(
    entries,
    ({ reason, violation, cause = violation, at }) => `${reason}\0${cause}\0${reason === "unreadable" ? at?.path : ""}`,
  );
  return [...groups.values()].sort(([a], [b]) => order.indexOf(a?.reason ?? "") - order.indexOf(b?.reason ?? ""));
}

/** The places that a rule could not decide, by cause: the change's own first, then the largest groups. */
export function groupDoubts({ unjudgeable, delta, verdict }: Report): Unjudgeable[][] {
  // A registry's doubts leave the verdict as it is, and are only listed.
  const doubts = verdict === "PASS" ? [] : unjudgeable.filter(isDoubt);
  const causeOf = ({ cause, violation }: Unjudgeable): string => cause ?? violation;
  const fresh = new Set(delta?.becameUnjudgeable.filter(isDoubt).map(causeOf));
  return [...groupBy(doubts, causeOf)]
    .sort(([a, first], [b, second]) => Number(fresh.has(b)) - Number(fresh.has(a)) || second.length - first.length)
    .map(([, group]) => group);
}

export function isDoubt({ reason }: Unjudgeable): boolean {
  return reason === "doubt";
}

/** Findings with one cause, together: those that block first, then the largest groups. */
export function groupByCause(findings: readonly Finding[]): Finding[][] {
  const groups = groupBy(findings, ({ rule, cause, blocking }) => `${rule}\0${cause}\0${blocking}`);
  const weight = ([first]: readonly Finding[]): number =>
    first ? Number(first.blocking) * 100 + Number(first.verdict === "VIOLATION") * 10 + first.severity : 0;
  return [...groups.values()].sort((a, b) => weight(b) - weight(a) || b.length - a.length);
}

/** Files that were not inspected, by reason: those that may hold styles first, then the largest groups. */
export function groupNotInspected(coverage: readonly Coverage[]): [reason: string, files: Coverage[]][] {
  const left = coverage.filter(({ state }) => state === "skipped" || state === "unsupported" || state === "unrelated");
  const groups = groupBy(left, ({ state, reason = "" }) => (state === "unrelated" ? "no styles or tokens" : reason));
  const isUnrelated = ([first]: readonly Coverage[]): number => Number(first?.state === "unrelated");
  return [...groups].sort(([, a], [, b]) => isUnrelated(a) - isUnrelated(b) || b.length - a.length);
}
