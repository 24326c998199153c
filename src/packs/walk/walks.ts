import type { Mark } from "../../model/capture.ts";
import type { Span } from "../../model/facts.ts";
import type { Seen } from "../../model/finding.ts";
import type { WalkKind, WalkSummary } from "../../model/walk.ts";
import type { SourceFile } from "../../workspace/workspace.ts";

/** One cause of a difference between a page and its frame, at its source. */
export interface WalkRemark extends Span {
  readonly kind: WalkKind;
  readonly file: SourceFile;
  readonly anchor: string;
  readonly verdict: "VIOLATION" | "NEEDS_REVIEW";
  readonly subject: string;
  readonly cause: string;
  readonly violation: string;
  readonly remedy: string;
  readonly measure: number;
  readonly seen: Seen;
  readonly marks: readonly Mark[];
}

/** A page that was measured against a frame. */
export interface Walk {
  readonly summary: WalkSummary;
  readonly remarks: readonly WalkRemark[];
  /** Why a part of what was asked for could not be walked. */
  readonly gap: string | undefined;
}
