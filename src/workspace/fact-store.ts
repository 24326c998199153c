import type { Facts } from "../model/facts.ts";
import { digest } from "../model/fingerprint.ts";
import { Lines } from "../model/lines.ts";
import type { Format } from "../syntax/format.ts";
import { readFacts } from "../syntax/read.ts";
import { decode } from "../tree/text.ts";
import { type Entry, readEach, type Tree } from "../tree/tree.ts";
import { FactCache } from "./cache/fact-cache.ts";
import type { Resources } from "./cache/resources.ts";
import type { Role, SourceFile } from "./workspace.ts";

export interface Content {
  readonly text: string;
  readonly lines: Lines;
  readonly digest: () => string;
}

export interface FactRequest {
  readonly entry: Entry;
  /** How to read it, which may depend on what it turns out to hold. */
  readonly formatFor: (text: string) => Format;
}

export interface ReadFile extends Content {
  readonly format: Format;
  readonly facts: Facts;
}

/** With less to read than this, the cache saves less than it costs to open. */
const WORTH_CACHING = 50_000;

/** Reads each distinct content once, so that the two sides of a change share all that it left alone. */
export class FactStore {
  readonly #contents = new Map<string, Content>();
  readonly #facts = new Map<Content, Map<string, Facts>>();
  readonly #onProgress: ((read: number, total: number) => void) | undefined;
  readonly #resources: Resources;

  constructor(onProgress?: (read: number, total: number) => void, resources: Resources = {}) {
    this.#onProgress = onProgress;
    this.#resources = resources;
  }

  /** In the order asked for. */
  async factsFor(tree: Tree, requests: readonly FactRequest[]): Promise<ReadFile[]> {
    const missing = requests.map(({ entry }) => entry).filter((entry) => !this.#contents.has(keyOf(entry)));
    await readEach(tree, missing, (entry, bytes) => this.#contents.set(keyOf(entry), contentOf(bytes)));
    const wanted = requests.map(({ entry, formatFor }) => {
      const content = this.#contents.get(keyOf(entry)) ?? contentOf(new Uint8Array());
      return { content, format: formatFor(content.text) };
    });
    const size = wanted.reduce((total, { content, format }) => total + (isCostly(format) ? content.text.length : 0), 0);
    const cache = size < WORTH_CACHING ? undefined : this.#resources.cache;
    return wanted.map(({ content, format }, index) => {
      const file = this.read(content, format, isCostly(format) ? cache : undefined);
      this.#onProgress?.(index + 1, wanted.length);
      return file;
    });
  }

  read(content: Content, format: Format, cache?: FactCache): ReadFile {
    const { text, lines, digest } = content;
    const [known, formatKey] = [this.#knownOf(content), JSON.stringify(format)];
    const facts = known.get(formatKey) ?? readThrough(cache, format, text);
    known.set(formatKey, facts);
    return { text, lines, digest, format, facts };
  }

  /** Keeps what was read for the next run. */
  save(): void {
    this.#resources.cache?.save();
  }

  #knownOf(content: Content): Map<string, Facts> {
    const known = this.#facts.get(content) ?? new Map<string, Facts>();
    this.#facts.set(content, known);
    return known;
  }
}

/** Reading a stylesheet or a design is as fast as loading its facts from the cache. */
function isCostly({ reader }: Format): boolean {
  return reader !== "styles" && reader !== "pen" && reader !== "figma";
}

function readThrough(cache: FactCache | undefined, format: Format, text: string): Facts {
  if (!cache) return readFacts(format, text);
  const key = FactCache.keyOf(format, text);
  const cached = cache.get(key);
  if (cached) return cached;
  const facts = readFacts(format, text);
  cache.set(key, facts);
  return facts;
}

/** With the size, since a checkout may have changed the line ends of a blob. */
function keyOf({ id, size }: Entry): string {
  return `${id} ${size}`;
}

export function contentOf(bytes: Uint8Array): Content {
  const [text, sum] = [decode(bytes), digest(bytes)];
  return { text, lines: new Lines(text), digest: () => sum };
}

/** Written out, so that every file has one shape, which spreading does not promise. */
export function placedAt({ text, lines, digest, format, facts }: ReadFile, path: string, role: Role): SourceFile {
  return { path, role, format, text, lines, digest, facts };
}
