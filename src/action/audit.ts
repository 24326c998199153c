import { commitAt } from "../github/history.ts";
import { COMMENT_BYTES, STEP_SUMMARY_BYTES } from "../github/limits.ts";
import { trackAudit } from "../github/tracking-issue.ts";
import { messageOf } from "../model/errors.ts";
import { plural } from "../model/message.ts";
import type { Report } from "../model/report.ts";
import { EXIT, type ExitCode } from "../model/verdict.ts";
import { renderAudit } from "../report/markdown/audit.ts";
import { type Job, permalinks, reportLinks } from "./job.ts";
import { judgeCommits } from "./judging.ts";
import * as log from "./log.ts";
import { mergedReport } from "./rendering.ts";
import { recordResults, writeStepSummary } from "./results.ts";
import { Writes } from "./writes.ts";

const WEEK = 7 * 86_400_000;

/** Judges the whole tree. `tracked` is false for a commit that is not on the default branch. */
export async function runAudit(head: string, tracked: boolean, job: Job): Promise<ExitCode> {
  const { inputs, client } = job;
  const report = inputs.merge ? mergedReport(inputs.merge, head) : await judgeCommits(job, head, undefined, {});
  const isWhole = !inputs.merge && !inputs.shard;
  const trend = isWhole ? await trendOf(head, job) : undefined;
  const failure = failureOf(report, inputs["fail-on-debt"]);
  const permalink = permalinks(job, { head });
  recordResults(report, failure === undefined, { permalink, trend });
  const footer = trend || !isWhole ? "" : "No trend is shown: there is no commit from a week ago to compare with.";
  writeStepSummary(renderAudit(report, trend, { budget: STEP_SUMMARY_BYTES, rows: 2000, permalink, footer }));
  if (tracked && inputs["tracking-issue"] && !inputs.shard) {
    const key = inputs["comment-key"];
    const title = `Design Check audit${key === "default" ? "" : ` (${key})`}: ${report.findings.length > 0 ? plural(report.findings.length, "finding") : report.verdict}`;
    const body = renderAudit(report, trend, {
      budget: COMMENT_BYTES,
      rows: 25,
      permalink,
      footer: reportLinks(job),
    });
    const writes = new Writes();
    await writes.attempt("The tracking issue", "issues: write", () =>
      trackAudit(client, { key, title, body, clean: report.verdict === "PASS" }),
    );
    writes.conclude("issues: write");
  }
  if (failure) log.fail(failure.message);
  return failure?.exit ?? EXIT.pass;
}

/** Both trees under today's policy. A trend is a courtesy, so one that cannot be had fails nothing. */
async function trendOf(head: string, job: Job): Promise<Report | undefined> {
  try {
    const base = await commitAt(job.client, head, new Date(job.started.getTime() - WEEK));
    return base === undefined
      ? undefined
      : await judgeCommits(job, head, base, { policyFrom: "head", approvals: "granted" });
  } catch (error) {
    log.warn(`The commit of a week ago could not be judged: ${messageOf(error)}`);
    return undefined;
  }
}

function failureOf(
  { registry, level, findings, coverage, rendered, unjudgeable }: Report,
  failOnDebt: boolean,
): { exit: ExitCode; message: string } | undefined {
  if (registry.refused) return { exit: EXIT.refused, message: registry.refused };
  const isMet = rendered?.shard ? level?.obligations.every(({ result }) => result === "met") : level?.verified;
  if (level && !isMet) return { exit: EXIT.findings, message: `${level.claimed} is claimed and not verified` };
  const unrendered = unjudgeable.filter(({ reason }) => reason === "not-rendered");
  const blind = rendered?.pages.every(({ state }) => state === "failed")
    ? unrendered[0]
    : unrendered.find(({ at }) => !at);
  if (blind) return { exit: EXIT.unjudgeable, message: blind.violation };
  if (!rendered && !coverage.some(({ state }) => state === "read" || state === "partial"))
    return { exit: EXIT.unjudgeable, message: "nothing could be judged" };
  const blocking = findings.filter((finding) => finding.blocking).length;
  const unreadable = coverage.filter(({ state }) => state === "unreadable").length + unrendered.length;
  if (!failOnDebt || blocking + unreadable === 0) return undefined;
  return {
    exit: EXIT.findings,
    message: `the tree has ${plural(blocking, "blocking finding")} and ${plural(unreadable, "unreadable file")}`,
  };
}
