import type { KeptCapture, Mark, View } from "../model/capture.ts";
import type { Span } from "../model/facts.ts";
import type { Seen } from "../model/finding.ts";
import { code, listOf } from "../model/message.ts";
import type { PageDifference } from "../model/page-difference.ts";
import type { RenderedSummary } from "../model/report.ts";
import type { WalkKind, WalkSummary } from "../model/walk.ts";
import type { SourceFile } from "../workspace/workspace.ts";

export interface RenderedPage {
  /** The same on both sides of a change. */
  readonly name: string;
  /** Where a finding goes that no source file can be blamed for. */
  readonly file: SourceFile;
  /** Why it could not be measured. It then has no captures. */
  readonly failure?: string | undefined;
  readonly remedy?: string | undefined;
  /** The file, folder or URL that it is a page of. */
  readonly site?: string | undefined;
  readonly captures: readonly KeptCapture[];
  /** Stylesheets and scripts that it needs and did not get. */
  readonly lacking: readonly string[];
  /** Other origins' stylesheets that it did not get, and that may style some of it. */
  readonly unread?: readonly string[] | undefined;
  /** The first error that its scripts threw, unless what it was kept from may explain that. */
  readonly error?: string | undefined;
  readonly differences?: readonly PageDifference[] | undefined;
  /** Origins that it was kept from. */
  readonly refused: readonly string[];
  /** Set when it was measured against a frame. It is then named after both, and has no captures. */
  readonly walk?: Walk | undefined;
}

/** What a browser made of one side of a change. */
export interface Rendering {
  readonly browser: string | null;
  readonly view: View;
  readonly pages: readonly RenderedPage[];
  readonly shard?: RenderedSummary["shard"] | undefined;
  /** The head's pages, of every shard, that this side has rendered or is known to lack. */
  readonly covers: ReadonlySet<string>;
  /** Stories that their own tags or parameters leave out. */
  readonly omitted?: readonly string[] | undefined;
  /** Whether frames are walked. With `only`, no page has a plain capture. */
  readonly walks?: "too" | "only" | undefined;
}

/** Why the page was not seen in full, if it was not. */
export function flawOf({ failure, lacking, unread = [], error, walk }: RenderedPage): string | undefined {
  if (failure) return `it could not be rendered: ${failure}`;
  const missed = [...lacking, ...unread].map((url) => code(url));
  if (missed.length > 0) return `it was rendered without ${listOf(missed)}`;
  return error === undefined ? walk?.gap : `its script threw ${code(error)}`;
}

/** Whether what was measured is what users see, although there may be more. Only that can block, or be compared. */
export function isFaithful({ failure, lacking, walk }: RenderedPage): boolean {
  return !failure && lacking.length === 0 && !walk?.gap;
}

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
