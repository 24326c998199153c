import { existsSync, readFileSync } from "node:fs";
import type { RenderRequest } from "../browser/pages.ts";
import { parseShard, toTarget } from "../browser/settings.ts";
import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import type { Report } from "../model/report.ts";
import { parseSavedRendering } from "../report/saved-report.ts";
import { mergeReportFiles } from "../report/shard-files.ts";
import type { Job } from "./job.ts";
import * as log from "./log.ts";

export function renderRequestOf({ inputs, occasion }: Job): RenderRequest {
  const { baseline, browser, shard } = inputs;
  // A cache that has expired leaves no file, and must not fail the job.
  const isSaved = baseline !== undefined && existsSync(baseline);
  if (baseline !== undefined && !isSaved) log.info(`There is no baseline at ${code(baseline)}.`);
  const isUntrusted = occasion.kind === "pull-request" && occasion.isPrivilegedFork;
  return {
    browser,
    baseBuilds: occasion.kind === "audit" ? undefined : inputs["render-base"]?.map(toTarget),
    saved: isSaved ? parseSavedRendering(readFileSync(baseline, "utf8"), baseline) : undefined,
    shard: parseShard(shard),
    block: inputs["render-blocks"],
    refusal: isUntrusted
      ? `a fork's pages are not opened under ${code("pull_request_target")}, which holds secrets; render them under ${code("pull_request")}`
      : undefined,
  };
}

/** The shards' reports as one, which must be about the commit that this job is. */
export function mergedReport(folder: string, head: string): Report {
  const report = mergeReportFiles([folder]);
  if (report.commit !== head)
    throw new RunError(`the reports in ${code(folder)} are not about ${head}, the commit of this run`);
  return report;
}
