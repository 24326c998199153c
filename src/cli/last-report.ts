import { deserialize, serialize } from "node:v8";
import { type CheckRequest, check } from "../engine/check.ts";
import { digest } from "../model/fingerprint.ts";
import type { Report } from "../model/report.ts";
import { TOO_SLOW } from "../syntax/script/deadline.ts";
import type { Disk } from "../tree/disk.ts";
import type { Tree } from "../tree/tree.ts";
import type { Pack } from "../workspace/cache/pack.ts";

/** What a run asked of the disk, and a digest of the answer. */
type Question = readonly [method: keyof Disk, path: string, answer: string];

const WHOLE_DIGEST = 64;

/**
 * As `check`, but a change that was just checked, as by one hook and then another, is not judged again.
 * A report follows from the two trees, the request, the day and what the disk answered, and all of those are compared.
 */
export async function checkOnce(request: CheckRequest & { readonly disk: Disk }, pack: Pack): Promise<Report> {
  const { head, base, policy, now, disk, render = {} } = request;
  // Only in a change is each file known by its content. Other tools and the browser may answer otherwise each time.
  const isImporting = policy.interop?.impeccable || policy.interop?.detectorBaseline;
  if (!base || isImporting || Object.values(render).some((value) => value !== undefined)) return check(request);
  const day = now.toISOString().slice(0, 10);
  const key = digest(JSON.stringify([listing(base), listing(head), policy, day]), WHOLE_DIGEST);
  const kept = pack.read().get(key);
  const last = kept && (deserialize(kept) as { questions: Question[]; report: Report });
  if (last?.questions.every(([method, path, answer]) => digestOf(disk[method](path)) === answer)) return last.report;
  const questions: Question[] = [];
  const report = await check({ ...request, disk: noting(disk, questions) });
  const isSteady = !report.rendered && !report.coverage.some(({ reason }) => reason?.endsWith(TOO_SLOW));
  if (isSteady) pack.write(new Map([[key, serialize({ questions, report })]]));
  return report;
}

function listing({ commit, entries }: Tree): string {
  return (
    commit ?? Array.from(entries.values(), ({ path, kind, size, id }) => `${path}\0${kind} ${size} ${id}`).join("\0")
  );
}

function noting(disk: Disk, questions: Question[]): Disk {
  const noted = <T extends Uint8Array | string[] | undefined>(method: keyof Disk, path: string, answer: T): T => {
    questions.push([method, path, digestOf(answer)]);
    return answer;
  };
  return { read: (path) => noted("read", path, disk.read(path)), list: (path) => noted("list", path, disk.list(path)) };
}

function digestOf(answer: Uint8Array | string[] | undefined): string {
  return answer === undefined ? "" : digest(Array.isArray(answer) ? answer.join("\0") : answer, WHOLE_DIGEST);
}
