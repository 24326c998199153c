import { dirname, isAbsolute, join } from "node:path";
import type { Disk } from "../../tree/disk.ts";
import { folderOf, nameOf } from "../../tree/paths.ts";
import { readFile, type Tree } from "../../tree/tree.ts";

/** Where one side's policy is read from: its own tree, and the disk for what neither side tracks. */
export class PolicyFiles {
  readonly tree: Tree;
  readonly #other: Tree | undefined;
  readonly #disk: Disk;

  constructor(tree: Tree, disk: Disk, other?: Tree) {
    this.tree = tree;
    this.#disk = disk;
    this.#other = other;
  }

  /** `path` is a tree path, or an absolute one that the user gave. */
  async read(path: string): Promise<Uint8Array | undefined> {
    if (this.tree.entries.has(path)) return readFile(this.tree, path);
    return this.#other?.entries.has(path) ? undefined : this.#disk.read(path);
  }

  /** Whether only the other side of the change has the file. */
  isOnOtherSide(path: string): boolean {
    return !this.tree.entries.has(path) && this.#other?.entries.has(path) === true;
  }

  /** The paths of the files in the same folder. */
  beside(path: string): string[] {
    if (isAbsolute(path)) return this.#disk.list(dirname(path)).map((name) => join(dirname(path), name));
    if (this.tree.entries.has(path))
      return [...this.tree.entries.keys()].filter((other) => folderOf(other) === folderOf(path));
    return this.#disk.list(folderOf(path)).map((name) => path.slice(0, -nameOf(path).length) + name);
  }
}
