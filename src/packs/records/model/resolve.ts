import type { JsonObject } from "../../../model/facts.ts";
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

/** What the `*` of a pattern stands for in a text, if the text matches. */
export function starOf(pattern: string, text: string): string | undefined {
  const [before = "", after] = pattern.split("*");
  if (after === undefined) return pattern === text ? "" : undefined;
  const fits = text.length >= before.length + after.length && text.startsWith(before) && text.endsWith(after);
  return fits ? text.slice(before.length, text.length - after.length) : undefined;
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
  return { kind: isRelative || (state !== "unmapped" && state !== "missing") ? "external" : "unknown" };
}
