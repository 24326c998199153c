import { append, groupBy, memoize, unique } from "../../model/collections.ts";
import { folderOf, foldersUp, resolveInside } from "../../tree/paths.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";

/** A design-system root: a folder with a `package.json`, or the top of the tree. */
export interface Root {
  readonly folder: string;
  readonly published: boolean;
  /** Its own files, and those of the folders above it and of the workspace packages that it depends on. */
  readonly visible: readonly SourceFile[];
  /** Files that ship beside its own in the packages that use it. They may supply a name, or use one. */
  readonly hosts: readonly SourceFile[];
  readonly dependencies: readonly string[];
  readonly company: Company;
}

/** A root's visible files and its hosts together. All the libraries of one app have the same, and share one object. */
export interface Company {
  readonly files: readonly SourceFile[];
  /** The packages outside the workspace that they depend on. */
  readonly dependencies: readonly string[];
}

/** The root of a file. Each root is one object, so indexes can be keyed by it. */
export const rootsOf: (analysis: Analysis) => (file: SourceFile) => Root = query((analysis: Analysis) => {
  const manifests = new Map(
    analysis.files.flatMap(({ path, facts, role }) =>
      facts.manifest && role !== "vendored" ? [[folderOf(path), facts.manifest] as const] : [],
    ),
  );
  const homeOfFolder = memoize((folder: string): string => foldersUp(folder).find((at) => manifests.has(at)) ?? "");
  // An installed file belongs to the package whose `node_modules` holds it.
  const homeOf = (path: string): string =>
    homeOfFolder(folderOf(path.includes("node_modules/") ? path.replace(/(^|\/)node_modules\/.*/, "$1x") : path));
  const filesOf = groupBy(analysis.files, ({ path }) => homeOf(path));
  const byName = new Map([...manifests].map(([folder, { name }]) => [name, folder]));
  const uses = new Map<string, string[]>();
  for (const [folder, { dependencies }] of manifests) {
    uses.set(
      folder,
      dependencies.flatMap((name) => byName.get(name) ?? []),
    );
  }
  for (const { path, facts } of filesOf.size > 1 ? analysis.files : []) {
    for (const { specifier } of facts.imports) {
      const target = specifier.startsWith("..") ? resolveInside(folderOf(path), specifier) : undefined;
      const named = byName.get(/^~?(@[^/]+\/[^/]+|[^/]+)/.exec(specifier)?.[1] ?? "");
      const used = target === undefined ? named : homeOf(target);
      if (used !== undefined && used !== homeOf(path)) append(uses, homeOf(path), used);
    }
  }
  const suppliersOf = memoize((folder: string): string[] => {
    const reached = new Set([folder]);
    for (const at of reached) for (const used of uses.get(at) ?? []) reached.add(used);
    // What the top of a monorepo depends on is its tooling, and is no business of each package.
    return unique([...reached, ...foldersUp(folder).map(homeOfFolder)]);
  });
  const usersOf = new Map<string, string[]>();
  for (const user of filesOf.keys()) for (const supplier of suppliersOf(user)) append(usersOf, supplier, user);
  const filesIn = (folders: readonly string[]): SourceFile[] => folders.flatMap((at) => filesOf.get(at) ?? []);
  const companyOf = memoize((key: string): Company => {
    const folders = key.split("\0");
    const dependencies = folders.flatMap((at) => manifests.get(at)?.dependencies ?? []);
    return { files: filesIn(folders), dependencies: unique(dependencies).filter((name) => !byName.has(name)) };
  });
  const rootAt = memoize((folder: string): Root => {
    const suppliers = suppliersOf(folder);
    const together = new Set(suppliers);
    for (const user of usersOf.get(folder) ?? []) for (const other of suppliersOf(user)) together.add(other);
    let hosts: SourceFile[] | undefined;
    return {
      folder,
      published: manifests.get(folder)?.published ?? false,
      visible: filesIn(suppliers),
      get hosts(): readonly SourceFile[] {
        hosts ??= filesIn([...together].slice(suppliers.length));
        return hosts;
      },
      get dependencies(): readonly string[] {
        return this.company.dependencies;
      },
      company: companyOf([...together].sort().join("\0")),
    };
  });
  return memoize((file: SourceFile): Root => rootAt(homeOf(file.path)));
});

/** Declares an index that is built once for each root. `member` is a file of that root, to reach its other indexes. */
export function perRoot<T>(
  build: (root: Root, analysis: Analysis, member: SourceFile) => T,
): (analysis: Analysis, file: SourceFile) => T {
  const indexes = query(() => new Map<Root, T>());
  // Detectors ask once for each declaration, and go through a file at a time.
  let last: { analysis: Analysis; file: SourceFile; index: T } | undefined;
  return (analysis, file) => {
    if (last?.file === file && last.analysis === analysis) return last.index;
    const [root, built] = [rootsOf(analysis)(file), indexes(analysis)];
    if (!built.has(root)) built.set(root, build(root, analysis, file));
    last = { analysis, file, index: built.get(root) as T };
    return last.index;
  };
}

/** Declares an index over a root's visible files and its hosts, built once for all the roots that have the same. */
export function perCompany<T>(
  build: (company: Company, analysis: Analysis) => T,
): (analysis: Analysis, file: SourceFile) => T {
  const indexes = query((analysis: Analysis) => memoize((company: Company) => build(company, analysis)));
  return (analysis, file) => indexes(analysis)(rootsOf(analysis)(file).company);
}
