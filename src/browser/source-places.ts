import { posix } from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Protocol } from "puppeteer-core";
import type { Origin } from "../model/capture.ts";
import { memoize } from "../model/collections.ts";
import { folderOf, unescaped } from "../tree/paths.ts";

/** A file of the page's own origin. `path` is absent when it comes from a server that is not ours. */
export type Fetch = (url: string) => Promise<{ readonly path?: string; readonly bytes: Uint8Array } | undefined>;

/** Turns a place in a served stylesheet into places in files. */
export class SourcePlaces {
  readonly #fetch: Fetch;

  constructor(fetch: Fetch) {
    this.#fetch = fetch;
  }

  async of(
    sheet: Protocol.CSS.CSSStyleSheetHeader,
    { startLine, startColumn }: Protocol.CSS.SourceRange,
  ): Promise<Origin["places"]> {
    const path = sheet.sourceURL ? await this.#pathOf(sheet.sourceURL) : undefined;
    // A `<style>` element's own lines start where it stands in the page.
    const column = startColumn + (startLine === 0 ? sheet.startColumn : 0) + 1;
    const served = path ? [{ path, line: sheet.startLine + startLine + 1, column }] : [];
    const { sourceMapURL, sourceURL } = sheet;
    const mapUrl =
      sourceMapURL &&
      URL.canParse(sourceMapURL, sourceURL || undefined) &&
      new URL(sourceMapURL, sourceURL || undefined).href;
    const map = mapUrl ? await this.#mapAt(mapUrl) : undefined;
    const original = map && originalPositionFor(map, { line: startLine + 1, column: startColumn });
    if (!original?.source) return served;
    const source = unescaped(original.source.replace(/^[\w-]+:\/\/[^/]*\/|\?.*$/g, ""));
    const from = path ? posix.join(folderOf(path), source) : source;
    return [{ path: from, line: original.line, column: original.column + 1 }, ...served];
  }

  readonly #pathOf = memoize(async (url: string): Promise<string | undefined> => (await this.#fetch(url))?.path);

  readonly #mapAt = memoize(async (url: string): Promise<TraceMap | undefined> => {
    try {
      const bytes = url.startsWith("data:") ? await (await fetch(url)).arrayBuffer() : (await this.#fetch(url))?.bytes;
      const map = bytes && new TraceMap(new TextDecoder().decode(bytes));
      // The mappings are decoded on first use, and may be broken too.
      if (map) originalPositionFor(map, { line: 1, column: 0 });
      return map;
    } catch {
      // Without its map, a finding is placed in the served file or at its element.
      return undefined;
    }
  });
}
