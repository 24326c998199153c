import type { Analysis } from "../../../semantic/analysis.ts";
import { designRunOf } from "../design-run.ts";

/** Who may grant or counter-sign a waiver. Ids are compared in lower case. */
export interface Signers {
  readonly members: ReadonlySet<string>;
  /** Critics whom nothing records but the file name that they chose themselves. */
  readonly unanchored: ReadonlySet<string>;
}

export const GITHUB_ID = "github:";

/** The participants that the run's artifacts name, and the config's reviewers. */
export function signersOf(analysis: Analysis, reviewers: readonly string[]): Signers {
  const run = designRunOf(analysis);
  const lower = (ids: readonly (string | undefined)[]): string[] => ids.flatMap((id) => id?.toLowerCase() ?? []);
  const anchored = lower([
    ...run.of("DIRECTION").map(({ author }) => author),
    ...run.of("DESIGN-BRIEF").map((brief) => brief.text("decider")),
    ...run.of("VERDICT").map((verdict) => verdict.text("decided-by")),
    ...run.of("DESIGN-SYSTEM").map((system) => system.text("author")),
    ...reviewers.map((login) => GITHUB_ID + login.replace(/^(github:|@)/i, "")),
  ]);
  const critics = lower(run.of("CRITIQUE").map(({ author }) => author));
  return {
    members: new Set([...anchored, ...critics]),
    unanchored: new Set(critics.filter((id) => !anchored.includes(id))),
  };
}
