import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Facts } from "../../model/facts.ts";
import type { Format } from "../../syntax/format.ts";
import { readFacts } from "../../syntax/read.ts";

export interface Job {
  readonly format: Format;
  readonly text: string;
}

export interface Threads {
  /** The worker's entry point. */
  readonly script: string;
  /** Workers beside the main thread. When absent it goes by the machine and the work. */
  readonly count: number | undefined;
}

type Done<J> = (job: J, facts: Facts) => void;

const BATCH_CHARACTERS = 100_000;
/** A worker warms up a parser of its own, which less text than this does not repay. */
const CHARACTERS_PER_WORKER = 3_000_000;
const MOST_WORKERS = 6;
/** The main thread takes one core, and the engine's compiler and collector keep another busy. */
const CORES_TAKEN = 2;
/** Less than the main thread's, so that a worker never reads a depth of nesting that the main thread could not. */
const STACK_MEGABYTES = 0.8;

/** Reads every job, on the main thread and on as many workers as are worth starting. */
export async function readAll<J extends Job>(
  jobs: readonly J[],
  threads: Threads | undefined,
  done: Done<J>,
): Promise<void> {
  const batches = batchesOf(jobs);
  const count = Math.min(batches.length, threads?.count ?? workersFor(jobs));
  const leftOver: J[] = [];
  const workers = threads ? Array.from({ length: count }, () => work(threads.script, batches, done, leftOver)) : [];
  try {
    for (let batch = batches.pop(); batch; batch = batches.pop()) {
      for (const job of batch) done(job, readFacts(job.format, job.text));
      if (workers.length > 0) await nextTurn();
    }
  } finally {
    batches.length = 0;
    await Promise.all(workers);
  }
  for (const job of leftOver) done(job, readFacts(job.format, job.text));
}

function workersFor(jobs: readonly Job[]): number {
  const wanted = Math.floor(jobs.reduce((total, { text }) => total + text.length, 0) / CHARACTERS_PER_WORKER);
  return wanted === 0 ? 0 : Math.max(0, Math.min(wanted, MOST_WORKERS, availableParallelism() - CORES_TAKEN));
}

function batchesOf<J extends Job>(jobs: readonly J[]): J[][] {
  const batches: J[][] = [];
  let size = BATCH_CHARACTERS;
  for (const job of jobs) {
    if (size >= BATCH_CHARACTERS) {
      batches.push([]);
      size = 0;
    }
    batches.at(-1)?.push(job);
    size += job.text.length;
  }
  return batches;
}

/** One worker's share. A file that it finds a fault in, and all that it held if it dies, is left to the main thread. */
function work<J extends Job>(script: string, batches: J[][], done: Done<J>, leftOver: J[]): Promise<void> {
  const worker = new Worker(script, { resourceLimits: { stackSizeMb: STACK_MEGABYTES } });
  const held: J[][] = [];
  const feed = (): void => {
    const batch = batches.pop();
    if (batch) {
      held.push(batch);
      worker.postMessage(batch.map(({ format, text }): Job => ({ format, text })));
    } else if (held.length === 0) worker.terminate();
  };
  worker.on("message", (answers: readonly Facts[]) => {
    for (const [index, job] of (held.shift() ?? []).entries()) {
      const facts = answers[index];
      if (facts?.problems.length === 0) done(job, facts);
      else leftOver.push(job);
    }
    feed();
  });
  worker.on("error", () => undefined);
  // Two at a time, so that it has work while the main thread is busy with its own.
  feed();
  feed();
  return new Promise((resolve) => {
    worker.on("exit", () => {
      for (const job of held.flat()) leftOver.push(job);
      resolve();
    });
  });
}
