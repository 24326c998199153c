import { memoize, memoizeWeakly } from "../../model/collections.ts";
import { perRoot, rootsOf } from "../../project/packages.ts";
import type { Project, SourceFile } from "../../project/project.ts";
import { themeDeclaredBy } from "../../project/themes.ts";
import { namingOf } from "../../project/token-names.ts";
import { tokenValuesOf } from "../../project/token-values.ts";
import { type Token, tokensDefinedIn } from "../../project/tokens.ts";
import { namesIn, variablesOf } from "../../project/variables.ts";
import { isWithin } from "../../tree/paths.ts";
import type { PlacedLiteral } from "./governed.ts";

/** Whether the token would have its value where the literal stands. */
export function isWithinReach(token: Token, { file, literal }: PlacedLiteral, project: Project): boolean {
  // Sass cannot darken a custom property.
  if (literal.kind === "color" && literal.computed && !/^[$@]/.test(token.variable)) return false;
  if (variablesOf(project, file).isOnlyForLibrary(token.variable) && token.file.role === "judged") return false;
  if (token.file === file) return true;
  const site = SITE.exec(file.path)?.[0] ?? "";
  if (isSelfContained(file) || isInRivalTheme(token.file, file) || isIsland(token, file, project)) return false;
  return isLoaded(project, file)(site)(token.file);
}

/** The stylesheets whose custom properties some other file reads. */
const sharedSheets = perRoot(({ visible }, project, member): ReadonlySet<SourceFile> => {
  const { definitions } = tokenValuesOf(project, member);
  const sources = visible.flatMap((reader) =>
    [...namesIn(reader).read].flatMap((name) => definitions.get(name) ?? []).filter(({ file }) => file !== reader),
  );
  return new Set(sources.map(({ file }) => file));
});

/** A stylesheet that keeps its variables to itself, beside one that shares them, styles some other page. */
function isIsland({ file: source, variable, document, step }: Token, file: SourceFile, project: Project): boolean {
  if (document || step || !variable.startsWith("--") || source.role !== "judged") return false;
  const shared = sharedSheets(project, file);
  return shared.size > 0 && !shared.has(source) && stylesItself(source);
}

const stylesItself = memoizeWeakly(({ facts }: SourceFile): boolean =>
  facts.blocks.some((block) => block.kind === "style" && themeDeclaredBy(block) === undefined),
);

/** Folders under `themes/` are alternatives: one is not loaded with another, unless it is the base of them all. */
function isInRivalTheme(source: SourceFile, file: SourceFile): boolean {
  const [theirs, ours] = [source, file].map(({ path }) => /^(.*\/)?(?:themes|skins)\/([^/]+)\//i.exec(path));
  if (!theirs || !ours || theirs[1] !== ours[1] || theirs[2] === ours[2]) return false;
  return !/base|common|shared|core|default|tokens/i.test(theirs[2] ?? "");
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

/** A documentation site, or a package inside another, may or may not load the outer tokens. Its use of one shows. */
const isLoaded = perRoot((root, project) =>
  memoize((site: string) =>
    memoize((source: SourceFile): boolean => {
      const home = rootsOf(project)(source);
      const isOuter = home === root ? !source.path.startsWith(site) : isWithin(root.folder, home.folder);
      if (!isOuter || source.role === "external") return true;
      const own = root.visible.filter((file) => rootsOf(project)(file) === root && file.path.startsWith(site));
      return tokensDefinedIn(project, source).some(({ variable }) =>
        own.some((file) => namesIn(file).read.has(variable)),
      );
    }),
  ),
);

/** Whether the token's spelling certainly works in this file as it stands. */
export function isWritable(token: Token, file: SourceFile, project: Project): boolean {
  if (token.document) return token.step !== undefined || namingOf(project, file).evident;
  if (token.variable.startsWith("--") || token.file === file) return true;
  // A Sass or Less variable needs an import, and may need a namespace: a sibling used bare shows that both are in order.
  const siblings = tokenValuesOf(project, file).definitions;
  return [...file.text.matchAll(/(?<![\w.])[$@][\w-]+(?![\w-]|\s*:)/g)].some(
    ([name]) => siblings.get(name)?.[0]?.file === token.file,
  );
}
