import { existsSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { foldersUp } from "./paths.ts";

/**
 * Inputs that git does not track, such as an installed package or skill.
 * A relative path is from the tree's root and cannot leave it, even through a link. An absolute one is the user's.
 */
export interface Disk {
  read(path: string): Uint8Array | undefined;
  list(folder: string): string[];
}

export const LARGEST_ON_DISK = 32 * 1024 * 1024;

export const NO_DISK: Disk = { read: () => undefined, list: () => [] };

function isReadable(stats: Stats): boolean {
  return stats.isFile() && stats.size <= LARGEST_ON_DISK;
}

/** The `hidden` tree paths, and all under them, are taken to be absent, even through a link. */
export function diskAt(root: string, hidden: ReadonlySet<string> = new Set()): Disk {
  const top = realpathSync(root);
  const isHidden = (path: string | undefined): boolean =>
    path !== undefined && hidden.size > 0 && foldersUp(path).some((each) => hidden.has(each));
  const attempt = <T>(path: string, use: (real: string) => T): T | undefined => {
    try {
      // Most paths that are tried do not exist, and an error is slow to make.
      if (!existsSync(resolve(top, path))) return undefined;
      const real = realpathSync(resolve(top, path));
      const inTree = treePathOf(top, real);
      if (isHidden(inTree) || isHidden(treePathOf(top, resolve(top, path)))) return undefined;
      return isAbsolute(path) || inTree !== undefined ? use(real) : undefined;
    } catch {
      // Absent is an ordinary answer for something that may not be installed.
      return undefined;
    }
  };
  return {
    read: (path) => attempt(path, (real) => (isReadable(statSync(real)) ? readFileSync(real) : undefined)),
    list: (folder) => attempt(folder, (real) => readdirSync(real).sort()) ?? [],
  };
}

/** An absolute path as a path of the tree at `root`, if it lies there. */
export function treePathOf(root: string, absolute: string): string | undefined {
  const path = relative(root, absolute);
  return path === ".." || path.startsWith(`..${sep}`) || isAbsolute(path) ? undefined : path.split(sep).join("/");
}

/** Where a tree path is on disk. A name that is not UTF-8 has lost bytes as text, and is looked up in its folder. */
export function placeOnDisk(root: string, path: string): string | Buffer {
  if (!path.includes("\ufffd")) return `${root}/${path}`;
  return path.split("/").reduce((folder, name) => {
    const names = existsSync(folder) ? readdirSync(folder, { encoding: "buffer" }) : [];
    return Buffer.concat([
      folder,
      Buffer.from("/"),
      names.find((each) => each.toString() === name) ?? Buffer.from(name),
    ]);
  }, Buffer.from(root));
}

/** Whether two names along the path differ only in bytes that are not UTF-8, so that as text one hides the other. */
export function isAmbiguous(root: string, path: string): boolean {
  if (!path.includes("\ufffd")) return false;
  return path.split("/").some((name, depth, names) => {
    const folder = placeOnDisk(root, names.slice(0, depth).join("/"));
    return existsSync(folder) && readdirSync(folder).filter((each) => each === name).length > 1;
  });
}
