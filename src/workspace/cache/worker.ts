import { parentPort } from "node:worker_threads";
import { readFacts } from "../../syntax/read.ts";
import type { Job } from "./threads.ts";

parentPort?.on("message", (jobs: readonly Job[]) => {
  parentPort?.postMessage(jobs.map(({ format, text }) => readFacts(format, text)));
});
