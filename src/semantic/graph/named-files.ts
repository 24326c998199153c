import { groupBy, unique } from "../../model/collections.ts";
import { HOLE } from "../../model/message.ts";
import { folderOf, isWithin, nameOf } from "../../tree/paths.ts";
import type { Request } from "../../workspace/resolver/resolver.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";

/** A file that another names outside its imports: in a config, a template's tag or a link that a script makes. */
export interface NamedFile {
  readonly target: SourceFile;
  readonly when: "always" | "assumed" | "optional";
}

const SHEET_NAME = /["'`]([^"'`\s<>]{1,200}\.(?:css|scss|less))(?:\?[^"'`\s]{0,80})?["'`]/g;
/** What a bundler's config puts at the top of every stylesheet. */
const PREPENDED = /@(?:use|import)\s+\\?["']([^"'\\\s]{1,200})/g;
const COMMENT_LINE = /^\s*(\/\/|\/?\*|#|<!--|\{#)/;
const PLACEHOLDER = /\$\{[^}]*\}|\{\{.*?\}\}|\*+(\/\*)?/g;
const BUILD_CONFIG = /(^|[.-])config\.[cm]?[jt]s$|^(webpack|gulpfile|gatsby-)/;

export function isBuildConfig({ path }: SourceFile): boolean {
  return BUILD_CONFIG.test(nameOf(path));
}

export function namedFilesIn(analysis: Analysis, file: SourceFile): NamedFile[] {
  const { text, format, facts } = file;
  if (!isProduct(file) || (format.reader !== "script" && format.reader !== "markup")) return [];
  const isConfig = isBuildConfig(file);
  const patterns = [...(/\.(css|scss|less)\b/.test(text) ? [SHEET_NAME] : []), ...(isConfig ? [PREPENDED] : [])];
  if (patterns.length === 0) return [];
  const imported = new Set(facts.imports.map(({ specifier }) => specifier.replace(/\?.*/, "")));
  const matches = patterns.flatMap((pattern) => [...text.matchAll(pattern)]);
  return matches.flatMap(({ 1: written = "", index }): NamedFile[] => {
    const before = text.slice(Math.max(0, index - 200), index);
    if (imported.has(written) || COMMENT_LINE.test(before.slice(before.lastIndexOf("\n") + 1))) return [];
    const specifier = written.replace(PLACEHOLDER, HOLE);
    if (specifier.includes(HOLE)) {
      // A glob takes all that match, and a name with a variable in it takes one.
      const when = written.includes("*") ? "assumed" : "optional";
      return isConfig ? [] : sheetsMatching(analysis, file, specifier).map((target) => ({ target, when }));
    }
    const target = sheetNamed(analysis, file, specifier) ?? sheetServedAs(analysis, file, specifier);
    return target ? [{ target, when: isConfig ? "always" : "assumed" }] : [];
  });
}

function sheetNamed({ resolver, byPath }: Analysis, from: SourceFile, specifier: string): SourceFile | undefined {
  const requests: Request[] = [specifier, `/${specifier}`].map((each) => ({
    specifier: each,
    kind: "style",
    rule: "import",
  }));
  const [sheet] = requests.flatMap((request) => byPath.get(resolver.resolve(from.path, request).path ?? "") ?? []);
  return sheet?.format.reader === "styles" ? sheet : undefined;
}

const sheetsByName = query((analysis) => groupBy(sheetsIn(analysis), ({ path }) => nameOf(path)));

/** A server's template may give a helper the end of a path, for it to put the folder in front. */
function sheetServedAs(analysis: Analysis, from: SourceFile, specifier: string): SourceFile | undefined {
  const home = analysis.resolver.files.homeOf(folderOf(from.path));
  const [only, other] = (sheetsByName(analysis).get(nameOf(specifier)) ?? []).filter(
    ({ path }) => isWithin(path, home) && path.endsWith(`/${specifier}`),
  );
  return only && !other && isServed(analysis, from) ? only : undefined;
}

const isServed = query(
  (_analysis, { format, text }: SourceFile): boolean => format.reader === "markup" && /\{[{%]|<[%?]/.test(text),
);

const sheetsIn = query(({ files }) =>
  files.filter(({ format, role }) => format.reader === "styles" && role !== "test"),
);

/** The sheets of the package whose path ends as a name with holes does, in any language. */
function sheetsMatching(analysis: Analysis, from: SourceFile, specifier: string): SourceFile[] {
  const steps = specifier.replace(/\.\w+$/, "").split("/");
  // What stands before the first plain folder is the way to it, or the site's address.
  const first = steps.findIndex((step, at) => /^\w/.test(step) && (!step.includes(HOLE) || at === steps.length - 1));
  if (first === -1) return [];
  const wanted = steps.slice(first).map((step) => step.split(HOLE));
  const home = analysis.resolver.files.homeOf(folderOf(from.path));
  return sheetsIn(analysis).filter(({ path }) => {
    if (!isWithin(path, home)) return false;
    const names = path
      .replace(/\.\w+$/, "")
      .split("/")
      .slice(-wanted.length);
    return wanted.every((pieces, at) => fits(names[at] ?? "", pieces));
  });
}

function fits(name: string, pieces: readonly string[]): boolean {
  const [first = ""] = pieces;
  return pieces.length === 1 ? name === first : name.startsWith(first) && name.endsWith(pieces.at(-1) ?? "");
}

const prependedByFolder = query((analysis) => {
  const configs = analysis.files.filter((file) => isProduct(file) && isBuildConfig(file));
  const sheetsOf = (config: SourceFile): SourceFile[] =>
    [...config.text.matchAll(PREPENDED)].flatMap(([, specifier = ""]) => sheetNamed(analysis, config, specifier) ?? []);
  const byFolder = [...groupBy(configs, ({ path }) => folderOf(path))];
  return new Map(byFolder.map(([folder, files]) => [folder, unique(files.flatMap(sheetsOf))]));
});

/** The stylesheets that the bundler of a file's package puts at the top of each one. */
export function prependedSheets(analysis: Analysis, file: SourceFile): readonly SourceFile[] {
  const sheets = prependedByFolder(analysis).get(analysis.resolver.files.homeOf(folderOf(file.path))) ?? [];
  return sheets.includes(file) ? [] : sheets;
}
