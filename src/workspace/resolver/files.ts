import { groupBy, memoize } from "../../model/collections.ts";
import type { JsonObject } from "../../model/facts.ts";
import { parseOrEmpty } from "../../syntax/manifest.ts";
import type { Disk } from "../../tree/disk.ts";
import { folderOf, foldersUp, inFolder, nameOf } from "../../tree/paths.ts";
import { decode } from "../../tree/text.ts";
import type { Entry } from "../../tree/tree.ts";

export interface FileSources {
  readonly entries: ReadonlyMap<string, Entry>;
  /** The text of a file of the tree, where it was read. */
  readonly textOf: (path: string) => string | undefined;
  readonly disk: Disk;
  readonly isGitIgnored: (path: string) => boolean;
}

export function isInstalledPath(path: string): boolean {
  return path.startsWith("node_modules/") || path.includes("/node_modules/");
}

/** The files that an import can mean: the tree's, and on disk what an install or a build has written. */
export class Files {
  readonly #sources: FileSources;
  #byName: Map<string, string[]> | undefined;

  constructor(sources: FileSources) {
    this.#sources = sources;
  }

  /** Only what git ignores, or keeps in a submodule, is taken from the disk. Anything else there belongs to one side of a change. */
  isUntracked(path: string): boolean {
    return isInstalledPath(path) || this.submoduleOf(path) !== undefined || this.#sources.isGitIgnored(path);
  }

  submoduleOf(path: string): string | undefined {
    return foldersUp(folderOf(path)).find((folder) => this.#sources.entries.get(folder)?.kind === "submodule");
  }

  isTracked(path: string): boolean {
    return this.#sources.entries.has(path);
  }

  has(path: string): boolean {
    return this.isTracked(path) || this.#isOnDisk(path);
  }

  /** Whether the folder has a `node_modules` on disk. */
  hasInstalls(folder: string): boolean {
    return this.#listing(inFolder(folder, "node_modules")).size > 0;
  }

  readonly #listing = memoize((folder: string): ReadonlySet<string> => new Set(this.#sources.disk.list(folder)));

  readonly #isOnDisk = (path: string): boolean =>
    this.#listing(folderOf(path)).has(nameOf(path)) && this.isUntracked(path) && this.#isFileOnDisk(path);

  readonly #isFileOnDisk = memoize((path: string): boolean => this.#sources.disk.read(path) !== undefined);

  /** Undefined when there is no such file. One that does not parse is empty. */
  readonly jsonAt = memoize((path: string): JsonObject | undefined => {
    if (this.isTracked(path)) return parseOrEmpty(this.#sources.textOf(path) ?? "");
    const bytes = this.#isOnDisk(path) ? this.#sources.disk.read(path) : undefined;
    return bytes && parseOrEmpty(decode(bytes));
  });

  /** The tree's files of this name. */
  named(name: string): readonly string[] {
    this.#byName ??= groupBy(this.#sources.entries.keys(), nameOf);
    return this.#byName.get(name) ?? [];
  }

  /** The nearest folder with a `package.json`, or the top of the tree. */
  readonly homeOf = memoize(
    (folder: string): string => foldersUp(folder).find((at) => this.has(inFolder(at, "package.json"))) ?? "",
  );
}
