import { extensionOf, folderOf, foldersUp, isWithin, resolveInside, unescaped } from "../../../tree/paths.ts";
import { perRecords, type Records } from "./records.ts";

export const SCRIPTS = "JavaScript and TypeScript";

const LANGUAGES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    [SCRIPTS]: "js jsx mjs cjs ts tsx mts cts vue svelte astro",
    Go: "go",
    Java: "java",
    Kotlin: "kt",
    Scala: "scala",
    Python: "py",
    Ruby: "rb",
    Rust: "rs",
    "C#": "cs",
    "F#": "fs",
    "C and C++": "c h cc cpp cxx hpp",
    "Objective-C": "m mm",
    Swift: "swift",
    Dart: "dart",
    PHP: "php",
    Elixir: "ex",
    Erlang: "erl",
    Elm: "elm",
    Haskell: "hs",
    Clojure: "clj cljs",
    Lua: "lua",
    Zig: "zig",
  }).flatMap(([language, extensions]) => extensions.split(" ").map((each) => [`.${each}`, language] as const)),
);

/** The programming language of a source file. */
export function languageOf(path: string): string | undefined {
  return LANGUAGES.get(extensionOf(path));
}

export function isMarkdown(path: string): boolean {
  return /\.(md|markdown)$/i.test(path);
}

export function isExternal(url: string): boolean {
  return /^([a-z][a-z\d+.-]*:|\/\/)/i.test(url);
}

/** A link's path, decoded and without its query or fragment. */
export function pathOfUrl(url: string): string {
  const [path = ""] = url.split(/[?#]/);
  return unescaped(path);
}

/** The tree path that a document's link leads to, as GitHub resolves it. */
export function targetOf(url: string, from: string): string | undefined {
  const path = pathOfUrl(url);
  if (path === "" || isExternal(url)) return undefined;
  return path.startsWith("/") ? resolveInside("", path.slice(1)) : resolveInside(folderOf(from), path);
}

/** The path from one file to another, as a link would write it. */
export function linkFrom(from: string, to: string): string {
  const folders = foldersUp(folderOf(from));
  const up = folders.findIndex((folder) => isWithin(to, folder));
  return "../".repeat(up) + to.slice(folders[up] ? (folders[up]?.length ?? 0) + 1 : 0);
}

/** Every file and folder, by its name in Unicode's composed form, since macOS may store the other. */
export const allPaths = perRecords(({ entries }): ReadonlySet<string> => {
  const paths = new Set<string>();
  for (const path of entries.keys())
    for (let at = path.normalize(); at !== "" && !paths.has(at); at = folderOf(at)) paths.add(at);
  return paths;
});

/** Whether a file or folder is there. Below a submodule or a symbolic link, that is unknown. */
export function lookUp(records: Records, path: string): "found" | "absent" | "unknown" {
  if (path === "" || allPaths(records).has(path.normalize())) return "found";
  return foldersUp(path).some((folder) => (records.entries.get(folder)?.kind ?? "file") !== "file")
    ? "unknown"
    : "absent";
}

/** Python's fnmatch, in which `*` crosses `/`. It backtracks only to the last star, so no pattern can hang it. */
export function fnmatcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.map((glob) => glob.match(/\*+|\[!?.[^\]]*\]|[\s\S]/g) ?? []);
  return (path) => patterns.some((pattern) => fnmatches(pattern, path));
}

function fnmatches(pattern: readonly string[], path: string): boolean {
  let [step, at, star, resume] = [0, 0, -1, 0];
  while (at < path.length) {
    const piece = pattern[step];
    if (piece?.startsWith("*")) [star, resume, step] = [step, at, step + 1];
    else if (piece !== undefined && accepts(piece, path.charAt(at))) [step, at] = [step + 1, at + 1];
    else if (star === -1) return false;
    else [step, at, resume] = [star + 1, resume + 1, resume + 1];
  }
  return pattern.slice(step).every((piece) => piece.startsWith("*"));
}

function accepts(piece: string, char: string): boolean {
  if (piece.length === 1) return piece === "?" || piece === char;
  const negated = piece.startsWith("[!");
  const ranges = [...piece.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/g)];
  return negated !== ranges.some(([, low = "", high = low]) => low <= char && char <= high);
}
