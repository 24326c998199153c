import type { Located } from "../../model/finding.ts";
import { plural } from "../../model/message.ts";
import type { Coverage } from "../../model/report.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { analysisOf } from "../../semantic/analysis.ts";

const MOST_FINDINGS = 100_000;
/** Of a file past the limit, these many are still shown. */
const SAMPLE = 1000;

/** Counts each file's findings and doubts, so that no file can exhaust the memory with them. */
export class FindingLimit {
  readonly #counts = new Map<string | null, number>();
  readonly #faults = new Map<string, Pick<Coverage, "reason" | "line">>();

  /** Counts one more, and says whether there is room for it. */
  admits(path: string): boolean {
    const count = (this.#counts.get(path) ?? 0) + 1;
    this.#counts.set(path, count);
    if (count === MOST_FINDINGS + 1) this.giveUp(path, `it has more than ${plural(MOST_FINDINGS, "finding")}`, 1);
    return count <= MOST_FINDINGS;
  }

  /** The items, with only the first few of each crowded file. */
  thin<T>(items: readonly T[], placeOf: (item: T) => Located | undefined): T[] {
    const shown = new FindingLimit();
    return items.filter((item) => {
      const path = placeOf(item)?.path;
      return !path || !this.#isCrowded(path) || (shown.admits(path) && (shown.#counts.get(path) ?? 0) <= SAMPLE);
    });
  }

  /** For a file that passed another of the limits on judging. */
  giveUp(path: string, reason: string, line: number): void {
    this.#faults.set(path, { reason, line });
  }

  /** The project with these files unreadable, since what was left out of them cannot be compared. */
  mark(analysis: Analysis): Analysis {
    if (this.#faults.size === 0) return analysis;
    const coverage = analysis.coverage.map((file): Coverage => {
      const fault = this.#faults.get(file.path);
      return fault ? { ...file, state: "unreadable", ...fault } : file;
    });
    return analysisOf({ ...analysis, coverage });
  }

  #isCrowded(path: string): boolean {
    return (this.#counts.get(path) ?? 0) > MOST_FINDINGS;
  }
}
