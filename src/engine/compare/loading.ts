import { type Analysis, analysisOf } from "../../semantic/analysis.ts";
import { type Changes, changesBetween, textIn } from "../../tree/changes.ts";
import type { Disk } from "../../tree/disk.ts";
import { extensionOf, folderOf, resolveInside } from "../../tree/paths.ts";
import { decode } from "../../tree/text.ts";
import type { Tree } from "../../tree/tree.ts";
import type { Policy } from "../policy/policy.ts";
import { load, type Run } from "../run.ts";
import { bumpedPackages } from "./versions.ts";

/**
 * Reads both sides so that a file which either one judges is judged on both. A change can then neither hide a file nor
 * be blamed for one, by moving it, formatting it, giving it a header or making it a link.
 */
export async function loadSides(run: Run, baseTree: Tree, policy: Policy): Promise<{ base: Analysis; head: Analysis }> {
  const disk = withoutPackages(run.baseDisk ?? run.disk, await bumpedPackages(baseTree, run.head));
  const base = await load(run, baseTree, policy, { disk });
  const linked = await behindNewLinks(base, run.head);
  const head = await load(run, run.head, policy, { previous: base, kept: new Set(linked) });
  const changes = changesBetween(baseTree, run.head, textIn(base), textIn(head));
  const formerPaths = new Map([...changes.renames].map(([from, path]) => [path, from]));
  const uneven = unevenPairs(changes, base, head);
  if (uneven.length === 0) return { base: analysisOf({ ...base, formerPaths }), head };
  const evened = await load(run, baseTree, policy, { disk, kept: new Set(uneven.map(({ from }) => from)) });
  return {
    base: analysisOf({ ...evened, formerPaths }),
    head: await load(run, run.head, policy, {
      previous: evened,
      kept: new Set([...linked, ...uneven.map(({ path }) => path)]),
    }),
  };
}

function unevenPairs({ changed }: Changes, base: Analysis, head: Analysis): { from: string; path: string }[] {
  return [...changed.values()].flatMap(({ path, from = path }) => {
    const roles = [base.byPath.get(from)?.role, head.byPath.get(path)?.role];
    const isSkipped = roles.some((role) => role !== undefined && role !== "judged" && role !== "context");
    return isSkipped && roles.includes("judged") ? { from, path } : [];
  });
}

/** For each judged file that became a link, the file that it leads to, or else the link itself. */
async function behindNewLinks(base: Analysis, head: Tree): Promise<string[]> {
  const links = base.judged
    .flatMap(({ path }) => head.entries.get(path) ?? [])
    .filter(({ kind }) => kind === "symlink");
  const targets = links.length > 0 ? await head.read(links) : [];
  return links.map(({ path }, at) => {
    const target = resolveInside(folderOf(path), decode(targets[at] ?? new Uint8Array())) ?? "";
    return head.entries.get(target)?.kind === "file" && extensionOf(target) === extensionOf(path) ? target : path;
  });
}

/** What is installed is the head's version, so to the base such a package is not installed. */
function withoutPackages(disk: Disk, names: readonly string[]): Disk {
  const isHidden = (path: string): boolean => names.some((name) => `${path}/`.includes(`node_modules/${name}/`));
  return {
    read: (path) => (isHidden(path) ? undefined : disk.read(path)),
    list: (folder) => (isHidden(folder) ? [] : disk.list(folder)),
  };
}
