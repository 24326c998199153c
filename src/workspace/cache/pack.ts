import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, unlink, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const SEAL_LENGTH = 32;
/** A pack that no run has written for this long belongs to a project, or a Node, that is gone. */
const LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;
const PACK_NAME = /^[\da-f]{32}\.pack$/;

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

  /** Needs no draft that could be left behind: a file that is half written fails its seal. */
  write(entries: ReadonlyMap<string, Buffer>): void {
    const index = JSON.stringify([...entries].map(([key, { length }]) => [key, length]));
    const body = Buffer.concat([Buffer.from(`${index}\n`), ...entries.values()]);
    const folder = dirname(this.#path);
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      if (!lstatSync(this.#path, { throwIfNoEntry: false })) removeExpired(folder);
      rmSync(this.#path, { force: true });
      writeFileSync(this.#path, Buffer.concat([this.#sealOf(body), body]), { mode: 0o600, flag: "wx" });
    } catch {
      // A full or read-only disk costs the next run some time, and this one nothing.
      unlink(this.#path, () => undefined);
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
