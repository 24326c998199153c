import { groupBy, memoize, memoizeWeakly } from "../../model/collections.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { namesIn, variablesOf } from "../../semantic/bindings/old-variables.ts";
import { perRoot, rootsOf } from "../../semantic/graph/packages.ts";
import { themeDeclaredBy } from "../../semantic/themes/themes.ts";
import { isEvidentlyNamed } from "../../semantic/tokens/sets/sets.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { isDescribed, tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import { tokenValuesOf } from "../../semantic/tokens/values.ts";
import { isWithin } from "../../tree/paths.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { PlacedLiteral } from "./governed.ts";
import { isNeverLoadedWith } from "./linked-sheets.ts";

/** Whether the token would have its value where the literal stands. */
export function isWithinReach(token: Token, placed: PlacedLiteral, analysis: Analysis): boolean {
  const { file, declaration, literal } = placed;
  // Sass cannot darken a custom property.
  if (literal.kind === "color" && literal.computed && !/^[$@]/.test(token.variable)) return false;
  if (variablesOf(analysis, file).isOnlyForLibrary(token.variable) && token.file.role === "judged") return false;
  if (token.file === file) return true;
  if (isDescribed(token) && !isDescribedInCode(analysis, file)(token.variable)) return false;
  const isUnbundled = /\.(css|html?)$/i.test(file.path) && !/\.module\./.test(file.path);
  const site = (SITE.exec(file.path) ?? (isUnbundled ? OTHER_PAGES.exec(file.path) : null))?.[0] ?? "";
  if (isSelfContained(file) || isInRivalTheme(token, file, analysis) || isIsland(token, file, analysis)) return false;
  if (needsClass(token, placed)) return false;
  if (!token.document && !declaration.utility && isNeverLoadedWith(token.file, file, analysis)) return false;
  return isLoaded(analysis, file)(site)(token.file);
}

/** Tailwind's `theme()` works only in the stylesheets that Tailwind compiles. */
export function needsClass({ variable }: Token, { file, block, declaration }: PlacedLiteral): boolean {
  const isInline = block.element !== undefined || file.format.reader === "script";
  return variable.startsWith("theme(") && !declaration.utility && (isInline || NOT_COMPILED.test(file.path));
}

/** Where the code keeps tokens of its own, one that only DESIGN.md has is not there to be written. */
const isDescribedInCode = perRoot((_root, analysis, member) => {
  const { definitions } = tokenValuesOf(analysis, member);
  const inCode = (variable: string): boolean => definitions.get(variable)?.some((each) => !isDescribed(each)) ?? false;
  const isOnlySource = variablesOf(analysis, member).isDesignMdBuilt || ![...definitions.keys()].some(inCode);
  return (variable: string): boolean => isOnlySource || inCode(variable);
});

/** The stylesheets whose custom properties some other file reads. */
const sharedSheets = perRoot(({ visible }, analysis, member): ReadonlySet<SourceFile> => {
  const { definitions } = tokenValuesOf(analysis, member);
  const sources = visible.flatMap((reader) =>
    [...namesIn(reader).read].flatMap((name) => definitions.get(name) ?? []).filter(({ file }) => file !== reader),
  );
  return new Set(sources.map(({ file }) => file));
});

/** A stylesheet that keeps its variables to itself, beside one that shares them, styles some other page. */
function isIsland({ file: source, variable, document, step }: Token, file: SourceFile, analysis: Analysis): boolean {
  if (document || step || !variable.startsWith("--") || source.role !== "judged") return false;
  const shared = sharedSheets(analysis, file);
  return shared.size > 0 && !shared.has(source) && stylesItself(source);
}

const stylesItself = memoizeWeakly(({ facts }: SourceFile): boolean =>
  facts.blocks.some((block) => block.kind === "style" && themeDeclaredBy(block) === undefined),
);

const BASE_THEME = /(base|common|shared|core|default|tokens)[^/]*\/$/i;
const THEME_FOLDER = /^(?:.*\/)?(?:themes|skins)\/[^/]+\//i;

/** For each folder under `themes/`, the names that it sets and reads. The empty key is all that lies outside them. */
const themeFolders = perRoot(({ visible }) => {
  const byFolder = groupBy(visible, ({ path }) => THEME_FOLDER.exec(path)?.[0] ?? "");
  const names = (files: readonly SourceFile[], use: "set" | "read"): ReadonlySet<string> =>
    new Set(files.flatMap((file) => [...namesIn(file)[use]]));
  return new Map(
    [...byFolder]
      .filter(([folder, files]) => folder === "" || files.some(({ format }) => format.reader === "styles"))
      .map(([folder, files]) => [folder, { set: names(files, "set"), read: names(files, "read") }]),
  );
});

/** Whether a theme's folder, or the code outside all of them, reads a name that it leaves to this file to set. */
const leansOn = perRoot((_root, analysis, member) =>
  memoize((folder: string) =>
    memoize((source: SourceFile): boolean => {
      const names = themeFolders(analysis, member).get(folder);
      return [...namesIn(source).set].some((name) => names?.read.has(name) && !names.set.has(name));
    }),
  ),
);

/** Folders under `themes/` are alternatives. One is loaded with another only if it is a base that the other uses. */
function isInRivalTheme({ file: source, variable }: Token, file: SourceFile, analysis: Analysis): boolean {
  const [theirs = "", ours = ""] = [source, file].map(({ path }) => THEME_FOLDER.exec(path)?.[0]);
  if (theirs === "" || theirs === ours) return false;
  if (ours !== "" && !BASE_THEME.test(theirs)) return true;
  if (!variable.startsWith("--") || source.facts.tokens) return false;
  if (ours !== "") return !leansOn(analysis, file)(ours)(source);
  const folders = [...themeFolders(analysis, file)].filter(([folder]) => folder !== "");
  return !folders.every(([, { set }]) => set.has(variable)) && !leansOn(analysis, file)("")(source);
}

/** An e-mail, an error page or a picture of one: it loads no stylesheet, so the project's variables never reach it. */
const isSelfContained = memoizeWeakly(({ path, format, facts: { elements, imports } }: SourceFile): boolean => {
  if (
    /(^|[/_.-])(e-?mails?|mailers?|og|og-?image|opengraph|twitter-image)([/_.-]|$)|\.png\//i.test(path) &&
    format.reader !== "styles"
  )
    return true;
  if (
    imports.some(({ specifier }) =>
      /react-email|react-native|react-pdf|@vercel\/og|next\/og|^satori|^ink$/.test(specifier),
    )
  )
    return true;
  const head =
    format.reader === "markup" && /^(html|template|blade)$/.test(format.syntax)
      ? elements.find(({ tag }) => tag === "head")
      : undefined;
  // Any text in a head is a template's, and may load a stylesheet.
  return head?.text.trim() === "" && imports.every(({ specifier }) => /font/.test(specifier));
});

const SITE = /^(?:.*\/)?\.(?:vitepress|vuepress|storybook)\/|^(?:docs?|website)\//;
/** Folders of pages that often stand apart from the product's own. */
const OTHER_PAGES = /^(?:.*\/)?(?:admin|demos?|playground|sandbox|prototypes?|mockups?)\//i;
const NOT_COMPILED = /(^|\/)public\/|\.html?$/i;

/** A documentation site, or a package inside another, may or may not load the outer tokens. Its use of one shows. */
const isLoaded = perRoot((root, analysis) =>
  memoize((site: string) =>
    memoize((source: SourceFile): boolean => {
      const home = rootsOf(analysis)(source);
      const isOuter = home === root ? !source.path.startsWith(site) : isWithin(root.folder, home.folder);
      if (!isOuter || source.role === "external") return true;
      const own = root.visible.filter((file) => rootsOf(analysis)(file) === root && file.path.startsWith(site));
      return tokensDefinedIn(analysis, source).some(({ variable }) =>
        own.some((file) => namesIn(file).read.has(variable)),
      );
    }),
  ),
);

/** Whether the token's spelling certainly works in this file as it stands. */
export function isWritable(token: Token, file: SourceFile, analysis: Analysis): boolean {
  if (token.document) return isEvidentlyNamed(analysis, token);
  if (token.variable.startsWith("--") || token.file === file) return true;
  // A Sass or Less variable needs an import, and may need a namespace: a sibling used bare shows that both are in order.
  const siblings = tokenValuesOf(analysis, file).definitions;
  return [...file.text.matchAll(/(?<![\w.])[$@][\w-]+(?![\w-]|\s*:)/g)].some(
    ([name]) => siblings.get(name)?.[0]?.file === token.file,
  );
}
