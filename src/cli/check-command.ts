import { check } from "../check.ts";
import { RunError } from "../model/errors.ts";
import type { Finding } from "../model/finding.ts";
import { code, plural } from "../model/message.ts";
import { introduced, type Report } from "../model/report.ts";
import type { ExitCode } from "../model/verdict.ts";
import { cacheFolderFor, resourcesFor, usualCacheFolder } from "../project/reading/resources.ts";
import { renderAuditArtifact } from "../report/audit-artifact.ts";
import { renderHtml } from "../report/html/html.ts";
import { renderJson } from "../report/json.ts";
import { renderAudit } from "../report/markdown/audit.ts";
import { renderMarkdown } from "../report/markdown/markdown.ts";
import { relocate } from "../report/relocate.ts";
import { renderSarif } from "../report/sarif.ts";
import { renderTerminal } from "../report/terminal.ts";
import { renderText } from "../report/text.ts";
import { commitTree, mergeBase } from "../tree/commit-tree.ts";
import { diskAt } from "../tree/disk.ts";
import { extensionOf } from "../tree/paths.ts";
import type { Tree } from "../tree/tree.ts";
import { workTree } from "../tree/work-tree.ts";
import { choice, type Flags } from "./arguments.ts";
import { applyFixes } from "./fix.ts";
import { Progress } from "./progress.ts";
import { renderRequest, renderTargets } from "./render-request.ts";
import { fromCwd, openWorkspace, policyRequest, type Workspace } from "./workspace.ts";

const FORMATS = ["text", "json", "markdown", "sarif", "html", "audit"] as const;
const RENDERERS: Readonly<Record<(typeof FORMATS)[number], (report: Report) => string>> = {
  text: renderForReader,
  json: renderJson,
  markdown: (report) => (report.delta ? renderMarkdown(report) : renderAudit(report, undefined, {})),
  sarif: renderSarif,
  html: renderHtml,
  audit: renderAuditArtifact,
};

export async function checkCommand(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const format = choice("--format", flags.format, FORMATS) ?? (flags.json ? "json" : "text");
  if (flags.json && format !== "json")
    throw new RunError(`${code("--json")} and ${code(`--format ${format}`)} disagree; pass one`);
  const workspace = await openWorkspace(paths);
  let report = await judgeWorkspace(workspace, flags);
  if (flags.fix) {
    // An editor may hold a design open, and would save over the edit.
    const isDesign = ({ path }: Finding): boolean => extensionOf(path ?? "") === ".pen";
    const { edits, files } = applyFixes(
      workspace.root,
      introduced(report).filter((finding) => !isDesign(finding)),
    );
    const left = introduced(report).filter((finding) => finding.fix && isDesign(finding)).length;
    if (left > 0)
      process.stderr.write(
        `design-check: left ${plural(left, "edit")} to make in Pencil: a design file is never written\n`,
      );
    process.stderr.write(`design-check: made ${plural(edits, "edit")} in ${plural(files, "file")}\n`);
    if (edits > 0) report = await judgeWorkspace(workspace, flags);
  }
  if (report.registry.refused) process.stderr.write(`design-check: ${report.registry.refused}\n`);
  const isAtRoot = workspace.cwd === workspace.root;
  const rewrite = (path: string): string => fromCwd(workspace, path);
  const shown = isAtRoot ? { ...report, registry: relocate(report.registry, rewrite) } : relocate(report, rewrite);
  process.stdout.write(RENDERERS[format](shown));
  return report.exit;
}

export async function judgeWorkspace(workspace: Workspace, flags: Flags): Promise<Report> {
  const { root, git, paths } = workspace;
  const policy = { ...policyRequest(flags, workspace), render: renderTargets(flags.render, workspace) };
  const render = await renderRequest(flags, workspace);
  const [base, head] = await Promise.all([
    flags.base === undefined ? undefined : baseTree(workspace, flags.base),
    workTree(root, { git, named: paths, comparable: flags.base !== undefined }),
  ]);
  const resources = resourcesFor(root, cacheFolderFor(root, usualCacheFolder()));
  const progress = new Progress();
  try {
    return await check({
      head,
      base,
      policy,
      now: new Date(),
      disk: diskAt(root),
      resources,
      render,
      onProgress: progress.update,
    });
  } finally {
    progress.clear();
  }
}

async function baseTree({ git, root }: Workspace, ref: string): Promise<Tree> {
  if (!git) throw new RunError(`${code("--base")} needs a git repository, and ${code(root)} is not in one`);
  return commitTree(git, await mergeBase(git, ref));
}

function renderForReader(report: Report): string {
  const { stdout, env } = process;
  return stdout.isTTY ? renderTerminal(report, !env.NO_COLOR && env.TERM !== "dumb") : renderText(report);
}
