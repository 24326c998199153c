import { check } from "../engine/check.ts";
import { RunError } from "../model/errors.ts";
import type { Finding } from "../model/finding.ts";
import { code, plural } from "../model/message.ts";
import { introduced, type Report } from "../model/report.ts";
import type { ExitCode } from "../model/verdict.ts";
import { relocate } from "../report/relocate.ts";
import { commitTree, mergeBase } from "../tree/commit-tree.ts";
import { diskAt } from "../tree/disk.ts";
import { extensionOf } from "../tree/paths.ts";
import { readingFrom, type Tree } from "../tree/tree.ts";
import { workTree } from "../tree/work-tree.ts";
import { cacheFolderFor, usualCacheFolder } from "../workspace/cache/cache-folder.ts";
import { resourcesFor } from "../workspace/cache/resources.ts";
import type { Flags } from "./arguments.ts";
import { applyFixes } from "./fix.ts";
import { rendererFor } from "./output.ts";
import { Progress } from "./progress.ts";
import { framesOf, renderRequest, renderTargets } from "./render-request.ts";
import { note, print } from "./streams.ts";
import { writeWalkPictures } from "./walk-files.ts";
import { fromCwd, openWorkspace, policyRequest, type Workspace } from "./workspace.ts";

export async function checkCommand(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const write = rendererFor(flags);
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
    if (left > 0) note(`left ${plural(left, "edit")} to make in Pencil: a design file is never written`);
    note(`made ${plural(edits, "edit")} in ${plural(files, "file")}`);
    if (edits > 0) report = await judgeWorkspace(workspace, flags);
  }
  if (flags.pictures) writeWalkPictures(report, flags.pictures);
  if (report.registry.refused) note(report.registry.refused);
  const isAtRoot = workspace.cwd === workspace.root;
  const rewrite = (path: string): string => fromCwd(workspace, path);
  const shown = isAtRoot ? { ...report, registry: relocate(report.registry, rewrite) } : relocate(report, rewrite);
  for (const piece of write(shown)) print(piece);
  return report.exit;
}

export async function judgeWorkspace(workspace: Workspace, flags: Flags): Promise<Report> {
  const { root, git, paths } = workspace;
  const policy = {
    ...policyRequest(flags, workspace),
    render: renderTargets(flags.render, workspace),
    frames: framesOf(flags.frame, workspace),
  };
  const render = renderRequest(flags, workspace);
  const [base, head] = await Promise.all([
    flags.base === undefined ? undefined : baseTree(workspace, flags.base),
    workTree(root, { git, named: paths, comparable: flags.base !== undefined }),
  ]);
  const cache = cacheFolderFor(root, usualCacheFolder());
  const progress = new Progress();
  const request = {
    head,
    // A file on disk is read faster than git unpacks it.
    base: base && readingFrom(head, base),
    policy,
    now: new Date(),
    disk: diskAt(root),
    resources: resourcesFor(root, cache),
    render,
    onProgress: progress.update,
  };
  try {
    return await check(request);
  } finally {
    progress.clear();
  }
}

async function baseTree({ git, root }: Workspace, ref: string): Promise<Tree> {
  if (!git) throw new RunError(`${code("--base")} needs a git repository, and ${code(root)} is not in one`);
  return commitTree(git, await mergeBase(git, ref));
}
