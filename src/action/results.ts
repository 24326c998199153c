import { appendFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setOutput } from "@actions/core";
import { countNew, type Report } from "../model/report.ts";
import { type HtmlOptions, renderHtml } from "../report/html/html.ts";
import { renderJson } from "../report/json.ts";
import { renderSarif } from "../report/sarif.ts";
import { renderText } from "../report/text.ts";
import * as log from "./log.ts";

const LOGGED_LINES = 300;

/** What later steps and people get with no permission at all: the log, the report's files and the outputs. */
export function recordResults(report: Report, passed: boolean, html: HtmlOptions): void {
  const lines = renderText(report).split("\n");
  const [start, end] = [lines.slice(0, LOGGED_LINES), lines.slice(Math.max(LOGGED_LINES, lines.length - 10))];
  const omitted = lines.length - start.length - end.length;
  log.info([...start, ...(omitted > 0 ? [`  … ${omitted} more lines are in the report`] : []), ...end].join("\n"));
  // Outside the workspace, where nothing of the repository's can be in the way.
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), "design-check-"));
  const save = (extension: string, text: string): string => {
    const path = join(folder, `design-check.${extension}`);
    writeFileSync(path, text);
    return path;
  };
  const outputs = {
    gate: passed ? "pass" : "fail",
    verdict: report.verdict,
    level: report.level?.verified ?? "",
    findings: report.findings.length,
    new: countNew(report),
    blocking: report.findings.filter(({ blocking }) => blocking).length,
    fixed: report.delta?.fixed.length ?? 0,
    unjudgeable: report.unjudgeable.length,
    "registry-digest": report.registry.digest ?? "",
    "policy-digest": report.policyDigest,
    "report-path": save("json", renderJson(report)),
    "sarif-path": save("sarif", renderSarif(report)),
    "html-path": save("html", renderHtml(report, html)),
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}

export function writeStepSummary(markdown: string): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) appendFileSync(path, markdown);
}
