import type { KeptCapture, View } from "../model/capture.ts";
import { code, listOf } from "../model/message.ts";
import type { RenderedSummary, SavedRendering } from "../model/report.ts";
import type { Walk } from "../packs/walk/walks.ts";
import type { SourceFile } from "../workspace/workspace.ts";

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

export interface RenderedPage {
  /** The same on both sides of a change. */
  readonly name: string;
  /** Where a finding goes that no source file can be blamed for. */
  readonly file: SourceFile;
  /** Why it could not be measured. It then has no captures. */
  readonly failure?: string | undefined;
  readonly captures: readonly KeptCapture[];
  /** Stylesheets and scripts that it needs and did not get. */
  readonly lacking: readonly string[];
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
  /** Whether frames are walked. With `only`, no page has a plain capture. */
  readonly walks?: "too" | "only" | undefined;
}

/** Why what was measured is not what users see, if it is not. */
export function flawOf({ failure, lacking, walk }: RenderedPage): string | undefined {
  if (failure) return `it could not be rendered: ${failure}`;
  return lacking.length > 0 ? `it was rendered without ${listOf(lacking.map((url) => code(url)))}` : walk?.gap;
}
