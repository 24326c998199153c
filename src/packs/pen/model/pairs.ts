import { groupBy, memoize } from "../../../model/collections.ts";
import type { Json } from "../../../model/facts.ts";
import { type PenTheme, type PenValue, type PenVariable, resolveVariable, valueUnder } from "../../../model/pen.ts";
import { type Analysis, query } from "../../../semantic/analysis.ts";
import { kebab } from "../../../semantic/bindings/names.ts";
import { type Root, rootsOf } from "../../../semantic/graph/packages.ts";
import { DEFAULT_THEME } from "../../../semantic/themes/themes.ts";
import type { Token } from "../../../semantic/tokens/token.ts";
import { tokensDefinedIn } from "../../../semantic/tokens/tokens.ts";
import { type TokenValues, tokenValuesOf } from "../../../semantic/tokens/values.ts";
import { isProduct, type SourceFile } from "../../../workspace/workspace.ts";
import { type Design, designsOf } from "./designs.ts";

/** A code token as it stands under one theme. */
export interface CodeSide {
  readonly token: Token;
  readonly values: TokenValues;
  readonly theme: string;
}

export interface DesignSide {
  readonly value: Json;
  /** Where the variable gives it, or the reference that leads to it. */
  readonly written: PenValue;
}

/** A Pencil variable and the code tokens of its name, under one theme. They agree when any two of their sides do. */
export interface TokenPair {
  readonly design: Design;
  readonly variable: PenVariable;
  /** As the design names it. Empty when the two are not compared theme by theme. */
  readonly theme: string;
  readonly designSides: readonly DesignSide[];
  readonly codeSides: readonly CodeSide[];
}

interface ThemePair {
  readonly name: string;
  readonly design: readonly PenTheme[];
  readonly code: readonly string[];
}

const MOST_THEMES = 16;
const MOST_NAMESAKES = 16;

/**
 * Pencil variables never join the tokens that code is judged against, because code cannot write `$accent`.
 * They meet the code's tokens here alone, by name.
 */
export const tokenPairsOf: (analysis: Analysis) => readonly TokenPair[] = query((analysis: Analysis) =>
  [...designsOf(analysis).values()]
    .filter(({ file }) => isProduct(file))
    .flatMap((design) => pairsOf(design, analysis)),
);

const namesakesIn = query((analysis: Analysis) =>
  memoize(({ visible, hosts }: Root) => {
    const tokens = [...visible, ...hosts]
      .filter(({ role }) => role !== "external")
      .flatMap((file) => tokensDefinedIn(analysis, file))
      .filter(({ local, value }) => !local && value !== undefined);
    const prefix = analysis.tokenSettings.prefix && `${kebab(analysis.tokenSettings.prefix)}-`;
    const unprefixed = (name: string): string => (prefix && name.startsWith(prefix) ? name.slice(prefix.length) : name);
    return [
      groupBy(tokens, ({ name }) => unprefixed(kebab(name))),
      // Tailwind and DESIGN.md put a colour's name in a namespace.
      groupBy(tokens, ({ name }) => withoutNamespace(unprefixed(kebab(name)))),
    ] as const;
  }),
);

function withoutNamespace(name: string): string {
  return name.replace(/^colou?rs?-/, "");
}

function pairsOf(design: Design, analysis: Analysis): TokenPair[] {
  const { variables } = design.document;
  if (variables.size === 0) return [];
  const [byName, byBareName] = namesakesIn(analysis)(rootsOf(analysis)(design.file));
  const themesFor = memoize((values: TokenValues) => themePairs(design, values));
  return [...variables.values()].flatMap((variable): TokenPair[] => {
    const name = kebab(variable.name);
    const tokens = byName.get(name) ?? (variable.type === "color" ? byBareName.get(withoutNamespace(name)) : []) ?? [];
    const definers = [...new Map(tokens.map((token) => [`${token.file.path}\0${token.variable}`, token])).values()];
    const sides = definers.slice(0, MOST_NAMESAKES).flatMap(({ file, variable: written }) => {
      const values = tokenValuesOf(analysis, file);
      return themesFor(values).map((themes) => ({ themes, code: codeSidesOf(values, file, written, themes.code) }));
    });
    return [...groupBy(sides, ({ themes }) => themes.name)].flatMap(([theme, group]): TokenPair[] => {
      const designSides = (group[0]?.themes.design ?? []).flatMap((each) => designSideOf(design, variable, each));
      const codeSides = group.flatMap(({ code }) => code);
      return designSides.length > 0 && codeSides.length > 0
        ? [{ design, variable, theme, designSides, codeSides }]
        : [];
    });
  });
}

function codeSidesOf(values: TokenValues, file: SourceFile, variable: string, themes: readonly string[]): CodeSide[] {
  return themes.flatMap((theme) =>
    values
      .inForce(variable, theme)
      .filter((token) => token.file === file)
      .map((token) => ({ token, values, theme })),
  );
}

function designSideOf(design: Design, variable: PenVariable, theme: PenTheme): DesignSide[] {
  const [resolution, written] = [
    resolveVariable(design, variable.name, theme),
    valueUnder(design.document, variable, theme),
  ];
  return resolution.state === "found" && written ? [{ value: resolution.value, written }] : [];
}

/** Themes pair by name. Where none does, nothing says which stands for which, so any may agree with any. */
function themePairs({ document }: Design, { themes: codeThemes }: TokenValues): ThemePair[] {
  const own = [...document.themes]
    .flatMap(([axis, names]) => names.map((name, index) => ({ name, theme: { [axis]: name }, isFirst: index === 0 })))
    .slice(0, MOST_THEMES);
  const hasModes = codeThemes.some((theme) => theme === "dark" || theme === "light");
  const codeThemeOf = (name: string): string | undefined =>
    /^(dark|light)$/.test(kebab(name))
      ? hasModes
        ? kebab(name)
        : undefined
      : codeThemes.find(
          (theme) => `-${kebab(theme)}-`.includes(`-${kebab(name)}-`) && !theme.startsWith("@") && theme !== "",
        );
  const named = own.flatMap(({ name, theme }): ThemePair[] => {
    const code = codeThemeOf(name);
    return code === undefined ? [] : [{ name, design: [theme], code: [code] }];
  });
  if (named.length === 0)
    return [{ name: "", design: [{}, ...own.map(({ theme }) => theme)], code: codeThemes.slice(0, MOST_THEMES) }];
  const isDefaultNamed = own.some(({ name, isFirst }) => isFirst && codeThemeOf(name) !== undefined);
  return isDefaultNamed ? named : [{ name: "", design: [{}], code: [DEFAULT_THEME] }, ...named];
}
