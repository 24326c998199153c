import { parentPort } from "node:worker_threads";
import { readFacts } from "../../formats/read.ts";
import type { Facts } from "../../model/facts.ts";
import type { Job } from "./threads.ts";

async function answer(jobs: readonly Job[]): Promise<void> {
  const answers: Facts[] = [];
  for (const { format, text } of jobs) answers.push(await readFacts(format, text));
  parentPort?.postMessage(answers);
}

// Batches are answered in the order in which they came.
let last = Promise.resolve();
parentPort?.on("message", (jobs: readonly Job[]) => {
  last = last.then(() => answer(jobs));
});
