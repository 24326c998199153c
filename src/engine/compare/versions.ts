import { groupBy } from "../../model/collections.ts";
import { isJsonObject } from "../../model/facts.ts";
import { parseJson } from "../../syntax/json.ts";
import { nameOf } from "../../tree/paths.ts";
import { decode } from "../../tree/text.ts";
import { readFile, type Tree } from "../../tree/tree.ts";

type Pin = readonly [name: string, version: string];

/** An entry of pnpm's or Bun's lock file, which has the version after the name. */
const INLINE = /^ +(?:"[^"\n]+": \[)?["']?\/?(@?[\w./-]+)@(\d[\w.+-]*)/gm;
/** By file name, where a lock file has a package's name and the version that it settles on. */
const LOCKS: ReadonlyMap<string, RegExp> = new Map([
  ["package-lock.json", /node_modules\/((?:@[\w.-]+\/)?[\w.-]+)": \{\s*"version": "([^"]+)"/g],
  ["yarn.lock", /^"?(@?[\w./-]+)@.*:\r?\n +version:? "?([^"\s]+)/gm],
  ["pnpm-lock.yaml", INLINE],
  ["bun.lock", INLINE],
]);

/** The packages that a manifest or a lock file asks for in another version than it did. */
export async function bumpedPackages(base: Tree, head: Tree): Promise<string[]> {
  const bumped: string[] = [];
  for (const { path, id } of head.entries.values()) {
    const holdsVersions = nameOf(path) === "package.json" || LOCKS.has(nameOf(path));
    if (!holdsVersions || (base.entries.get(path)?.id ?? id) === id) continue;
    const [before, after] = [await versionsIn(base, path), await versionsIn(head, path)];
    for (const [name, versions] of before) if ((after.get(name) ?? versions) !== versions) bumped.push(name);
  }
  return bumped;
}

async function versionsIn(tree: Tree, path: string): Promise<Map<string, string>> {
  const text = decode((await readFile(tree, path)) ?? new Uint8Array());
  const pattern = LOCKS.get(nameOf(path));
  const pins = pattern
    ? [...text.matchAll(pattern)].map(([, name = "", version = ""]): Pin => [name, version])
    : pinsOfManifest(text);
  const byName = [...groupBy(pins, ([name]) => name)];
  return new Map(byName.map(([name, all]) => [name, [...new Set(all.map(([, version]) => version))].sort().join()]));
}

function pinsOfManifest(text: string): Pin[] {
  const manifest = parseJson(text).root?.value;
  const sections = isJsonObject(manifest) ? [manifest.dependencies, manifest.devDependencies] : [];
  return sections
    .filter(isJsonObject)
    .flatMap((each) => Object.entries(each).map(([name, range]): Pin => [name, String(range)]));
}
