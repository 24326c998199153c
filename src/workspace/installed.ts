import { memoize } from "../model/collections.ts";
import type { Import } from "../model/facts.ts";
import { formatOf } from "../syntax/format.ts";
import type { Disk } from "../tree/disk.ts";
import { contentOf, type FactStore, placedAt } from "./fact-store.ts";
import { isForEffect, loadedPathOf } from "./resolver/loading.ts";
import type { Resolver } from "./resolver/resolver.ts";
import { isStylesheetPath } from "./resolver/spellings.ts";
import { bringsNoStyles } from "./resolver/styleless.ts";
import type { SourceFile } from "./workspace.ts";

const MOST_INSTALLED_FILES = 2000;
const LARGEST_INSTALLED_SCRIPT = 512 * 1024;
/** How far the scripts of an installed package are followed in search of its stylesheets. */
const DEEPEST_SCRIPT = 3;

/** Reads the files on disk that git does not track: installed packages and build output. */
export class Installed {
  readonly #disk: Disk;
  readonly #store: FactStore;
  #count = 0;

  constructor(disk: Disk, store: FactStore) {
    this.#disk = disk;
    this.#store = store;
  }

  /** Undefined when it is not there, or past a limit. */
  readonly fileAt = memoize((path: string): SourceFile | undefined => {
    const format = formatOf(path);
    const bytes = this.#count < MOST_INSTALLED_FILES ? this.#disk.read(path) : undefined;
    if (!bytes || (format.reader === "script" && bytes.length > LARGEST_INSTALLED_SCRIPT)) return undefined;
    this.#count += 1;
    return placedAt(this.#store.read(contentOf(bytes), format), path, "external");
  });

  /** The stylesheets and token files that these files bring in, and the scripts that lead to them. */
  broughtInBy(importers: readonly SourceFile[], resolver: Resolver, isInTree: (path: string) => boolean): SourceFile[] {
    const depths = new Map(importers.map((file) => [file, 0]));
    for (const [file, depth] of depths) {
      for (const each of file.facts.imports) {
        const path = loadedPathOf(resolver, file, each);
        if (path === undefined || isInTree(path)) continue;
        const isFollowed = isStylesheetPath(path) || (depth < DEEPEST_SCRIPT && this.#mayBringStyles(path, each, file));
        const target = isFollowed ? this.fileAt(path) : undefined;
        if (target && !depths.has(target)) depths.set(target, depth + 1);
      }
    }
    return [...depths.keys()].slice(importers.length);
  }

  #mayBringStyles(path: string, each: Import, from: SourceFile): boolean {
    if (bringsNoStyles(each.specifier)) return false;
    if (path.endsWith(".json")) return this.fileAt(path)?.facts.tokens !== undefined;
    return (isForEffect(each) && from.role !== "external") || this.#namesStylesheet(path);
  }

  /** Most of what a project imports is not worth parsing. */
  readonly #namesStylesheet = memoize((path: string): boolean => {
    const bytes = this.#disk.read(path);
    const text = bytes && bytes.length <= LARGEST_INSTALLED_SCRIPT ? Buffer.from(bytes).toString("latin1") : "";
    return /\.(css|scss|less)["']/.test(text);
  });
}
