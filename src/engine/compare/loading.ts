import { isJsonObject, type JsonObject } from "../../model/facts.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { parseJson } from "../../syntax/json.ts";
import { type Changes, changesBetween, textIn } from "../../tree/changes.ts";
import type { Disk } from "../../tree/disk.ts";
import { nameOf } from "../../tree/paths.ts";
import { decode } from "../../tree/text.ts";
import { readFile, type Tree } from "../../tree/tree.ts";
import type { Policy } from "../policy/policy.ts";
import { load, type Run } from "../run.ts";

/**
 * Reads both sides so that a file which either one judges is judged on both. A change can then neither hide a file nor
 * be blamed for one, by moving it, formatting it or giving it a header.
 */
export async function loadSides(run: Run, baseTree: Tree, policy: Policy): Promise<{ base: Analysis; head: Analysis }> {
  const disk = withoutPackages(run.baseDisk ?? run.disk, await bumpedPackages(baseTree, run.head));
  const base = await load(run, baseTree, policy, { disk });
  const head = await load(run, run.head, policy, { previous: base });
  const uneven = unevenPairs(changesBetween(baseTree, run.head, textIn(base), textIn(head)), base, head);
  if (uneven.length === 0) return { base, head };
  const evened = await load(run, baseTree, policy, { disk, kept: new Set(uneven.map(({ from }) => from)) });
  return {
    base: evened,
    head: await load(run, run.head, policy, { previous: evened, kept: new Set(uneven.map(({ path }) => path)) }),
  };
}

function unevenPairs({ changed }: Changes, base: Analysis, head: Analysis): { from: string; path: string }[] {
  return [...changed.values()].flatMap(({ path, from = path }) => {
    const roles = [base.byPath.get(from)?.role, head.byPath.get(path)?.role];
    const isSkipped = roles.some((role) => role !== undefined && role !== "judged" && role !== "context");
    return isSkipped && roles.includes("judged") ? { from, path } : [];
  });
}

/** The dependencies that a manifest asks for in another version than it did. */
async function bumpedPackages(base: Tree, head: Tree): Promise<string[]> {
  const bumped: string[] = [];
  for (const { path, id } of head.entries.values()) {
    if (nameOf(path) !== "package.json" || (base.entries.get(path)?.id ?? id) === id) continue;
    const [before, after] = [await versionsIn(base, path), await versionsIn(head, path)];
    bumped.push(...Object.keys(before).filter((name) => after[name] !== undefined && after[name] !== before[name]));
  }
  return bumped;
}

async function versionsIn(tree: Tree, path: string): Promise<JsonObject> {
  const manifest = parseJson(decode((await readFile(tree, path)) ?? new Uint8Array())).root?.value;
  const sections = isJsonObject(manifest) ? [manifest.dependencies, manifest.devDependencies] : [];
  return Object.fromEntries(sections.filter(isJsonObject).flatMap(Object.entries));
}

/** What is installed is the head's version, so to the base such a package is not installed. */
function withoutPackages(disk: Disk, names: readonly string[]): Disk {
  const isHidden = (path: string): boolean => names.some((name) => `${path}/`.includes(`node_modules/${name}/`));
  return {
    read: (path) => (isHidden(path) ? undefined : disk.read(path)),
    list: (folder) => (isHidden(folder) ? [] : disk.list(folder)),
  };
}
