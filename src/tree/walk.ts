import { type Dirent, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ignore, { type Ignore } from "ignore";
import { messageOf, RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { placeOnDisk } from "./disk.ts";
import { decode } from "./text.ts";

export interface IgnoreFile {
  readonly prefix: string;
  readonly patterns: Ignore;
}

export const LARGEST_IGNORE_FILE = 1024 * 1024;
const NEVER_ENTERED: ReadonlySet<string> = new Set([".git", "node_modules"]);

/** The files under `start`, as git would list them: `.gitignore` is honoured and links are not followed. */
export function walk(root: string, start: string): string[] {
  if (start !== "" && !lstatSync(join(root, start), { throwIfNoEntry: false })?.isDirectory()) return [start];
  const found: string[] = [];
  const pending: { prefix: string; outer: readonly IgnoreFile[] }[] = [{ prefix: start && `${start}/`, outer: [] }];
  for (let folder = pending.pop(); folder; folder = pending.pop()) {
    const { prefix, outer } = folder;
    const children = childrenOf(root, prefix);
    const hasOwn = children.some((child) => child.name === ".gitignore" && child.isFile());
    const own = hasOwn ? patternsIn(root, `${prefix}.gitignore`) : undefined;
    const rules = own ? [{ prefix, patterns: own }, ...outer] : outer;
    for (const child of children) {
      const path = prefix + child.name + (child.isDirectory() ? "/" : "");
      if (NEVER_ENTERED.has(child.name) || isIgnored(path, rules)) continue;
      if (child.isDirectory()) pending.push({ prefix: path, outer: rules });
      else found.push(path);
    }
  }
  return found;
}

function patternsIn(root: string, path: string): Ignore {
  try {
    if (lstatSync(join(root, path)).size > LARGEST_IGNORE_FILE) throw new RangeError("it is over 1 MB");
    return ignore().add(decode(readFileSync(join(root, path))));
  } catch (error) {
    throw new RunError(`cannot read ${code(path)}: ${messageOf(error)}`);
  }
}

function childrenOf(root: string, prefix: string): Dirent[] {
  try {
    return readdirSync(placeOnDisk(root, prefix), { withFileTypes: true });
  } catch (error) {
    const cause = prefix.includes("\ufffd") ? "its name is not UTF-8" : messageOf(error);
    throw new RunError(`cannot list ${code(prefix || ".")}: ${cause}`);
  }
}

/** The nearest `.gitignore` that has an opinion decides. */
export function isIgnored(path: string, rules: readonly IgnoreFile[]): boolean {
  for (const { prefix, patterns } of rules) {
    const relative = path.slice(prefix.length);
    if (!ignore.isPathValid(relative)) return false;
    const { ignored, unignored } = patterns.test(relative);
    if (ignored || unignored) return ignored;
  }
  return false;
}
