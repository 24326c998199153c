import type { Format } from "../formats/format.ts";
import { readFacts } from "../formats/read.ts";
import type { Facts } from "../model/facts.ts";
import { digest } from "../model/fingerprint.ts";
import { Lines } from "../model/lines.ts";
import { decode, encode } from "../tree/text.ts";
import { type Entry, readEach, type Tree } from "../tree/tree.ts";
import { loadColorMath, needsColorMath } from "../values/derived-color.ts";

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

/** Reads each distinct content once, so that the two sides of a change share all that it left alone. */
export class FactStore {
  readonly #contents = new Map<string, Content>();
  readonly #facts = new Map<Content, Map<string, Facts>>();
  readonly #onProgress: ((read: number, total: number) => void) | undefined;

  constructor(onProgress?: (read: number, total: number) => void) {
    this.#onProgress = onProgress;
  }

  /** In the order asked for. */
  async factsFor(tree: Tree, requests: readonly FactRequest[]): Promise<ReadFile[]> {
    const missing = requests.map(({ entry }) => entry).filter((entry) => !this.#contents.has(keyOf(entry)));
    for await (const [entry, bytes] of readEach(tree, missing)) this.#contents.set(keyOf(entry), contentOf(bytes));
    const files: ReadFile[] = [];
    for (const { entry, formatFor } of requests) {
      const content = this.#contents.get(keyOf(entry)) ?? contentOf(new Uint8Array());
      files.push(await this.read(content, formatFor(content.text)));
      this.#onProgress?.(files.length, requests.length);
    }
    return files;
  }

  async read(content: Content, format: Format): Promise<ReadFile> {
    const byFormat = this.#facts.get(content) ?? new Map<string, Facts>();
    const key = JSON.stringify(format);
    const facts = byFormat.get(key) ?? (await readFacts(format, content.text));
    if (!byFormat.has(key) && (facts.blocks.length > 0 || facts.tokens) && needsColorMath(content.text))
      await loadColorMath();
    this.#facts.set(content, byFormat.set(key, facts));
    return { ...content, format, facts };
  }
}

/** With the size, since a checkout may have changed the line ends of a blob. */
function keyOf({ id, size }: Entry): string {
  return `${id} ${size}`;
}

export function contentOf(bytes: Uint8Array): Content {
  const decoded = decode(bytes);
  return { text: decoded.text, lines: new Lines(decoded.text), digest: () => digest(encode(decoded)) };
}
