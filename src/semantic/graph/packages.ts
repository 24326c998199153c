import { append, groupBy, memoize } from "../../model/collections.ts";
import { folderOf, foldersUp } from "../../tree/paths.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { moduleOf } from "./module-graph.ts";

/** A folder with a `package.json`, or the top of the tree. */
export interface Package {
  readonly folder: string;
  readonly manifest: SourceFile | undefined;
  /** Others install it, so its tokens are a public interface. */
  readonly published: boolean;
  readonly files: readonly SourceFile[];
  /** Its place among the packages. */
  readonly index: number;
}

/** How many of the packages that use a library it is judged in. */
const MOST_USERS = 3;

const packageIndex = query(({ files }: Analysis) => {
  const own = files.filter(({ role, facts }) => facts.manifest && role !== "vendored" && role !== "external");
  const manifests = new Map(own.map((file) => [folderOf(file.path), file]));
  const homeOfFolder = memoize((folder: string): string => foldersUp(folder).find((at) => manifests.has(at)) ?? "");
  // An installed file belongs to the package whose `node_modules` holds it.
  const homeOf = ({ path }: SourceFile): string =>
    homeOfFolder(folderOf(path.includes("node_modules/") ? path.replace(/(^|\/)node_modules\/.*/, "$1x") : path));
  const filesByHome = groupBy(files, homeOf);
  const all = [...new Set(["", ...filesByHome.keys()])].map((folder, index): Package => {
    const manifest = manifests.get(folder);
    const published = manifest?.facts.manifest?.published ?? false;
    return { folder, manifest, published, files: filesByHome.get(folder) ?? [], index };
  });
  const byFolder = new Map(all.map((each) => [each.folder, each]));
  return { all, byFolder, of: memoize((file: SourceFile) => byFolder.get(homeOf(file)) as Package) };
});

export function packagesIn(analysis: Analysis): readonly Package[] {
  return packageIndex(analysis).all;
}

export function packageOf(analysis: Analysis, file: SourceFile): Package {
  return packageIndex(analysis).of(file);
}

/** The packages in the folders above one, nearest first. */
export function packagesAround(analysis: Analysis, { folder }: Package): Package[] {
  const above = foldersUp(folder).filter((at) => at !== folder);
  return above.flatMap((at) => packageIndex(analysis).byFolder.get(at) ?? []);
}

const packagesByName = query(
  (analysis) => new Map(packagesIn(analysis).map((each) => [each.manifest?.facts.manifest?.name, each])),
);

/** The packages outside the workspace that its manifest names. */
export function librariesOf(analysis: Analysis, { manifest }: Package): string[] {
  return manifest?.facts.manifest?.dependencies.filter((name) => !packagesByName(analysis).has(name)) ?? [];
}

/** The workspace's packages that it depends on or imports from. */
const suppliersOf = query((analysis, own: Package): ReadonlySet<Package> => {
  const names = own.manifest?.facts.manifest?.dependencies ?? [];
  const suppliers = new Set(names.flatMap((name) => packagesByName(analysis).get(name) ?? []));
  for (const file of packagesIn(analysis).length > 1 ? own.files : []) {
    if (file.role === "test" || file.role === "external") continue;
    const { edges, workspaces } = moduleOf(analysis, file);
    for (const { target } of edges) if (target.role !== "external") suppliers.add(packageOf(analysis, target));
    for (const folder of workspaces) suppliers.add(packageIndex(analysis).byFolder.get(folder) ?? own);
  }
  suppliers.delete(own);
  return suppliers;
});

/** Suppliers come before their users, as far as cycles allow. */
const inSupplyOrder = query((analysis): readonly Package[] => {
  const [order, seen] = [new Set<Package>(), new Set<Package>()];
  const pending = [...packagesIn(analysis)];
  for (let next = pending.at(-1); next; next = pending.at(-1)) {
    if (seen.has(next)) order.add(pending.pop() as Package);
    else {
      seen.add(next);
      for (const supplier of suppliersOf(analysis, next)) if (!seen.has(supplier)) pending.push(supplier);
    }
  }
  return [...order];
});

/** For each package, a bit for each one that it is built from. A set for each would grow as the square of a chain. */
const closures = query((analysis): readonly bigint[] => {
  const bits = packagesIn(analysis).map(({ index }) => 1n << BigInt(index));
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (const each of inSupplyOrder(analysis)) {
      const before = bits[each.index] ?? 0n;
      bits[each.index] = [...suppliersOf(analysis, each)].reduce((all, { index }) => all | (bits[index] ?? 0n), before);
      isSettled &&= bits[each.index] === before;
    }
  }
  return bits;
});

const closureText = query((analysis, { index }: Package) => (closures(analysis)[index] ?? 0n).toString(2));

/** Whether the first package is the second, or depends on it by way of any others. */
export function isBuiltFrom(analysis: Analysis, user: Package, supplier: Package): boolean {
  return user === supplier || closureText(analysis, user).at(-1 - supplier.index) === "1";
}

const outermostUsers = query((analysis): ReadonlyMap<Package, readonly Package[]> => {
  const users = new Map<Package, Package[]>();
  for (const each of inSupplyOrder(analysis).toReversed()) {
    for (const supplier of suppliersOf(analysis, each)) {
      for (const user of users.get(each) ?? [each]) {
        const known = users.get(supplier) ?? [];
        if (known.length < MOST_USERS && user !== supplier && !known.includes(user)) append(users, supplier, user);
      }
    }
  }
  return users;
});

/** A few of the packages that are built from this one, and that nothing else is built from: the apps that ship it. */
export function appsShipping(analysis: Analysis, library: Package): readonly Package[] {
  return outermostUsers(analysis).get(library) ?? [];
}

/** Whether some package is built from both. */
export const areShippedTogether = query((analysis, own: Package) =>
  memoize((other: Package): boolean =>
    packagesIn(analysis).some((user) => isBuiltFrom(analysis, user, own) && isBuiltFrom(analysis, user, other)),
  ),
);
