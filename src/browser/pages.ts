import type { SavedRendering } from "../model/report.ts";

/** How to render, as far as that is for whoever runs the check to say, and never for the checked repository. */
export interface RenderRequest {
  /** The browser's program. */
  readonly browser?: string | undefined;
  /** The base's build of each built folder or URL, in their order. */
  readonly baseBuilds?: readonly string[] | undefined;
  readonly saved?: SavedRendering | undefined;
  /** `index` counts from 1. */
  readonly shard?: { readonly index: number; readonly count: number } | undefined;
  readonly block?: boolean | undefined;
  /** Why no page may be opened. */
  readonly refusal?: string | undefined;
  readonly onPage?: ((done: number) => void) | undefined;
}
