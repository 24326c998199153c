import { createHash, randomUUID } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Facts } from "../../model/facts.ts";
import { digest } from "../../model/fingerprint.ts";
import type { Job } from "./threads.ts";

const SEAL_LENGTH = 32;
/** A pack that no run has written for this long belongs to a project that is gone. */
const LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;
const PACK_NAME = /^[\da-f]{32}\.facts(\.[\da-f-]{36})?$/;

/**
 * Facts by the hash of their format and text, in one file for each project, since opening thousands of small files
 * costs more than reading them. Whatever goes wrong with it, the run reads the files instead.
 */
export class FactCache {
  readonly #path: string;
  readonly #build: string;
  #stored: Map<string, Uint8Array> | undefined;
  readonly #used = new Map<string, Uint8Array>();
  #hasNews = false;

  constructor(folder: string, root: string, build: string) {
    this.#path = join(folder, `${digest(root, 32)}.facts`);
    this.#build = build;
  }

  static keyOf({ format, text }: Job): string {
    return createHash("sha256").update(JSON.stringify(format)).update(text).digest("base64");
  }

  get(key: string): Facts | undefined {
    this.#stored ??= this.#load();
    const bytes = this.#stored.get(key);
    if (bytes) this.#used.set(key, bytes);
    return bytes && (deserialize(bytes) as Facts);
  }

  set(key: string, facts: Facts): void {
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
    const body = serialize(kept);
    const draft = `${this.#path}.${randomUUID()}`;
    try {
      mkdirSync(dirname(draft), { recursive: true, mode: 0o700 });
      if (!this.#stored?.size) removeExpired(dirname(draft));
      writeFileSync(draft, Buffer.concat([this.#sealOf(body), body]), { mode: 0o600, flag: "wx" });
      renameSync(draft, this.#path);
    } catch {
      // A full or read-only disk costs the next run some time, and this one nothing. A draft that is left expires.
    }
    this.#hasNews = false;
  }

  #load(): Map<string, Uint8Array> {
    try {
      const stats = lstatSync(this.#path);
      if (!stats.isFile() || stats.uid !== (process.getuid?.() ?? stats.uid)) return new Map();
      const pack = readFileSync(this.#path);
      const body = pack.subarray(SEAL_LENGTH);
      return this.#sealOf(body).equals(pack.subarray(0, SEAL_LENGTH)) ? deserialize(body) : new Map();
    } catch {
      return new Map();
    }
  }

  /** A damaged pack fails it, and so does another build's. */
  #sealOf(body: Uint8Array): Buffer {
    return createHash("sha256").update(this.#build).update(body).digest();
  }
}

function removeExpired(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => PACK_NAME.test(each))) {
    const written = lstatSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
    if (written !== undefined && Date.now() - written > LIFETIME_MS) rmSync(join(folder, name), { force: true });
  }
}
