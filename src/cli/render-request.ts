import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { RenderRequest } from "../browser/pages.ts";
import { isUrl, parseShard } from "../browser/settings.ts";
import { messageOf, RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { splitFrame } from "../model/walk.ts";
import { parseSavedRendering } from "../report/saved-report.ts";
import { treePathOf } from "../tree/disk.ts";
import { decode } from "../tree/text.ts";
import type { Flags } from "./arguments.ts";
import type { Workspace } from "./workspace.ts";

/** A URL as it is; a file or folder as a tree path, or as an absolute one where it lies outside the tree. */
export function renderTargets(written: readonly string[] | undefined, { cwd, root }: Workspace): string[] | undefined {
  return written?.map((place) =>
    isUrl(place) ? place : (treePathOf(root, resolve(cwd, place)) ?? resolve(cwd, place).replaceAll("\\", "/")),
  );
}

/** Each frame with its file as a tree path. */
export function framesOf(written: readonly string[] | undefined, workspace: Workspace): string[] | undefined {
  return written
    ?.map(splitFrame)
    .map(({ path, name }) => `${renderTargets([path], workspace)}${name ? `#${name}` : ""}`);
}

function readReportFile(path: string): string {
  try {
    return decode(readFileSync(path));
  } catch (error) {
    throw new RunError(`cannot read ${code(path)}: ${messageOf(error)}`);
  }
}

export function renderRequest(flags: Flags, workspace: Workspace): RenderRequest {
  const { baseline, browser, shard, "render-base": builds } = flags;
  if ((baseline || builds) && flags.base === undefined && !flags.staged)
    throw new RunError(
      `${code(baseline ? "--baseline" : "--render-base")} stands for the base of a change, so it needs ${code("--base")}`,
    );
  return {
    browser,
    baseBuilds: renderTargets(builds, workspace),
    saved: baseline ? parseSavedRendering(readReportFile(baseline), baseline) : undefined,
    shard: parseShard(shard),
    block: flags["render-blocks"],
  };
}
