import { groupBy } from "../model/collections.ts";
import type { Finding } from "../model/finding.ts";
import { asSentence, code, plural } from "../model/message.ts";
import type { Adoption, Report } from "../model/report.ts";
import { groupByCause } from "./tally.ts";

/** One thing to do, and the findings that it clears. */
export interface Remedy {
  /** A message. */
  readonly what: string;
  readonly findings: readonly Finding[];
}

const MOST_REMEDIES = 5;
/** A finding that would block is worth this many pieces of advice. */
const BLOCKING_WEIGHT = 3;

/** The few edits that would clear the most. No finding is counted twice. */
export function bestRemedies({ findings }: Report): Remedy[] {
  const fixable = findings.filter(({ fix }) => fix);
  const isBulk = groupByCause(fixable).length > 1;
  const byHand = groupByCause(isBulk ? findings.filter(({ fix }) => !fix) : findings)
    // Findings of one cause whose remedies differ take an edit each.
    .flatMap((group) => [...groupBy(group, ({ remedy }) => remedy).values()])
    .map((group) => ({
      what: [group[0]?.violation ?? "", group[0]?.remedy ?? ""].map(asSentence).join(" "),
      findings: group,
    }));
  const bulk = {
    what: `run ${code("design-check --fix")}, which mends those that have one right answer`,
    findings: fixable,
  };
  const weightOf = (remedy: Remedy): number =>
    remedy.findings.reduce((sum, { blocking }) => sum + (blocking ? BLOCKING_WEIGHT : 1), 0);
  return [...(isBulk ? [bulk] : []), ...byHand].sort((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_REMEDIES);
}

export interface FolderDebt extends Adoption {
  readonly folder: string;
  readonly findings: number;
}

const MOST_FOLDERS = 25;

/** By folder, at the greatest depth that keeps the list short. Those with the most to do come first. */
export function debtByFolder({ inventory, findings }: Report): FolderDebt[] {
  const rows = [
    ...(inventory?.folders ?? []).map(({ path, ...adoption }) => ({
      steps: path.split("/"),
      ...adoption,
      findings: 0,
    })),
    ...findings.map(({ path }) => ({
      steps: (path ?? "").split("/").slice(0, -1),
      throughTokens: 0,
      literal: 0,
      findings: 1,
    })),
  ];
  const at = (depth: number): Map<string, typeof rows> =>
    groupBy(rows, ({ steps }) => steps.slice(0, depth).join("/") || ".");
  const groups = [6, 5, 4, 3, 2].map(at).find(({ size }) => size <= MOST_FOLDERS) ?? at(1);
  const folders = [...groups].map(([folder, list]) => {
    const sum = (key: keyof Omit<FolderDebt, "folder">): number => list.reduce((total, row) => total + row[key], 0);
    return { folder, throughTokens: sum("throughTokens"), literal: sum("literal"), findings: sum("findings") };
  });
  return folders.sort((a, b) => b.literal - a.literal || b.findings - a.findings);
}

export function describeAdoption({ throughTokens, literal }: Adoption): string {
  const total = throughTokens + literal;
  return total === 0 ? "none to count" : `${Math.floor((throughTokens / total) * 100)}% (${throughTokens} of ${total})`;
}

/** `trend` compares the tree with that of a week before. */
export function describeTrend({ findings, delta }: Report): string {
  const fresh = findings.filter(({ status }) => status !== "existing").length;
  const [before, after] = [delta?.base, delta?.head].map(
    (side) => side && describeAdoption(side.adoption).split(" (")[0],
  );
  const adoption = before === after ? "" : ` Values that use a token went from ${before} to ${after}.`;
  return `Since a week ago: ${plural(fresh, "finding is", "findings are")} new or worse, and ${delta?.fixed.length ?? 0} fixed.${adoption}`;
}
