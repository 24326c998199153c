import { setOutput } from "@actions/core";
import { upsertComment } from "../github/sticky-comment.ts";
import { messageOf, RunError } from "../model/errors.ts";
import { placed } from "../model/finding-lines.ts";
import { paragraphs, sentence } from "../model/markdown.ts";
import { asSentence } from "../model/message.ts";
import { EXIT, type ExitCode } from "../model/verdict.ts";
import { runAudit } from "./audit.ts";
import { type Job, openJob, permalinks } from "./job.ts";
import { approvalsFor, baseOf, type Change, judgeCommits } from "./judging.ts";
import * as log from "./log.ts";
import { publishChange } from "./publishing.ts";
import { relayReport } from "./relay.ts";
import { mergedReport } from "./rendering.ts";
import { recordResults, writeStepSummary } from "./results.ts";

/** The job's exit code is the required check. */
export async function runAction(): Promise<ExitCode> {
  let job: Job | undefined;
  try {
    job = openJob();
    return await dispatch(job);
  } catch (error) {
    await reportFailure(`${error instanceof RunError ? "" : "the run failed unexpectedly: "}${messageOf(error)}`, job);
    return EXIT.failed;
  }
}

async function dispatch(job: Job): Promise<ExitCode> {
  const { occasion } = job;
  switch (occasion.kind) {
    case "nothing":
      log.info(`Nothing to judge: ${occasion.why}.`);
      return EXIT.pass;
    case "audit":
      return runAudit(occasion.head, occasion.isDefaultBranch, job);
    case "saved-report":
      return relayReport(occasion, job);
    default:
      return runChange(occasion, job);
  }
}

async function runChange(change: Change, job: Job): Promise<ExitCode> {
  const base = await baseOf(change, job);
  if (base === undefined) {
    log.info("This push has no earlier commit to be compared with, so the whole tree is audited.");
    return runAudit(change.head, false, job);
  }
  const { merge } = job.inputs;
  const report = merge
    ? mergedReport(merge, change.head)
    : await judgeCommits(job, change.head, base, { approvals: () => approvalsFor(change, job) });
  recordResults(report, report.exit === EXIT.pass, { permalink: permalinks(job, { base, head: change.head }) });
  await publishChange(
    report,
    { head: change.head, number: change.kind === "pull-request" ? change.number : undefined, relayed: false },
    job,
  );
  const reasons = (report.gate?.reasons ?? [])
    .slice(0, 5)
    .map(({ path = null, line = 0, message }) => asSentence(placed({ path, line }, message)));
  if (report.exit !== EXIT.pass) log.fail(`This change is blocked. ${reasons.join(" ")}`);
  return report.exit;
}

async function reportFailure(message: string, job: Job | undefined): Promise<void> {
  const body = `${paragraphs("### ❌ Design Check: the run failed", sentence(message.slice(0, 2000)))}\n`;
  log.fail(asSentence(message));
  setOutput("gate", "fail");
  writeStepSummary(body);
  if (job?.occasion.kind !== "pull-request" || !job.inputs.comment) return;
  const { number, head } = job.occasion;
  // A comment from an earlier run must not go on saying that all is well.
  const sticky = { number, head, body, key: job.inputs["comment-key"], started: job.started, create: false };
  await upsertComment(job.client, sticky).catch((error: unknown) =>
    log.info(`The comment was not updated: ${messageOf(error)}`),
  );
}
