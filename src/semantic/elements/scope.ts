import { groupBy, memoize, memoizeWeakly } from "../../model/collections.ts";
import { type Block, OWN_CLASS } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { folderOf, nameOf, resolveInside } from "../../tree/paths.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { carried } from "../carrying.ts";
import { perRoot } from "../graph/packages.ts";
import { DEFAULT_THEME } from "../themes/themes.ts";
import { type TokenValues, tokenValuesOf } from "../tokens/values.ts";
import { RuleIndex } from "./rule-index.ts";

/** What styles the elements of one file. */
export interface Scope {
  readonly file: SourceFile;
  /** The stylesheets that it links or shares, and then its own style blocks. */
  readonly rules: readonly RuleIndex[];
  /** It is a whole document, so nothing that is not in it lies behind its content. */
  readonly isPage: boolean;
  /** No stylesheet that it asks for is missing. */
  readonly isComplete: boolean;
  /** The major version whose utilities its classes are. Undefined where they are another framework's. */
  readonly tailwind: 3 | 4 | undefined;
  /** A preflight has taken the browser's sizes and margins away. */
  readonly isReset: boolean;
  readonly theme: string;
  readonly values: TokenValues;
  /** Who wrote a rule for this class, if a stylesheet has one. */
  readonly definer: (name: string) => "author" | "tailwind" | undefined;
}

/** They restyle no text and no box. */
const HARMLESS = /font|icon|tailwind|animate|\baos\b|normalize|highlight|prism|katex|leaflet/i;
const FRAMEWORK = /bootstrap|bulma|foundation|tabler|vuetify|quasar|primeflex|@primer\/css/i;
const AFTER_SHARED_RULES = 1e7;

const isStylesheet = ({ format }: SourceFile): boolean => format.reader === "styles";
const stemOf = (path: string): string => nameOf(path).replace(/^_|(\.min)?\.\w+$/g, "");
const isCompiledTailwind = memoizeWeakly(({ text }: SourceFile): boolean => text.includes("--tw-"));
const hasPageElement = memoizeWeakly(
  ({ facts, text }: SourceFile): boolean =>
    /^\s*<!doctype html/i.test(text) ||
    facts.elements.some(({ tag }) => tag === "html" || tag === "body" || tag === "head"),
);

/** Plain HTML that no build or server adds stylesheets to. */
const standsAlone = memoizeWeakly((file: SourceFile): boolean => {
  const { format, facts } = file;
  if (format.reader !== "markup" || format.syntax !== "html" || !hasPageElement(file)) return false;
  const isBundled = facts.imports.some(({ specifier }) => /\.(tsx?|jsx)$|^\.?\/?src\//.test(specifier));
  const isFilledIn = facts.elements.some(
    ({ tag, text, attributes }) => tag === "app-root" || text.includes(HOLE) || attributes.href?.includes(HOLE),
  );
  return !isBundled && !isFilledIn;
});

const sheetsByStem = query(({ files }) => groupBy(files.filter(isStylesheet), ({ path }) => stemOf(path)));

/** The stylesheet that an import means: the one at that path, else its nearest namesake, which may be its source. */
function sheetAt(written: string, from: SourceFile, analysis: Analysis): SourceFile | undefined {
  const specifier = written.replace(/[?#].*/, "");
  if (/^(https?:)?\/\//.test(specifier)) return undefined;
  const exact = analysis.byPath.get(resolveInside(folderOf(from.path), specifier) ?? "");
  if (exact) return exact;
  const tail = specifier.replace(/^[^\w]*\//, "");
  const nearness = ({ path }: SourceFile): number => {
    let shared = 0;
    while (shared < path.length && path[shared] === from.path[shared]) shared += 1;
    return shared + (path.endsWith(tail) ? 1000 : 0);
  };
  const namesakes = sheetsByStem(analysis).get(stemOf(specifier)) ?? [];
  return namesakes.reduce<SourceFile | undefined>((a, b) => (a && nearness(a) >= nearness(b) ? a : b), undefined);
}

/** The stylesheets that these files import, each after those that it imports itself. */
function importedBy(files: readonly SourceFile[], analysis: Analysis): { sheets: SourceFile[]; missing: string[] } {
  const [sheets, missing]: [SourceFile[], string[]] = [[], []];
  const seen = new Set<SourceFile>();
  const pending = files.map((file) => ({ file, isOpened: false })).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { file, isOpened } = next;
    if (isOpened && isStylesheet(file)) sheets.push(file);
    if (isOpened || seen.has(file)) continue;
    seen.add(file);
    pending.push({ file, isOpened: true });
    for (const { specifier, kind } of file.facts.imports.toReversed()) {
      const sheet = kind === "style" ? sheetAt(specifier, file, analysis) : undefined;
      if (sheet) pending.push({ file: sheet, isOpened: false });
      else if (kind === "style" && !HARMLESS.test(specifier)) missing.push(specifier);
    }
  }
  return { sheets, missing };
}

/** Whether the file puts the page in its dark theme: by a class on the root, or through a theme provider. */
const startsDark = memoizeWeakly(({ facts }: SourceFile): boolean =>
  facts.elements.some(({ tag, classes, attributes }) =>
    tag === "html" || tag === "body"
      ? classes.includes("dark")
      : (attributes.forcedtheme ?? attributes.defaulttheme) === "dark",
  ),
);

function isShared({ scoped, element, selectors }: Block): boolean {
  return !scoped && element === undefined && !selectors[0]?.includes(OWN_CLASS);
}

const sharesRules = memoizeWeakly(({ facts }: SourceFile): boolean => facts.blocks.some(isShared));
const carriedRules = carried<RuleIndex>();
const carriedScopes = carried<Scope>();

/** What the components and templates of a root have in common. */
const sharedOf = perRoot(({ folder, visible, dependencies }, analysis) => {
  const own = visible.filter(isProduct);
  const components = own.filter((file) => !isStylesheet(file) && !standsAlone(file));
  const { sheets: imported, missing } = importedBy(components, analysis);
  const ofPages = new Set(importedBy(own.filter(standsAlone), analysis).sheets);
  const hasGlobalImport = imported.some(sharesRules);
  const sheets = hasGlobalImport ? imported : own.filter((file) => isStylesheet(file) && !ofPages.has(file));
  const sharers = [...sheets, ...components].filter(sharesRules);
  const names = new Set(dependencies);
  for (const { facts } of own) for (const { specifier } of facts.imports) names.add(specifier);
  return {
    rules: carriedRules(analysis, folder, sharers, () => new RuleIndex(sharers, isShared)),
    missing,
    names: [...names],
    isDark: components.some(startsDark),
  };
});

/** Pages that link the same stylesheets share one index of them. */
const linkedRules = query((analysis: Analysis) =>
  memoize((paths: string): RuleIndex => {
    const sheets = paths.split("\0").flatMap((at) => analysis.byPath.get(at) ?? []);
    return carriedRules(analysis, `\0${paths}`, sheets, () => new RuleIndex(sheets, () => true));
  }),
);

interface Libraries extends Pick<Scope, "tailwind" | "isReset"> {
  /** A component library, whose stylesheet is as a rule not in the repository. */
  readonly hasFramework: boolean;
}

const librariesAmong = memoizeWeakly((names: readonly string[]): Libraries => {
  const isReset = names.some((name) => name.includes("tailwind"));
  const isFour = names.some((name) => /@tailwindcss\/(browser|vite|postcss|cli)/.test(name));
  const hasFramework = names.some((name) => FRAMEWORK.test(name));
  return { isReset, hasFramework, tailwind: isFour ? 4 : isReset || !hasFramework ? 3 : undefined };
});

export const scopesOf = query((analysis: Analysis) =>
  memoize((file: SourceFile): Scope => {
    const { rules, missing, names, isDark } = standsAlone(file) ? linkedBy(file, analysis) : sharedOf(analysis, file);
    const { tailwind, isReset, hasFramework } = librariesAmong(names);
    const isComplete = missing.length === 0 && !hasFramework;
    const setting = {
      isComplete,
      tailwind,
      isReset,
      theme: isDark ? "dark" : DEFAULT_THEME,
      values: tokenValuesOf(analysis, file),
    };
    return carriedScopes(analysis, file, [rules, ...Object.values(setting)], () => scopeOf(file, rules, setting));
  }),
);

function scopeOf(
  file: SourceFile,
  common: RuleIndex,
  setting: Omit<Scope, "file" | "rules" | "isPage" | "definer">,
): Scope {
  // An element's own blocks are attached to it directly, unless they reach out to other elements.
  const isOwn = (block: Block): boolean => block.element === undefined || reachesOut(block);
  const own = new RuleIndex(file.facts.elements.length > 0 ? [file] : [], isOwn, AFTER_SHARED_RULES);
  const definer = (name: string): "author" | "tailwind" | undefined => {
    const rule = (own.get(`.${name}`) ?? common.get(`.${name}`))?.find(
      ({ selector }) => selector.length === name.length + 1,
    );
    return rule && (isCompiledTailwind(rule.file) ? "tailwind" : "author");
  };
  return { file, rules: [common, own], isPage: hasPageElement(file), definer, ...setting };
}

function linkedBy(page: SourceFile, analysis: Analysis): ReturnType<typeof sharedOf> {
  const { sheets, missing } = importedBy([page], analysis);
  return {
    rules: linkedRules(analysis)(sheets.map(({ path }) => path).join("\0")),
    missing,
    names: page.facts.imports.map(({ specifier }) => specifier),
    isDark: startsDark(page),
  };
}

/** As `[&_svg]:size-4` does: the element that carries the block is not the one that it styles. */
export function reachesOut({ selectors: [selector = ""] }: Block): boolean {
  return selector.lastIndexOf(" ") > selector.lastIndexOf(OWN_CLASS);
}
