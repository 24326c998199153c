import { memoizeWeakly } from "../model/collections.ts";
import type { Facts } from "../model/facts.ts";
import { digest } from "../model/fingerprint.ts";
import { Lines } from "../model/lines.ts";
import type { Format } from "../syntax/format.ts";
import { readFacts } from "../syntax/read.ts";
import { decode, encode } from "../tree/text.ts";
import { type Entry, readEach, type Tree } from "../tree/tree.ts";
import { FactCache } from "./cache/fact-cache.ts";
import type { Resources } from "./cache/resources.ts";
import { type Job, readAll } from "./cache/threads.ts";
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

interface Task extends Job {
  readonly known: Map<string, Facts>;
  readonly formatKey: string;
  readonly cacheKey: string | undefined;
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
    await this.#readCostly(wanted);
    const files = wanted.map(({ content, format }) => this.read(content, format));
    this.#onProgress?.(requests.length, requests.length);
    return files;
  }

  read(content: Content, format: Format): ReadFile {
    const { text, lines, digest } = content;
    const [known, formatKey] = [this.#knownOf(content), keyOfFormat(format)];
    const facts = known.get(formatKey) ?? readFacts(format, text);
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

  /** Stylesheets and designs are left out: reading one is as fast as copying its facts from a worker or from the cache. */
  async #readCostly(wanted: readonly { content: Content; format: Format }[]): Promise<void> {
    const costly = wanted.filter(({ format }) => !/^(styles|pen)$/.test(format.reader));
    const size = costly.reduce((total, { content }) => total + content.text.length, 0);
    const cache = size < WORTH_CACHING ? undefined : this.#resources.cache;
    const tasks: Task[] = [];
    for (const { content, format } of costly) {
      const [known, formatKey, text] = [this.#knownOf(content), keyOfFormat(format), content.text];
      if (known.has(formatKey)) continue;
      const cacheKey = cache && FactCache.keyOf({ format, text });
      const cached = cacheKey && cache?.get(cacheKey);
      if (cached) known.set(formatKey, cached);
      else tasks.push({ format, text, known, formatKey, cacheKey });
    }
    let read = costly.length - tasks.length;
    await readAll(tasks, this.#resources.threads, ({ known, formatKey, cacheKey }, facts) => {
      known.set(formatKey, facts);
      if (cacheKey) cache?.set(cacheKey, facts);
      read += 1;
      this.#onProgress?.(read, wanted.length);
    });
  }
}

const keyOfFormat = memoizeWeakly((format: Format): string => JSON.stringify(format));

/** With the size, since a checkout may have changed the line ends of a blob. */
function keyOf({ id, size }: Entry): string {
  return `${id} ${size}`;
}

export function contentOf(bytes: Uint8Array): Content {
  const decoded = decode(bytes);
  return { text: decoded.text, lines: new Lines(decoded.text), digest: () => digest(encode(decoded)) };
}

/** Written out, so that every file has one shape, which spreading does not promise. */
export function placedAt({ text, lines, digest, format, facts }: ReadFile, path: string, role: Role): SourceFile {
  return { path, role, format, text, lines, digest, facts };
}
