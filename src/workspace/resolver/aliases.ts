import { append, memoize } from "../../model/collections.ts";
import { isJsonObject, type Json, type JsonObject } from "../../model/facts.ts";
import { folderOf, foldersUp, inFolder, resolveInside } from "../../tree/paths.ts";
import type { Files } from "./files.ts";

/** A pattern with at most one `*`, and the tree paths that it stands for. */
export interface Alias {
  readonly pattern: string;
  readonly targets: readonly string[];
}

/** `tsconfig.json` often only refers to the others. */
const CONFIG_NAMES = ["tsconfig.json", "jsconfig.json", "tsconfig.app.json", "tsconfig.base.json"];
const MOST_CONFIGS = 16;
/** What frameworks define by themselves, and where in a package each may lead. */
const CONVENTIONS: readonly Alias[] = [
  { pattern: "$lib", targets: ["src/lib"] },
  { pattern: "$lib/*", targets: ["src/lib/*"] },
  { pattern: "@site/*", targets: ["*"] },
  ...["@/*", "~/*", "~@/*", "#*"].map((pattern) => ({ pattern, targets: ["src/*", "app/*", "*", "resources/js/*"] })),
  ...["@@/*", "~~/*"].map((pattern) => ({ pattern, targets: ["*"] })),
];

/** What the `*` of a pattern stands for in a text, if the text matches. */
export function starOf(pattern: string, text: string): string | undefined {
  const star = pattern.indexOf("*");
  if (star === -1) return pattern === text ? "" : undefined;
  const [before, after] = [pattern.slice(0, star), pattern.slice(star + 1)];
  const fits = text.length >= pattern.length - 1 && text.startsWith(before) && text.endsWith(after);
  return fits ? text.slice(before.length, text.length - after.length) : undefined;
}

/** The paths that these aliases give a specifier. */
export function expand(aliases: readonly Alias[], specifier: string): string[] {
  return aliases.flatMap(({ pattern, targets }) => {
    const star = starOf(pattern, specifier);
    return star === undefined
      ? []
      : targets.flatMap(
          (at) =>
            resolveInside(
              "",
              at.replace("*", () => star),
            ) ?? [],
        );
  });
}

export function conventionalPaths(home: string, specifier: string): string[] {
  return expand(CONVENTIONS, specifier).map((path) => inFolder(home, path));
}

const BUNDLER_CONFIG = /(^|\/)(vite|svelte|webpack|rspack|nuxt|astro|vue)\.(\w+\.)?config\.[cm]?[jt]s$/;

/** By folder, the aliases of the bundler's configs in it that lead to files of the tree. */
export async function bundlerAliases(texts: ReadonlyMap<string, string>): Promise<Map<string, Alias[]>> {
  const configs = [...texts].filter(([path, text]) => BUNDLER_CONFIG.test(path) && text.includes("alias"));
  const byFolder = new Map<string, Alias[]>();
  if (configs.length === 0) return byFolder;
  const { aliasesIn } = await import("../../syntax/script/bundler-aliases.ts");
  const folders = new Set([...new Set([...texts.keys()].map(folderOf))].flatMap(foldersUp));
  for (const [config, text] of configs) {
    for (const [written, path] of aliasesIn(text)) {
      const [name, target] = [written, path].map((each) => each.replace(/\/\*?$/, "")) as [string, string];
      const at = name && target ? resolveInside(folderOf(config), `./${target}`) : undefined;
      if (at === undefined || !(folders.has(at) || texts.has(at))) continue;
      append(byFolder, folderOf(config), { pattern: name, targets: [at] });
      append(byFolder, folderOf(config), { pattern: `${name}/*`, targets: [inFolder(at, "*")] });
    }
  }
  return byFolder;
}

/** The strings of a value, whatever lists and objects they stand in. */
export function stringsIn(value: Json | undefined): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** For a folder, the `paths` and `baseUrl` of the TypeScript configs in and above it, the nearest first. */
export function compilerAliases(
  files: Files,
  configInPackage: (folder: string, specifier: string) => string | undefined,
): (folder: string) => readonly Alias[] {
  const parentsOf = (path: string): string[] =>
    stringsIn(files.jsonAt(path)?.extends).flatMap((written) => {
      const named = written.endsWith(".json") ? written : `${written}.json`;
      const folder = folderOf(path);
      return (written.startsWith(".") ? resolveInside(folder, named) : configInPackage(folder, written)) ?? [];
    });
  const aliasesIn = (path: string): Alias[] => {
    const chain = new Set([path]);
    // Of several parents the last wins.
    for (const at of chain)
      for (const parent of parentsOf(at).reverse()) if (chain.size < MOST_CONFIGS) chain.add(parent);
    const optionsAt = (at: string): JsonObject => {
      const options = files.jsonAt(at)?.compilerOptions;
      return isJsonObject(options) ? options : {};
    };
    const setterOf = (key: string): string => [...chain].find((at) => optionsAt(at)[key] !== undefined) ?? path;
    const placed = (folder: string, written: string): string | undefined =>
      /^\$\{configDir\}/.test(written)
        ? resolveInside(folderOf(path), written.replace(/^[^}]*\}/, "."))
        : resolveInside(folder, written);
    const [{ baseUrl }, { paths }] = [optionsAt(setterOf("baseUrl")), optionsAt(setterOf("paths"))];
    const base = typeof baseUrl === "string" ? placed(folderOf(setterOf("baseUrl")), baseUrl) : undefined;
    const aliases = Object.entries(isJsonObject(paths) ? paths : {}).map(([pattern, targets]) => ({
      pattern,
      targets: stringsIn(targets).flatMap((target) => placed(base ?? folderOf(setterOf("paths")), target) ?? []),
    }));
    aliases.sort((a, b) => b.pattern.length - a.pattern.length);
    return base === undefined ? aliases : [...aliases, { pattern: "*", targets: [inFolder(base, "*")] }];
  };
  const aliasesAt = memoize((folder: string): Alias[] =>
    CONFIG_NAMES.map((name) => inFolder(folder, name))
      .filter((path) => files.has(path))
      .flatMap(aliasesIn),
  );
  return memoize((folder: string) => foldersUp(folder).flatMap(aliasesAt));
}
