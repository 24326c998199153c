import type { Rect } from "./capture.ts";

/** A page that looks different after a change, in one theme. */
export interface PageDifference {
  readonly page: string;
  /** Empty for the page as it opens. */
  readonly theme: string;
  readonly regions: readonly Rect[];
  /** The same part of the page on each side, as PNGs in base 64. Absent once a report holds as many as it should. */
  readonly pictures?: { readonly part: Rect; readonly before: string; readonly after: string } | undefined;
}
