import type { JsonObject, Problem, Span } from "./facts.ts";

/** The frontmatter of a PDS artifact, or of a file that meant to be one. */
export interface Artifact {
  /** Every scalar is a string. */
  readonly fields: JsonObject;
  /** By key, and by `key/index` for the items of a block list. */
  readonly spans: Readonly<Record<string, Span>>;
  readonly bodyStart: number;
  /** Why it is outside the canonical subset. It then has no fields. */
  readonly problem?: Problem;
}
