import { chmodSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../model/collections.ts";
import { messageOf, RunError } from "../model/errors.ts";
import type { Finding } from "../model/finding.ts";
import { applyEdits } from "../model/fixes.ts";
import { code } from "../model/message.ts";
import { decode, encode } from "../tree/text.ts";

export interface Fixed {
  readonly edits: number;
  readonly files: number;
}

/** Applies the findings' edits. Every file is written beside itself first, so a failure leaves all as they were. */
export function applyFixes(root: string, findings: readonly Finding[]): Fixed {
  const staged: { target: string; temporary: string }[] = [];
  let edits = 0;
  try {
    for (const [path, own] of groupBy(
      findings.filter(({ fix }) => fix),
      (finding) => finding.path ?? "",
    )) {
      const target = join(root, path);
      const original = readFileSync(target);
      const decoded = decode(original);
      const { text, applied } = applyEdits(
        decoded.text,
        own.flatMap(({ fix }) => fix ?? []),
      );
      const bytes = encode({ ...decoded, text });
      // A file that would not survive the round trip, or a name that its encoding lacks, is left alone.
      if (applied === 0 || !encode(decoded).equals(original) || decode(bytes).text !== text) continue;
      const temporary = `${target}.${process.pid}.tmp`;
      writeFileSync(temporary, bytes, { flag: "wx" });
      staged.push({ target, temporary });
      chmodSync(temporary, statSync(target).mode);
      edits += applied;
    }
    for (const { target, temporary } of staged) renameSync(temporary, target);
  } catch (error) {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
    throw new RunError(`${code("--fix")} could not write: ${messageOf(error)}`);
  }
  return { edits, files: staged.length };
}
