import { isJsonObject, type JsonObject } from "../../../model/facts.ts";
import { folderOf, foldersUp, inFolder, resolveInside } from "../../../tree/paths.ts";
import { lookUp } from "./paths.ts";
import { perRecords, type Records } from "./records.ts";

export interface Package {
  readonly folder: string;
  readonly name: string | undefined;
  readonly manifest: JsonObject;
}

export type Resolution =
  /** `via` is how it was named. A package's entry point is its manifest, since its build may be absent. */
  | { readonly kind: "file"; readonly path: string; readonly via: "path" | "alias" }
  | { readonly kind: "file"; readonly path: string; readonly via: "package"; readonly subpath: string }
  | { readonly kind: "external" | "unknown" };

export const packagesOf = perRecords(({ manifests }): ReadonlyMap<string, Package> => {
  return new Map(
    [...manifests].map(([path, manifest]) => {
      const name = typeof manifest.name === "string" ? manifest.name : undefined;
      return [folderOf(path), { folder: folderOf(path), name, manifest }];
    }),
  );
});

export function packageAt(records: Records, path: string): Package | undefined {
  const packages = packagesOf(records);
  return packages.get(foldersUp(folderOf(path)).find((folder) => packages.has(folder)) ?? "");
}

/** Where an import leads, by the workspace's own resolver. */
export function resolveImport(records: Records, specifier: string, from: string): Resolution {
  const { state, path, package: named } = records.resolver.resolve(from, { specifier, kind: "script" });
  if (named?.home !== undefined) {
    const entry = state === "found" && path ? path : inFolder(named.home, "package.json");
    return { kind: "file", path: entry, via: "package", subpath: named.subpath.replace(/^\.?\//, "") };
  }
  const isRelative = /^\.\.?(\/|$)/.test(specifier);
  // A file that the build generates still has its place.
  const place = state === "found" || !isRelative ? path : resolveInside(folderOf(from), specifier);
  if (place && !place.includes("node_modules/") && (state === "found" || isRelative)) {
    const isFolder = state !== "found" && lookUp(records, place) === "found";
    return { kind: "file", path: isFolder ? `${place}/index` : place, via: isRelative ? "path" : "alias" };
  }
  const isUnplaced =
    state === "unmapped" || state === "missing" || (state !== "found" && isUndeclared(records, specifier));
  return { kind: !isRelative && isUnplaced ? "unknown" : "external" };
}

const declaredPackages = perRecords(({ manifests }): ReadonlySet<string> => {
  const lists = [...manifests.values()].flatMap((manifest) =>
    Object.entries(manifest).filter(([key]) => /dependencies$/i.test(key)),
  );
  return new Set(lists.flatMap(([, list]) => (isJsonObject(list) ? Object.keys(list) : [])));
});

const folderNames = perRecords(
  (records) => new Set([...records.scripts.keys()].flatMap((path) => folderOf(path).split("/"))),
);

/** `@app/x` is a bundler's alias, and no package, if no manifest asks for it and a folder of the source has that name. */
function isUndeclared(records: Records, specifier: string): boolean {
  const [first = "", second] = specifier.split("/");
  const name = first.startsWith("@") ? `${first}/${second}` : first;
  const isDeclared = declaredPackages(records).has(name) || declaredPackages(records).has(first);
  return second !== undefined && !isDeclared && folderNames(records).has(first.replace(/^@/, ""));
}
