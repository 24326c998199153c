import { check } from "../engine/check.ts";
import { code, oneLine, plural } from "../model/message.ts";
import { introduced, type Report } from "../model/report.ts";
import { EXIT, type ExitCode } from "../model/verdict.ts";
import { relocate } from "../report/relocate.ts";
import { diskAt } from "../tree/disk.ts";
import { extensionOf } from "../tree/paths.ts";
import { diskFor } from "../tree/side-disk.ts";
import type { Tree } from "../tree/tree.ts";
import { cacheFolderFor, usualCacheFolder } from "../workspace/cache/cache-folder.ts";
import { resourcesFor } from "../workspace/cache/resources.ts";
import { assertFlagsAgree, type Flags } from "./arguments.ts";
import { applyFixes, type Fixed, type Preview } from "./fix.ts";
import { destinationOf, writeReport } from "./output.ts";
import { Progress } from "./progress.ts";
import { framesOf, renderRequest, renderTargets } from "./render-request.ts";
import { isTerminal, note, print, type Stream } from "./streams.ts";
import { treesFor } from "./trees.ts";
import { writeWalkPictures } from "./walk-files.ts";
import { fromCwd, openWorkspace, policyRequest, type Workspace } from "./workspace.ts";

export async function checkCommand(paths: readonly string[], flags: Flags): Promise<ExitCode> {
  assertFlagsAgree(flags);
  const destination = destinationOf(flags);
  const workspace = await openWorkspace(paths);
  const judged = await judgeWorkspace(workspace, flags);
  // A diff takes the place of printed text, and makes way for any other format.
  const isTaken = destination.file === undefined && destination.format !== "text";
  const preview = flags["dry-run"] ? await previewOn(isTaken ? "stderr" : "stdout", workspace) : undefined;
  const fixed = flags.fix ? await fix(workspace, judged, preview) : undefined;
  const isEdited = !preview && Boolean(fixed?.edits);
  if (isEdited && flags.staged) note("the edits are not staged, so the report still has their findings");
  const { report } = isEdited && !flags.staged ? await judgeWorkspace(workspace, flags) : judged;
  if (flags.pictures) writeWalkPictures(report, flags.pictures);
  if (report.registry.refused) note(report.registry.refused);
  if (!preview || isTaken || destination.file) writeReport(seenFromCwd(report, workspace), destination);
  return fixed?.failed ? EXIT.failed : report.exit;
}

interface Judged {
  readonly head: Tree;
  readonly report: Report;
}

function seenFromCwd(report: Report, workspace: Workspace): Report {
  const rewrite = (path: string): string => fromCwd(workspace, path);
  if (workspace.cwd !== workspace.root) return relocate(report, rewrite);
  return { ...report, registry: relocate(report.registry, rewrite) };
}

async function previewOn(stream: Stream, workspace: Workspace): Promise<Preview> {
  const { patchOf } = await import("./patch.ts");
  return (path, original, fixed) => {
    const patch = patchOf(fromCwd(workspace, path), original, fixed);
    // A terminal would obey the control characters of a file.
    print(isTerminal(stream) ? patch.toString().replace(/(?![\t\n])\p{Cc}/gu, "") : patch, stream);
  };
}

async function fix(workspace: Workspace, { head, report }: Judged, preview: Preview | undefined): Promise<Fixed> {
  const fixable = introduced(report).filter((finding) => finding.fix);
  // An editor may hold a design open, and would save over the edit.
  const inSource = fixable.filter(({ path }) => extensionOf(path ?? "") !== ".pen");
  const fixed = await applyFixes(workspace.root, head, inSource, preview);
  const left = fixable.length - inSource.length;
  if (left > 0) note(`left ${plural(left, "edit")} to make in Pencil: a design file is never written`);
  for (const { path, reason } of fixed.leftAlone)
    note(`left ${code(fromCwd(workspace, path))} alone: ${oneLine(reason)}`);
  note(`${preview ? "would make" : "made"} ${plural(fixed.edits, "edit")} in ${plural(fixed.files, "file")}`);
  return fixed;
}

export async function judgeWorkspace(workspace: Workspace, flags: Flags): Promise<Judged> {
  const { root, git } = workspace;
  const policy = {
    ...policyRequest(flags, workspace),
    render: renderTargets(flags.render, workspace),
    frames: framesOf(flags.frame, workspace),
  };
  const render = renderRequest(flags, workspace);
  const { head, base } = await treesFor(workspace, flags);
  const cache = cacheFolderFor(root, usualCacheFolder());
  const progress = new Progress();
  const request = {
    head,
    base,
    policy,
    now: new Date(),
    disk: diskAt(root),
    baseDisk: git && base && (await diskFor(git, base)),
    resources: resourcesFor(root, cache),
    render,
    skipsPages: flags["no-render"],
    newOnly: flags["new-only"],
    onProgress: progress.update,
  };
  try {
    return { head, report: await check(request) };
  } finally {
    progress.clear();
  }
}
