import { groupBy, memoizeWeakly } from "../../model/collections.ts";
import type { Block, Declaration } from "../../model/facts.ts";
import { interned } from "../../model/interning.ts";
import { isCustom, isVariable } from "../../syntax/values/properties.ts";
import { nameOf } from "../../tree/paths.ts";
import { globMatcher } from "../../workspace/globs.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { isTemplate } from "../bindings/names.ts";
import { perRoot } from "../graph/packages.ts";
import { themeNamedBy, themesDeclaredIn } from "../themes/themes.ts";
import { builtTokensIn } from "./sets/sets.ts";
import type { Token } from "./token.ts";

const THEME_NAMESPACE = /^--(?:color|spacing|radius|text)-(.+)$/;
const VARIABLES_FILE = /variable|vars|token|colou?r|theme|palette|setting|config|constant/i;
const TOKEN_PACKAGE = /node_modules\/.*(token|theme|primitive|design|colou?r|palette|props|variable|vars)/i;

/** The custom properties of root and theme rules, and top-level Sass and Less variables. */
const stylesheetTokens: (file: SourceFile) => readonly Token[] = memoizeWeakly((file: SourceFile) => {
  const { blocks } = file.facts;
  if (blocks.length === 0) return [];
  const isPage = file.format.reader === "markup" && file.format.syntax === "html";
  // In a file that also styles things, a Sass variable is that file's own shorthand.
  const sharesVariables = VARIABLES_FILE.test(nameOf(file.path)) || !blocks.some(stylesSomething);
  const themeOf = themesDeclaredIn(blocks);
  const tokens: Token[] = [];
  for (const block of blocks) {
    const { kind, anchor, declarations } = block;
    const isToken = ({ property }: Declaration): boolean =>
      (kind === "file" ? isVariable(property) : isCustom(property)) && !isTemplate(property) && !property.endsWith("*");
    const declared = declarations.some(isToken) ? themeOf(block) : undefined;
    if (declared === undefined) continue;
    // The root rule of `dark.css` is the dark theme.
    const theme = interned(declared || (kind === "style" ? themeNamedBy(nameOf(file.path)) : declared));
    for (const { property: name, value, start, end } of declarations.filter(isToken)) {
      const step = kind === "theme" ? THEME_NAMESPACE.exec(name)?.[1] : undefined;
      const local = isPage || (!isCustom(name) && (!sharesVariables || file.format.reader !== "styles"));
      const alias = /var\(|[$@]/i.test(value);
      tokens.push({
        name,
        variable: name,
        step,
        file,
        anchor,
        theme,
        value,
        type: undefined,
        alias,
        local,
        document: undefined,
        start,
        end,
      });
    }
  }
  return tokens;
});

function stylesSomething({ kind, declarations }: Block): boolean {
  return kind === "style" && declarations.some(({ property }) => !isVariable(property));
}

/** The tokens of the documents that a root can see. */
export const documentTokens = perRoot(({ visible }, analysis): readonly Token[] =>
  visible.flatMap((file) => builtTokensIn(analysis, file)),
);

/** A DESIGN.md's token, which is a custom property only if something exports it. */
export function isDescribed({ file }: Token): boolean {
  return file.facts.tokens?.format === "DESIGN.md";
}

const isListedSource = query(({ tokenSettings: { sources } }) =>
  sources.length > 0 ? globMatcher(sources) : undefined,
);

/** Whether a file's tokens are the project's to use. A vendored widget's variables are not its design system. */
function offersTokens(file: SourceFile, analysis: Analysis): boolean {
  const listed = isListedSource(analysis);
  if (listed) return listed(file.path);
  if (file.role === "external") return !file.path.includes("node_modules/") || TOKEN_PACKAGE.test(file.path);
  return file.role !== "vendored" && file.role !== "test";
}

/** Every token that a root can see, with those that only their own file can use. */
export const tokensOf = perRoot(({ visible }, analysis, member): readonly Token[] => {
  const offered: Token[] = [];
  for (const file of visible)
    if (offersTokens(file, analysis)) for (const token of stylesheetTokens(file)) offered.push(token);
  for (const token of documentTokens(analysis, member)) if (offersTokens(token.file, analysis)) offered.push(token);
  if (!offered.some(({ file }) => file.role === "generated")) return offered;
  // Build output repeats its sources, and may be stale.
  const authored = new Set(offered.filter(({ file }) => file.role !== "generated").map(({ variable }) => variable));
  return offered.filter(({ file, variable }) => file.role !== "generated" || !authored.has(variable));
});

const tokensByFile = perRoot((_root, analysis, member) => groupBy(tokensOf(analysis, member), ({ file }) => file));

export function tokensDefinedIn(analysis: Analysis, file: SourceFile): readonly Token[] {
  return tokensByFile(analysis, file).get(file) ?? [];
}
