import { check } from "../engine/check.ts";
import { RunError } from "../model/errors.ts";
import { code, oneLine, plural } from "../model/message.ts";
import { introduced, type Report } from "../model/report.ts";
import { EXIT, type ExitCode } from "../model/verdict.ts";
import { relocate } from "../report/relocate.ts";
import { commitTree, mergeBase } from "../tree/commit-tree.ts";
import { diskAt } from "../tree/disk.ts";
import { extensionOf } from "../tree/paths.ts";
import { diskFor } from "../tree/side-disk.ts";
import { readingFrom, type Tree } from "../tree/tree.ts";
import { workTree } from "../tree/work-tree.ts";
import { cacheFolderFor, usualCacheFolder } from "../workspace/cache/cache-folder.ts";
import { resourcesFor } from "../workspace/cache/resources.ts";
import type { Flags } from "./arguments.ts";
import { applyFixes, type Fixed } from "./fix.ts";
import { rendererFor } from "./output.ts";
import { Progress } from "./progress.ts";
import { framesOf, renderRequest, renderTargets } from "./render-request.ts";
import { note, print } from "./streams.ts";
import { writeWalkPictures } from "./walk-files.ts";
import { fromCwd, openWorkspace, policyRequest, type Workspace } from "./workspace.ts";

export async function checkCommand(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  const write = rendererFor(flags);
  const workspace = await openWorkspace(paths);
  const judged = await judgeWorkspace(workspace, flags);
  const fixed = flags.fix ? await fix(workspace, judged) : undefined;
  const { report } = fixed?.edits ? await judgeWorkspace(workspace, flags) : judged;
  if (flags.pictures) writeWalkPictures(report, flags.pictures);
  if (report.registry.refused) note(report.registry.refused);
  const isAtRoot = workspace.cwd === workspace.root;
  const rewrite = (path: string): string => fromCwd(workspace, path);
  const shown = isAtRoot ? { ...report, registry: relocate(report.registry, rewrite) } : relocate(report, rewrite);
  for (const piece of write(shown)) print(piece);
  return fixed?.failed ? EXIT.failed : report.exit;
}

interface Judged {
  readonly head: Tree;
  readonly report: Report;
}

async function fix(workspace: Workspace, { head, report }: Judged): Promise<Fixed> {
  const fixable = introduced(report).filter((finding) => finding.fix);
  // An editor may hold a design open, and would save over the edit.
  const inSource = fixable.filter(({ path }) => extensionOf(path ?? "") !== ".pen");
  const fixed = await applyFixes(workspace.root, head, inSource);
  const left = fixable.length - inSource.length;
  if (left > 0) note(`left ${plural(left, "edit")} to make in Pencil: a design file is never written`);
  for (const { path, reason } of fixed.leftAlone)
    note(`left ${code(fromCwd(workspace, path))} alone: ${oneLine(reason)}`);
  note(`made ${plural(fixed.edits, "edit")} in ${plural(fixed.files, "file")}`);
  return fixed;
}

export async function judgeWorkspace(workspace: Workspace, flags: Flags): Promise<Judged> {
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
    base: base && readingFrom(head, base),
    policy,
    now: new Date(),
    disk: diskAt(root),
    baseDisk: git && base && (await diskFor(git, base)),
    resources: resourcesFor(root, cache),
    render,
    onProgress: progress.update,
  };
  try {
    return { head, report: await check(request) };
  } finally {
    progress.clear();
  }
}

async function baseTree({ git, gitRefusal, root }: Workspace, ref: string): Promise<Tree> {
  if (gitRefusal) throw new RunError(`${code("--base")} needs git, which cannot open the repository: ${gitRefusal}`);
  if (!git) throw new RunError(`${code("--base")} needs a git repository, and ${code(root)} is not in one`);
  return commitTree(git, await mergeBase(git, ref));
}
