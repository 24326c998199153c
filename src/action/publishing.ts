import { annotationsOf } from "../github/annotations.ts";
import { createCheckRun } from "../github/check-run.ts";
import { CHECK_SUMMARY_BYTES, COMMENT_BYTES, MOST_ANNOTATIONS, STEP_SUMMARY_BYTES } from "../github/limits.ts";
import { upsertComment } from "../github/sticky-comment.ts";
import { suggestFixes } from "../github/suggestions.ts";
import { paragraphs } from "../model/markdown.ts";
import { plural } from "../model/message.ts";
import { introduced, type Report } from "../model/report.ts";
import { headlineOf } from "../report/headline.ts";
import { renderMarkdown } from "../report/markdown/markdown.ts";
import { type Job, permalinks, reportLinks } from "./job.ts";
import * as log from "./log.ts";
import { writeStepSummary } from "./results.ts";
import { Writes } from "./writes.ts";

export interface Destination {
  readonly head: string;
  /** The pull request to comment on, if there is one. */
  readonly number: number | undefined;
  /** The report was made by another run, which a fork controlled. */
  readonly relayed: boolean;
}

/** A comment that needs scrolling is not read; the job summary has the rest. */
const COMMENT_ROWS = 25;
const RELAYED = "<sub>Posted from the report that the pull request's own run saved. That run's job is the check.</sub>";

/** Shows a change's report on GitHub: the job summary, a check run, the comment and suggestions. */
export async function publishChange(report: Report, { head, number, relayed }: Destination, job: Job): Promise<void> {
  const { inputs, client, started } = job;
  const { delta, gate } = report;
  if (!delta || !gate) return;
  const key = inputs["comment-key"];
  const permalink = permalinks(job, { base: delta.base.commit, head });
  const all = annotationsOf(report, inputs.annotations);
  const annotations = all.slice(0, MOST_ANNOTATIONS);
  const capped =
    all.length > annotations.length &&
    `Only the first ${plural(annotations.length, "finding")} of ${all.length} are annotated.`;
  const render = (budget: number, rows: number, footer: string): string =>
    renderMarkdown(report, { budget, rows, permalink, footer });
  const link = paragraphs(reportLinks(job), relayed && RELAYED);
  writeStepSummary(render(STEP_SUMMARY_BYTES, 2000, ""));
  // The job that merges the shards speaks for them all.
  if (report.rendered?.shard) return;

  const writes = new Writes();
  const isAnnotated =
    inputs.annotations === "none" ||
    (await writes.attempt("The check run", "checks: write", async () => {
      const name = `Design Check findings${key === "default" ? "" : ` (${key})`}`;
      const conclusion = relayed ? "neutral" : gate.passed ? "success" : "failure";
      const title = headlineOf(report).text;
      await createCheckRun(client, {
        name,
        head,
        conclusion,
        title,
        summary: render(CHECK_SUMMARY_BYTES, 200, paragraphs(capped, link)),
        annotations,
      });
      return plural(annotations.length, "annotation");
    }));
  if (!isAnnotated && !relayed) log.annotate(annotations);
  if (number !== undefined && inputs.comment) {
    const sticky = {
      number,
      head,
      key,
      started,
      body: render(COMMENT_BYTES, COMMENT_ROWS, link),
      create: delta.inScope || !gate.passed,
    };
    await writes.attempt("The comment", "pull-requests: write", () => upsertComment(client, sticky));
  }
  if (number !== undefined && inputs.suggestions) {
    await writes.attempt("The review", "pull-requests: write", async () =>
      plural(await suggestFixes(client, number, head, introduced(report)), "suggestion"),
    );
  }
  writes.conclude();
}
