import { RunError } from "../../model/errors.ts";
import { code } from "../../model/message.ts";
import { buildId, bundled } from "./bundle.ts";
import { FactCache } from "./fact-cache.ts";
import { Pack } from "./pack.ts";
import type { Threads } from "./threads.ts";

/** What a run may use to read faster. No report depends on it. */
export interface Resources {
  readonly cache?: FactCache | undefined;
  readonly threads?: Threads | undefined;
}

const MOST_THREADS = 64;

/** The resources for judging the tree at `root`, with the cache in `folder` if there is one. */
export function resourcesFor(root: string, folder: string | undefined): Resources {
  return {
    cache: folder === undefined ? undefined : new FactCache(new Pack(folder, `facts ${root}`, buildId())),
    threads: { script: bundled("worker.js"), count: threadCount(process.env.DESIGN_CHECK_THREADS) },
  };
}

function threadCount(written: string | undefined): number | undefined {
  if (!written) return undefined;
  if (/^\d+$/.test(written) && Number(written) <= MOST_THREADS) return Number(written);
  throw new RunError(`${code("DESIGN_CHECK_THREADS")} takes a number from 0 to ${MOST_THREADS}, not ${code(written)}`);
}
