import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { moduleOf, type UnreadImport } from "./module-graph.ts";
import { type Root, rootsOf } from "./packages.ts";

/** A folder with a `package.json`, or the top of the tree. */
export interface Package {
  readonly folder: string;
  /** Others install it, so its tokens are a public interface. */
  readonly published: boolean;
}

/** How an entry loads one file. */
export interface Load {
  /** A later file wins the cascade. It is comparable only within one entry. */
  readonly order: number;
  /** The at-rules that it is always imported under, such as `@media print`. */
  readonly conditions: readonly string[];
  /**
   * `always`: imports lead to it. `assumed`: it is taken to load, since its package does and nothing shows otherwise.
   * `optional`: it is one of several that a user or a script chooses among, as a skin is.
   */
  readonly when: "always" | "assumed" | "optional";
}

export type { UnreadImport };

/** Something that a browser shows as one document, with all that it loads. */
export interface Entry {
  /** A `page` or an `app` is known by its imports. A `package` stands in for the entries that cannot be found. */
  readonly kind: "page" | "app" | "package";
  /** How a message names it: the page, the app's first module, or the package's folder. */
  readonly name: string;
  readonly package: Package;
  /** Undefined for a file that it does not load. Ask this, and not `files`, wherever a global index will do. */
  load(file: SourceFile): Load | undefined;
  /** All that it loads, in order. It is built on demand, at a cost in proportion. */
  files(): readonly SourceFile[];
  /** The imports that may bring styles, and could not be read. */
  unread(): readonly UnreadImport[];
  /** The packages and URLs outside the workspace that it imports or depends on. */
  libraries(): ReadonlySet<string>;
}

const entryOfRoot = query((analysis, root: Root): Entry => {
  const order = new Map(root.visible.filter(({ role }) => role !== "test").map((file, at) => [file, at]));
  const unread = [...order.keys()].flatMap((file) => moduleOf(analysis, file).unread);
  const libraries = new Set([...root.dependencies, ...unread.map(({ specifier }) => specifier)]);
  return {
    kind: "package",
    name: root.folder,
    package: root,
    load: (file) => (order.has(file) ? { order: order.get(file) ?? 0, conditions: [], when: "assumed" } : undefined),
    files: () => [...order.keys()],
    unread: () => unread,
    libraries: () => libraries,
  };
});

export function packageOf(analysis: Analysis, file: SourceFile): Package {
  return rootsOf(analysis)(file);
}

/** The entries that a file is judged in, the most telling first. There is always one, and never more than a few. */
export function entriesOf(analysis: Analysis, file: SourceFile): readonly [Entry, ...Entry[]] {
  return [entryOfRoot(analysis, rootsOf(analysis)(file))];
}
