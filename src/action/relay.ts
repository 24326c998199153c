import { lstatSync, readFileSync } from "node:fs";
import type { Occasion } from "../github/event.ts";
import { pullRequestAt } from "../github/pull-requests.ts";
import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { EXIT, type ExitCode } from "../model/verdict.ts";
import { parseSavedReport } from "../report/saved-report.ts";
import type { Job } from "./job.ts";
import * as log from "./log.ts";
import { publishChange } from "./publishing.ts";

const LARGEST_REPORT = 32 * 1024 * 1024;

/** Posts the report that a fork's run saved. The pull request is found from the event, never from the report. */
export async function relayReport(source: Extract<Occasion, { kind: "saved-report" }>, job: Job): Promise<ExitCode> {
  const path = job.inputs.report;
  if (path === undefined)
    throw new RunError(
      `on ${code("workflow_run")} the input ${code("report")} must name the JSON report that the first run saved`,
    );
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new RunError(`the report ${code(path)} is not a file`);
  if (stats.size > LARGEST_REPORT)
    throw new RunError(`the report ${code(path)} is over ${LARGEST_REPORT / 1024 / 1024} MB`);
  const report = parseSavedReport(readFileSync(path, "utf8"), path);
  if (report.delta?.head.commit !== source.head)
    throw new RunError(`the report is not about ${source.head}, the commit that the run judged`);
  const number = await pullRequestAt(job.client, source);
  if (number === undefined)
    log.info("No open pull request has that commit as its head any more, so nothing was posted.");
  else await publishChange(report, { head: source.head, number, relayed: true }, job);
  return EXIT.pass;
}
