import { resolve } from "node:path";
import { check } from "../check.ts";
import { memoize } from "../model/collections.ts";
import { RunError } from "../model/errors.ts";
import { code, plural } from "../model/message.ts";
import { introduced, type Report } from "../model/report.ts";
import type { ExitCode } from "../model/verdict.ts";
import { contentOf } from "../project/fact-store.ts";
import { renderJson } from "../report/json.ts";
import { renderMarkdown } from "../report/markdown/markdown.ts";
import { relocate } from "../report/relocate.ts";
import { renderTerminal } from "../report/terminal.ts";
import { renderText } from "../report/text.ts";
import { commitTree, mergeBase } from "../tree/commit-tree.ts";
import { diskAt } from "../tree/disk.ts";
import type { Tree } from "../tree/tree.ts";
import { workTree } from "../tree/work-tree.ts";
import { choice, type Flags } from "./arguments.ts";
import { applyFixes } from "./fix.ts";
import { Progress } from "./progress.ts";
import { fromCwd, openWorkspace, policyRequest, type Workspace } from "./workspace.ts";

const FORMATS = ["text", "json", "markdown"] as const;

export async function checkCommand(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const format = choice("--format", flags.format, FORMATS) ?? (flags.json ? "json" : "text");
  if (flags.json && format !== "json")
    throw new RunError(`${code("--json")} and ${code(`--format ${format}`)} disagree; pass one`);
  const workspace = await openWorkspace(paths);
  let report = await judgeWorkspace(workspace, flags);
  if (flags.fix) {
    const { edits, files } = applyFixes(workspace.root, introduced(report));
    process.stderr.write(`design-check: made ${plural(edits, "edit")} in ${plural(files, "file")}\n`);
    if (edits > 0) report = await judgeWorkspace(workspace, flags);
  }
  if (report.registry.refused) process.stderr.write(`design-check: ${report.registry.refused}\n`);
  const isAtRoot = workspace.cwd === workspace.root;
  const rewrite = (path: string): string => fromCwd(workspace, path);
  const shown = isAtRoot ? { ...report, registry: relocate(report.registry, rewrite) } : relocate(report, rewrite);
  process.stdout.write(
    format === "json"
      ? renderJson(shown)
      : format === "markdown"
        ? renderMarkdown(shown)
        : renderForReader(shown, workspace),
  );
  return report.exit;
}

export async function judgeWorkspace(workspace: Workspace, flags: Flags): Promise<Report> {
  const { root, git, paths } = workspace;
  const policy = policyRequest(flags, workspace);
  const base = flags.base === undefined ? undefined : await baseTree(workspace, flags.base);
  const head = await workTree(root, { git, named: paths, comparable: base !== undefined });
  const progress = new Progress();
  try {
    return await check({ head, base, policy, now: new Date(), disk: diskAt(root), onProgress: progress.update });
  } finally {
    progress.clear();
  }
}

async function baseTree({ git, root }: Workspace, ref: string): Promise<Tree> {
  if (!git) throw new RunError(`${code("--base")} needs a git repository, and ${code(root)} is not in one`);
  return commitTree(git, await mergeBase(git, ref));
}

function renderForReader(report: Report, workspace: Workspace): string {
  const { stdout, env } = process;
  if (!stdout.isTTY) return renderText(report);
  const disk = diskAt(workspace.root);
  const linesOf = memoize((path: string) => {
    const bytes = disk.read(resolve(workspace.cwd, path));
    return bytes && contentOf(bytes).lines;
  });
  const color = !env.NO_COLOR && env.TERM !== "dumb";
  return renderTerminal(report, {
    color,
    width: stdout.columns || 100,
    lineOf: (path, line) => linesOf(path)?.text(line),
  });
}
