import { extensionOf, folderOf, inFolder, nameOf } from "../../tree/paths.ts";

/** Whose rules say which files a path may mean. */
export type Language = "sass" | "less" | "css" | "script";

const SCRIPTS = [".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".vue", ".svelte", ".json", ".d.ts"];
const ENDINGS: Readonly<Record<Language, readonly string[]>> = {
  sass: [".scss", ".sass", ".css"],
  less: [".less", ".css"],
  css: [".css", ".pcss", ".scss", ".less"],
  script: SCRIPTS,
};
/** What a compiler makes each of these from. */
const SOURCES: ReadonlyMap<string, readonly string[]> = new Map([
  [".js", [".ts", ".tsx", ".jsx", ".svelte.ts"]],
  [".jsx", [".tsx"]],
  [".mjs", [".mts", ".ts", ".tsx", ".js"]],
  [".cjs", [".cts", ".ts", ".tsx", ".js"]],
  [".css", [".css.ts", ".css.js", ".scss", ".sass", ".less", ".pcss", ".styl"]],
]);

/** The files that a path may mean, in the order in which they are tried. */
export function* spellingsOf(path: string, language: Language): Generator<string> {
  const forms = (file: string): string[] =>
    language === "sass" ? [file, inFolder(folderOf(file), `_${nameOf(file)}`)] : [file];
  if (path !== "") {
    yield* forms(path);
    for (const ending of ENDINGS[language]) yield* forms(path + ending);
  }
  for (const ending of ENDINGS[language]) yield* forms(inFolder(path, `index${ending}`));
  yield* sourcesOf(path);
}

/** The files that a build may have made this one from. */
export function sourcesOf(path: string): string[] {
  const extension = extensionOf(path);
  const stem = path.slice(0, -extension.length);
  const unminified = stem.endsWith(".min") ? stem.slice(0, -".min".length) : stem;
  const sources = (SOURCES.get(extension) ?? []).map((ending) => unminified + ending);
  return unminified === stem ? sources : [unminified + extension, ...sources];
}

export function isStylesheetPath(path: string): boolean {
  return /\.(css|scss|sass|less|styl|pcss|postcss)$/i.test(path);
}
