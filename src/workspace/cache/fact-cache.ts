import { createHash } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import type { Facts } from "../../model/facts.ts";
import type { Format } from "../../syntax/format.ts";
import { TOO_SLOW } from "../../syntax/script/deadline.ts";
import type { Pack } from "./pack.ts";

/** Facts by the hash of their format and text. A project has one pack, since thousands of files are slow to open. */
export class FactCache {
  readonly #pack: Pack;
  #stored: ReadonlyMap<string, Buffer> | undefined;
  readonly #used = new Map<string, Buffer>();
  #hasNews = false;

  constructor(pack: Pack) {
    this.#pack = pack;
  }

  static keyOf(format: Format, text: string): string {
    return createHash("sha256").update(JSON.stringify(format)).update(text).digest("base64");
  }

  get(key: string): Facts | undefined {
    this.#stored ??= this.#pack.read();
    const bytes = this.#stored.get(key);
    if (bytes) this.#used.set(key, bytes);
    return bytes && (deserialize(bytes) as Facts);
  }

  set(key: string, facts: Facts): void {
    if (facts.problems.some(({ reason }) => reason.endsWith(TOO_SLOW))) return;
    this.#used.set(key, serialize(facts));
    this.#hasNews = true;
  }

  /** Keeps what this run used, and as much again of what it did not, for the sake of other branches. */
  save(): void {
    if (!this.#hasNews) return;
    const kept = new Map(this.#used);
    let room = [...kept.values()].reduce((total, { length }) => total + length, 0);
    for (const [key, bytes] of this.#stored ?? []) {
      if (kept.has(key) || bytes.length > room) continue;
      kept.set(key, bytes);
      room -= bytes.length;
    }
    this.#pack.write(kept);
    this.#hasNews = false;
  }
}
