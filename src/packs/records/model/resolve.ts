import { groupBy, memoize } from "../../../model/collections.ts";
import { isJsonObject, type Json, type JsonObject } from "../../../model/facts.ts";
import { folderOf, foldersUp, nameOf, resolveInside } from "../../../tree/paths.ts";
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

/** A pattern with at most one `*`, and the tree paths that it stands for. */
type Alias = readonly [pattern: string, targets: readonly string[]];

const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".d.ts", ".vue", ".svelte", ".json"];
const LONGEST_EXTENDS = 8;

export const packagesOf = perRecords(({ configs }): ReadonlyMap<string, Package> => {
  const manifests = [...configs].filter(([path]) => nameOf(path) === "package.json");
  return new Map(
    manifests.map(([path, manifest]) => {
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

/** Resolves as a bundler does: relative paths, `paths` and `baseUrl`, `imports`, and workspace packages by name. */
export const resolverOf = perRecords((records) => {
  const byName = new Map([...packagesOf(records).values()].map((each) => [each.name, each]));
  const byFolder = groupBy(records.configs.keys(), folderOf);
  const aliasesAt = memoize((folder: string): Alias[] =>
    (byFolder.get(folder) ?? []).flatMap((path) => aliasesIn(path, records)).sort(([a], [b]) => b.length - a.length),
  );
  const aliasesFor = memoize((folder: string): Alias[] => foldersUp(folder).flatMap(aliasesAt));
  const fileFor = memoize((path: string | undefined): string | undefined => {
    if (path === undefined) return undefined;
    const stems = [path.replace(/\.[cm]?jsx?$/, ""), path === "" ? "index" : `${path}/index`];
    const candidates = [path, ...stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))];
    return candidates.find((candidate) => records.entries.has(candidate));
  });
  return (written: string, from: string): Resolution => {
    const [specifier = ""] = written.split("?");
    if (/^\.\.?(\/|$)/.test(specifier)) {
      const target = resolveInside(folderOf(from), specifier);
      // A file that the build generates still has its place.
      const path = fileFor(target) ?? (target && lookUp(records, target) === "found" ? `${target}/index` : target);
      return path ? { kind: "file", path, via: "path" } : { kind: "external" };
    }
    const [, name = "", subpath = ""] = /^(@[^/]+\/[^/]+|[^/]+)\/?(.*)/.exec(specifier) ?? [];
    const named = byName.get(name);
    for (const [pattern, targets] of named ? [] : aliasesFor(folderOf(from))) {
      const star = starOf(pattern, specifier);
      const path = star !== undefined && targets.map((each) => fileFor(each.replace("*", () => star))).find(Boolean);
      if (path) return { kind: "file", path, via: "alias" };
    }
    if (named) {
      const inside = ["", "src/"].map((prefix) => subpath && fileFor(resolveInside(named.folder, prefix + subpath)));
      const entry = fileFor(resolveInside(named.folder, "src/index")) ?? resolveInside(named.folder, "package.json");
      return { kind: "file", path: inside.find(Boolean) ?? entry ?? "", via: "package", subpath };
    }
    // What bundlers' configs, which are code, conventionally define.
    const [, alias, rest = ""] = /^(@\/|~\/|\$lib\/?|#)(.*)/.exec(specifier) ?? [];
    if (!alias) return { kind: "external" };
    const home = packageAt(records, from)?.folder ?? "";
    const folders = alias.startsWith("$") ? ["src/lib/"] : ["src/", "app/", ""];
    const path = folders.map((folder) => fileFor(resolveInside(home, folder + rest))).find(Boolean);
    return path ? { kind: "file", path, via: "alias" } : { kind: "unknown" };
  };
});

function aliasesIn(path: string, { configs }: Records): Alias[] {
  const table = (entries: Json | undefined, folder: string): Alias[] =>
    Object.entries(isJsonObject(entries) ? entries : {}).map(([pattern, targets]) => [
      pattern,
      stringsIn(targets).flatMap((target) => resolveInside(folder, target) ?? []),
    ]);
  if (nameOf(path) === "package.json") return table(configs.get(path)?.imports, folderOf(path));
  const chain = [path];
  for (const at of chain) {
    const parents = stringsIn(configs.get(at)?.extends).map((parent) => `${parent.replace(/\.json$/, "")}.json`);
    if (chain.length < LONGEST_EXTENDS)
      chain.push(...parents.slice(0, LONGEST_EXTENDS).flatMap((parent) => resolveInside(folderOf(at), parent) ?? []));
  }
  const option = (key: string): { value: Json; folder: string } | undefined =>
    chain.flatMap((at) => {
      const options = configs.get(at)?.compilerOptions;
      const value = isJsonObject(options) ? options[key] : undefined;
      return value === undefined ? [] : [{ value, folder: folderOf(at) }];
    })[0];
  const [baseUrl, paths] = [option("baseUrl"), option("paths")];
  const base = typeof baseUrl?.value === "string" ? resolveInside(baseUrl.folder, baseUrl.value) : undefined;
  return [
    ...table(paths?.value, base ?? paths?.folder ?? ""),
    ...(base === undefined ? [] : table({ "*": "*" }, base)),
  ];
}

/** The strings of a target, whatever conditions and fallbacks they stand in. */
function stringsIn(value: Json | undefined): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
