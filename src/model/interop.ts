/** What we share with impeccable, and with the tools that keep baselines of its findings. */

/** The flags or inputs `impeccable` and `detector-baseline`, as they were typed. */
export interface InteropRequest {
  /** `run`, or a file of saved findings. */
  readonly impeccable: string | undefined;
  readonly detectorBaseline: string | undefined;
  /** The checked tree, and the folder that a relative path starts from. Both are absolute. */
  readonly root: string;
  readonly cwd: string;
}

/** One finding of `impeccable detect --json`. */
export interface EngineFinding {
  readonly id: string;
  readonly name: string;
  /** A tree path, once it is placed. A URL, or a file that the tree lacks, stays as it was written. */
  readonly file: string;
  /** 0 when the engine gives none. */
  readonly line: number;
  readonly snippet: string;
  /** The offending value, where the engine names one. */
  readonly value: string | undefined;
}

/** The `detector` of a `design-baseline.json`. */
export interface DetectorSummary {
  readonly mode: "dom" | "source" | "none";
  readonly engine: string;
  readonly total: number;
  readonly byRule: Readonly<Record<string, number>>;
}

export interface RuleCount {
  readonly id: string;
  readonly count: number;
}

/** A run's tells against those of its baseline. */
export interface DetectorChange {
  readonly against: "base" | "baseline";
  readonly state: "compared" | "first-scan" | "modes-differ";
  readonly before: Omit<DetectorSummary, "byRule"> | null;
  readonly appeared: readonly RuleCount[];
  readonly disappeared: readonly RuleCount[];
  /** The baseline says which files or pages it covered, as a hash that cannot be compared with ours. */
  readonly ownTargets: boolean;
}
