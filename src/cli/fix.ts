import { closeSync, constants, existsSync, fstatSync, ftruncateSync, openSync, readFileSync, writeSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { groupBy } from "../model/collections.ts";
import { messageOf } from "../model/errors.ts";
import type { Finding, Fix } from "../model/finding.ts";
import { applyEdits } from "../model/fixes.ts";
import { placeOnDisk } from "../tree/disk.ts";
import { decode, encodeLike } from "../tree/text.ts";
import type { Entry, Tree } from "../tree/tree.ts";

export interface Fixed {
  readonly edits: number;
  readonly files: number;
  readonly leftAlone: readonly { readonly path: string; readonly reason: string }[];
  /** Whether the system refused a write. */
  readonly failed: boolean;
}

/** Why a file must not be written, although it could be. */
class Unsafe extends Error {}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Takes the place of writing a file, in a dry run. */
export type Preview = (path: string, original: Buffer, fixed: Buffer) => void;

/** Applies the findings' edits to the files of `judged`. Each is fixed whole or left as it was, whatever befalls another. */
export async function applyFixes(
  root: string,
  judged: Tree,
  findings: readonly Finding[],
  preview?: Preview,
): Promise<Fixed> {
  const fixed = { edits: 0, files: 0, leftAlone: [] as Fixed["leftAlone"][number][], failed: false };
  const byPath = groupBy(
    findings.filter(({ fix }) => fix),
    ({ path }) => path ?? "",
  );
  await uninterrupted(() => {
    for (const [path, own] of byPath) {
      const fixes = own.flatMap(({ fix }) => fix ?? []);
      try {
        const edits = fixFile(root, judged.entries.get(path), fixes, preview);
        fixed.edits += edits;
        if (edits > 0) fixed.files += 1;
      } catch (error) {
        fixed.leftAlone.push({ path, reason: messageOf(error) });
        fixed.failed ||= !(error instanceof Unsafe);
      }
    }
  });
  return fixed;
}

/** Writes in place, which keeps the owner, the mode and hard links, and needs no second file. */
function fixFile(root: string, entry: Entry | undefined, fixes: readonly Fix[], preview: Preview | undefined): number {
  if (entry?.modified === undefined) {
    const isEdited = entry && existsSync(placeOnDisk(root, entry.path));
    throw new Unsafe(isEdited ? "it has changes that are not staged" : "it is not in this checkout");
  }
  const access = preview ? constants.O_RDONLY : constants.O_RDWR;
  const file = openSync(placeOnDisk(root, entry.path), access | constants.O_NOFOLLOW);
  try {
    const original = readFileSync(file);
    const { text, applied } = applyEdits(decode(original), fixes);
    const bytes = encodeLike(original, text);
    const { size, mtimeMs } = fstatSync(file);
    if (size !== entry.size || mtimeMs !== entry.modified) throw new Unsafe("it changed after it was read");
    if (!bytes) throw new Unsafe("it cannot be written back byte for byte in its encoding");
    if (applied === 0) return 0;
    if (preview) preview(entry.path, original, bytes);
    else overwrite(file, original, bytes);
    return applied;
  } finally {
    closeSync(file);
  }
}

function overwrite(file: number, original: Buffer, bytes: Buffer): void {
  let written = 0;
  try {
    while (written < bytes.length) written += writeSync(file, bytes, written, bytes.length - written, written);
    ftruncateSync(file, bytes.length);
  } catch (error) {
    // The old bytes go back into room that the file already has, so a full disk does not stop this.
    ftruncateSync(file, original.length);
    writeSync(file, original, 0, Math.min(written, original.length), 0);
    throw error;
  }
}

/** A signal that comes during `work` ends the process after it. */
async function uninterrupted(work: () => void): Promise<void> {
  const raise = (signal: NodeJS.Signals): void => {
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, raise);
  work();
  // Only the second turn is sure to follow a poll for signals.
  await nextTurn();
  await nextTurn();
  for (const signal of SIGNALS) process.off(signal, raise);
}
