import { groupBy, unique } from "../model/collections.ts";
import type { Unjudgeable } from "../model/finding.ts";
import { plural } from "../model/message.ts";
import { type Delta, type Gate, introduced, type Report } from "../model/report.ts";
import { groupUnjudgeable } from "./tally.ts";

/** The outcome in one line, as a message. */
export interface Headline {
  /** `doubt` passes the gate, and is no clean bill. */
  readonly state: "failed" | "doubt" | "passed";
  readonly text: string;
  /** What would settle the places that the text says could not be checked. */
  readonly remedy?: string | undefined;
}

export function headlineOf(report: Report): Headline {
  const { gate, delta } = report;
  const groups = gapsIn(report);
  const [[first] = [], count] = [groups[0], groups.flat().length];
  const gap = count > 0 ? `${plural(count, delta ? "new place" : "place")} could not be checked` : "";
  const headline = gate && delta ? ofChange(report, gate, delta, gap) : ofTree(report, gap);
  if (!first || !headline.text.endsWith(gap)) return headline;
  const settled = groups.flat().filter(({ remedy }) => remedy === first.remedy).length;
  const which = settled < count ? plural(settled, "of them", "of them") : count > 1 ? "them" : "it";
  return { ...headline, remedy: `To check ${which}, ${first.remedy}` };
}

/** The places, files and pages that could not be checked, by cause, the largest first. With a base: those that the change adds. */
export function gapsIn({ delta, unjudgeable, gate }: Report): Unjudgeable[][] {
  // A file that fails the gate is listed with what blocks.
  const blocked = new Set(gate?.reasons.flatMap(({ kind, path }) => (kind === "unreadable" ? path : [])));
  const isGap = ({ reason, at }: Unjudgeable): boolean =>
    reason === "not-rendered" || (at !== undefined && reason !== "judgement" && !blocked.has(at.path ?? ""));
  return groupUnjudgeable(placesAmong((delta?.becameUnjudgeable ?? unjudgeable).filter(isGap))).sort(
    (a, b) => b.length - a.length,
  );
}

/** A file that cannot be read has an entry for each rule, and is one place. */
export function placesAmong(entries: readonly Unjudgeable[]): Unjudgeable[] {
  const byPlace = groupBy(entries, (entry) => (entry.reason === "unreadable" ? entry.at?.path : entry));
  return [...byPlace.values()].flatMap(([first]) => first ?? []);
}

function ofChange(report: Report, gate: Gate, delta: Delta, gap: string): Headline {
  const blocking = report.findings.filter((finding) => finding.blocking).length;
  if (blocking > 0 || !gate.passed) {
    const isLevel = gate.reasons.some(({ kind }) => kind === "level");
    const why =
      blocking > 0
        ? `${plural(blocking, "finding blocks", "findings block")} this change`
        : isLevel
          ? "this change breaks the claimed level"
          : "this change cannot be judged";
    return { state: "failed", text: gap && blocking > 0 ? `${why}, and ${gap}` : why };
  }
  if (!delta.inScope) return { state: "passed", text: "this change touches no styles, markup or tokens" };
  const fresh = introduced(report).length;
  const tokens = unique(delta.tokens.map(({ name }) => name)).length;
  const unread = delta.files.filter(({ state }) => state === "unsupported" || state === "partial").length;
  const standing = report.verdict === "PASS" ? 0 : gapsIn({ ...report, delta: null }).flat().length;
  const parts = [
    fresh > 0 ? `nothing blocks, ${plural(fresh, "finding")} to look at` : "no new findings",
    delta.fixed.length > 0 && `${delta.fixed.length} fixed`,
    tokens > 0 && `${plural(tokens, "token")} changed`,
    delta.policy && "the settings are edited",
    !gap && unread > 0 && `${plural(unread, "changed file")} not fully read`,
    gap ? `but ${gap}` : standing > 0 && `${plural(standing, "older place")} still could not be checked`,
  ];
  return { state: gap || unread > 0 ? "doubt" : "passed", text: parts.filter(Boolean).join(", ") };
}

function ofTree(report: Report, gap: string): Headline {
  const { verdict, findings, registry, unjudgeable } = report;
  if (registry.refused) return { state: "failed", text: "refused" };
  if (verdict === "PASS")
    return {
      state: "passed",
      text: `no findings${unjudgeable.length > 0 ? `, with ${unjudgeable.length} left for a person to check` : ""}`,
    };
  const blocking = findings.filter((finding) => finding.blocking).length;
  if (findings.length === 0) return { state: "doubt", text: gap || "not everything could be checked" };
  const which = blocking === findings.length ? " that" : `, of which ${blocking || "none"}`;
  const found = `${plural(findings.length, "finding")}${which} would block a pull request`;
  return { state: blocking > 0 ? "failed" : "doubt", text: gap ? `${found}, and ${gap}` : found };
}
