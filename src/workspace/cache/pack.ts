import { createHash, randomUUID } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const SEAL_LENGTH = 32;
/** A pack that no run has written for this long belongs to a project, or a Node, that is gone. */
const LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;
const PACK_NAME = /^[\da-f]{32}\.pack(\.[\da-f-]{36})?$/;

/** One file of the cache, which holds bytes by key. Whatever goes wrong with it, it is empty and the run goes on. */
export class Pack {
  readonly #path: string;
  readonly #build: string;

  /** Each `subject` has a file of its own, which only this `build` can read. */
  constructor(folder: string, subject: string, build: string) {
    this.#path = join(folder, `${createHash("sha256").update(subject).digest("hex").slice(0, 32)}.pack`);
    this.#build = build;
  }

  read(): Map<string, Buffer> {
    const entries = new Map<string, Buffer>();
    const body = this.#readBody();
    if (!body) return entries;
    let at = body.indexOf("\n") + 1;
    for (const [key, length] of JSON.parse(body.toString("utf8", 0, at)) as [string, number][]) {
      entries.set(key, body.subarray(at, at + length));
      at += length;
    }
    return entries;
  }

  /** Replaces the file in one step, so that a run beside this one reads the old or the new. */
  write(entries: ReadonlyMap<string, Buffer>): void {
    const index = JSON.stringify([...entries].map(([key, { length }]) => [key, length]));
    const body = Buffer.concat([Buffer.from(`${index}\n`), ...entries.values()]);
    const draft = `${this.#path}.${randomUUID()}`;
    try {
      mkdirSync(dirname(draft), { recursive: true, mode: 0o700 });
      if (!lstatSync(this.#path, { throwIfNoEntry: false })) removeExpired(dirname(draft));
      writeFileSync(draft, Buffer.concat([this.#sealOf(body), body]), { mode: 0o600, flag: "wx" });
      renameSync(draft, this.#path);
    } catch {
      // A full or read-only disk costs the next run some time, and this one nothing. A draft that is left expires.
    }
  }

  #readBody(): Buffer | undefined {
    try {
      const stats = lstatSync(this.#path);
      if (!stats.isFile() || stats.uid !== (process.getuid?.() ?? stats.uid)) return undefined;
      const sealed = readFileSync(this.#path);
      const body = sealed.subarray(SEAL_LENGTH);
      return this.#sealOf(body).equals(sealed.subarray(0, SEAL_LENGTH)) ? body : undefined;
    } catch {
      return undefined;
    }
  }

  /** A damaged pack fails it, and so does another build's. */
  #sealOf(body: Buffer): Buffer {
    return createHash("sha256").update(this.#build).update(body).digest();
  }
}

function removeExpired(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => PACK_NAME.test(each))) {
    const written = lstatSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
    if (written !== undefined && Date.now() - written > LIFETIME_MS) rmSync(join(folder, name), { force: true });
  }
}
