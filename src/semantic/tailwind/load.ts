import { unique } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, analysisOf } from "../analysis.ts";
import { importedBy } from "../graph/imports.ts";
import type { Token } from "../tokens/token.ts";
import { baseSheetOf, namedThemesIn } from "./base-sheet.ts";
import type { Compiler } from "./compiler.ts";
import { emptyReading, type Reading } from "./config/reading.ts";
import { type Source, sourcesOf } from "./discovery.ts";
import { addedByNuxt } from "./nuxt.ts";
import type { Setup } from "./setups.ts";
import { type Directive, isOwnImport, printDirective } from "./sheets.ts";
import { Utilities } from "./utilities.ts";

/** The compilers of one run, by what they were loaded with. The two sides of a change share them. */
export type Compilers = Map<string, { readonly utilities: Utilities; readonly reading: Reading }>;

/** A setup as a compiler takes it. */
interface Input {
  /** All that it will be loaded with, but for the functions. */
  readonly data: unknown;
  readonly tokens: readonly Token[];
  readonly load: () => Promise<Compiler>;
}

/** Each holds a theme and its caches. A setup past this many gets the default theme, and decides nothing. */
const MOST_COMPILERS = 48;

/** The analysis with a compiler for each of its Tailwind setups. With none, no part of Tailwind is loaded. */
export async function withTailwind(analysis: Analysis, compilers: Compilers): Promise<Analysis> {
  const tailwind: Setup[] = [];
  for (const source of sourcesOf(analysis)) tailwind.push(await setupOf(analysis, source, compilers));
  if (tailwind.length === 0) return analysis;
  const sheets = tailwind.flatMap(({ baseSheet }) => baseSheet ?? []);
  if (sheets.length === 0) return analysisOf({ ...analysis, tailwind });
  const files = [...analysis.files, ...sheets];
  return analysisOf({ ...analysis, tailwind, files, byPath: new Map(files.map((file) => [file.path, file])) });
}

async function setupOf(analysis: Analysis, source: Source, compilers: Compilers): Promise<Setup> {
  const own = emptyReading(source, namedThemesIn(analysis));
  const input = await (source.version === 4 ? version4Input : version3Input)(analysis, source, own);
  const isUno = source.kind === "compatible";
  const key = JSON.stringify([
    source.version,
    isUno,
    input.data,
    own.base,
    own.skippedThemes,
    own.libraries.length > 0 && own.namedThemes,
    own.unread,
    digestsFrom(analysis, own.scripts),
  ]);
  if (!compilers.has(key) && compilers.size >= MOST_COMPILERS && !source.hidden) {
    const why = `the repository has more than ${MOST_COMPILERS} Tailwind themes, and that of ${code(source.file.path)} was not loaded`;
    const sheets = { ...source.sheets, directives: source.sheets.directives.filter(isOwnImport) };
    const hidden = { why, remedy: "check its packages apart" };
    return setupOf(analysis, { ...source, sheets, config: undefined, hidden }, compilers);
  }
  // Tailwind calls a plugin as it loads, so the reading that it was loaded with is the whole one.
  const loaded = compilers.get(key) ?? { utilities: new Utilities(await input.load(), isUno), reading: own };
  compilers.set(key, loaded);
  const { utilities, reading } = loaded;
  const isGuessed =
    source.kind === "assumed" ||
    source.kind === "compatible" ||
    source.hidden !== undefined ||
    source.isVersion2 === true;
  return {
    ...source,
    utilities,
    baseSheet: baseSheetOf(source.file, reading.base),
    skippedThemes: unique(reading.skippedThemes),
    tokens: input.tokens,
    libraries: [...source.sheets.libraries, ...own.libraries],
    unread: [...reading.unread, ...addedByNuxt(source)],
    unreadKeys: reading.unreadKeys,
    certain: !isGuessed && !reading.isGuessed,
  };
}

async function version4Input(analysis: Analysis, { sheets }: Source, reading: Reading): Promise<Input> {
  const { LIBRARY, loadVersion4 } = await import("./version4.ts");
  const loadsModule = ({ name }: Directive): boolean => name === "plugin" || name === "config";
  const configs = sheets.directives.some(loadsModule)
    ? new (await import("./config/configs.ts")).Configs(analysis, LIBRARY, reading)
    : undefined;
  const modules = new Map<string, unknown>();
  const directives = sheets.directives.flatMap((directive): Directive[] => {
    if (directive.name === "layer") return [];
    if (!loadsModule(directive)) return [directive.name === "use" ? { ...directive, name: "import" } : directive];
    const module = configs?.moduleOf(directive);
    if (!module) return [];
    // Two sheets may mean different files by one relative path.
    const id = `module-${modules.size}`;
    modules.set(id, module);
    return [{ ...directive, prelude: `"${id}"`, body: typeof module === "function" ? directive.body : "" }];
  });
  const load = async (): Promise<Compiler> => {
    const { compiler, refused } = await loadVersion4(directives, modules);
    for (const { file, name } of refused) reading.unread.push(refusedIn(file, `an ${code(`@${name}`)} rule`));
    return compiler;
  };
  return { data: [directives.map(printDirective), [...modules.values()]], tokens: configs?.tokens ?? [], load };
}

async function version3Input(
  analysis: Analysis,
  { kind, sheets, config: file }: Source,
  reading: Reading,
): Promise<Input> {
  const { LIBRARY, loadVersion3 } = await import("./version3.ts");
  const configs = file && new (await import("./config/configs.ts")).Configs(analysis, LIBRARY, reading);
  const config = (file && (kind === "compatible" ? configs?.colorsIn(file) : configs?.configIn(file))) ?? {};
  const layers = sheets.directives.filter(({ name }) => name === "layer");
  const load = async (): Promise<Compiler> => {
    try {
      return loadVersion3(config, layers);
    } catch {
      reading.unread.push(refusedIn(file ?? layers[0]?.file, "the theme"));
      reading.isGuessed = true;
      return loadVersion3({}, []);
    }
  };
  return { data: [config, layers.map(printDirective)], tokens: configs?.tokens ?? [], load };
}

function refusedIn(file: SourceFile | undefined, what: string): Reading["unread"][number] {
  const where = file ? ` in ${code(file.path)}` : "";
  return { why: `it may be supplied by ${what}${where}, which Tailwind refuses`, remedy: `mend ${what}${where}` };
}

/** Of these scripts and of all that they import. */
function digestsFrom(analysis: Analysis, scripts: ReadonlySet<SourceFile>): string[] {
  const reached = new Set(scripts);
  for (const file of reached) {
    for (const each of file.facts.imports) {
      const target = each.specifier.startsWith("tailwindcss/") ? undefined : importedBy(analysis, file, each);
      if (target?.state === "found") reached.add(target.value);
    }
  }
  return [...reached].map((file) => file.digest());
}
