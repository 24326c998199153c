import type { Waiver } from "../../../model/report.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { Draft } from "../../draft.ts";
import { rejectionOf, UNREADABLE, type WaiverContext } from "./validity.ts";
import type { WaiverEntry } from "./waiver-file.ts";

export interface Waived {
  readonly open: Draft[];
  readonly waived: Draft[];
  readonly valid: readonly WaiverEntry[];
  /** What became of every entry. */
  readonly waivers: Waiver[];
}

const DAY = 86_400_000;

export function applyWaivers(
  drafts: readonly Draft[],
  entries: readonly WaiverEntry[],
  context: WaiverContext,
  analysis: Analysis,
): Waived {
  const problems = new Map(entries.map((entry) => [entry, rejectionOf(entry, context, analysis)]));
  const valid = entries.filter((entry) => problems.get(entry) === undefined);
  const excuse = new Map(drafts.map((draft) => [draft, valid.find((entry) => reaches(entry, draft.rule, draft.path))]));
  const waivers = entries.map((entry): Waiver => {
    const { paths, identity, ...written } = entry;
    const problem = problems.get(entry);
    const findings = drafts.filter((draft) => excuse.get(draft) === entry).length;
    const holdsFile = analysis.coverage.some(
      ({ path, state }) => state === "unreadable" && reaches(entry, UNREADABLE, path),
    );
    const daysLeft = problem ? undefined : Math.round((Date.parse(entry.expiry) - Date.parse(context.today)) / DAY);
    return {
      ...written,
      problem,
      findings,
      daysLeft,
      state: problem ? "rejected" : findings > 0 || holdsFile ? "applied" : "unused",
    };
  });
  return {
    open: drafts.filter((draft) => !excuse.get(draft)),
    waived: drafts.filter((draft) => excuse.get(draft)),
    valid,
    waivers,
  };
}

/** The one test of whether a scope reaches a piece of work. */
export function reaches(entry: WaiverEntry, rule: string, path: string | null): boolean {
  return entry.rule === rule && path !== null && entry.paths.includes(path);
}
