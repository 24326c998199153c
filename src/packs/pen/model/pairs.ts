import { groupBy, memoize, unique } from "../../../model/collections.ts";
import type { Json } from "../../../model/facts.ts";
import { HOLE } from "../../../model/message.ts";
import { type PenTheme, type PenValue, type PenVariable, resolveVariable, valueUnder } from "../../../model/pen.ts";
import { type Analysis, query } from "../../../semantic/analysis.ts";
import { kebab } from "../../../semantic/bindings/names.ts";
import { remIn } from "../../../semantic/bindings/values.ts";
import { type Entry, entriesOf } from "../../../semantic/graph/entries.ts";
import { environmentFor, environmentsOf } from "../../../semantic/themes/environments.ts";
import type { Token } from "../../../semantic/tokens/token.ts";
import { tokenUnder } from "../../../semantic/tokens/token.ts";
import { allTokens, tokensByVariable, tokenText } from "../../../semantic/tokens/tokens.ts";
import { isWithin } from "../../../tree/paths.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { type Design, variableSourcesOf } from "./designs.ts";

/** A code token as it stands under one theme. */
export interface CodeSide {
  readonly token: Token;
  readonly theme: string;
  /** With every name in it written out. */
  readonly text: string;
  readonly rem: number;
}

export interface DesignSide {
  readonly value: Json;
  /** Where the variable gives it, or the reference that leads to it. */
  readonly written: PenValue;
}

/** A design's variable and the code tokens of its name, under one theme. They agree when any two of their sides do. */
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
 * A design's variables never join the tokens that code is judged against, because code cannot write `$accent`.
 * They meet the code's tokens here alone, by name.
 */
export const tokenPairsOf: (analysis: Analysis) => readonly TokenPair[] = query((analysis: Analysis) =>
  variableSourcesOf(analysis).flatMap((design) => pairsOf(design, analysis)),
);

const namesakesIn = query((analysis: Analysis) =>
  memoize((entry: Entry) => {
    // A design often lies in a folder of its own, above or beside the package that builds it.
    const isNear = (file: SourceFile): boolean =>
      entry.load(file) !== undefined || isWithin(file.path, entry.package.folder);
    const tokens = allTokens(analysis).filter(
      ({ file, local, value }) => file.role !== "external" && !local && value !== undefined && isNear(file),
    );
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
  const [byName, byBareName] = namesakesIn(analysis)(entriesOf(analysis, design.file)[0]);
  const themesFor = memoize((file: SourceFile) =>
    themePairs(design, unique(environmentsOf(analysis, file).map(({ theme }) => theme.name))),
  );
  return [...variables.values()].flatMap((variable): TokenPair[] => {
    const names = (variable.codeNames ?? [variable.name]).map(kebab);
    const bare = variable.type === "color" ? names.map((name) => byBareName.get(withoutNamespace(name))) : [];
    const tokens = [...names.map((name) => byName.get(name)), ...bare].find((found) => found) ?? [];
    const definers = [...new Map(tokens.map((token) => [`${token.file.path}\0${token.variable}`, token])).values()];
    const sides = definers
      .slice(0, MOST_NAMESAKES)
      .flatMap((token) =>
        themesFor(token.file).map((themes) => ({ themes, code: codeSidesOf(analysis, token, themes.code) })),
      );
    return [...groupBy(sides, ({ themes }) => themes.name)].flatMap(([theme, group]): TokenPair[] => {
      const designSides = (group[0]?.themes.design ?? []).flatMap((each) => designSideOf(design, variable, each));
      const codeSides = group.flatMap(({ code }) => code);
      return designSides.length > 0 && codeSides.length > 0
        ? [{ design, variable, theme, designSides, codeSides }]
        : [];
    });
  });
}

function codeSidesOf(analysis: Analysis, { file, variable }: Token, themes: readonly string[]): CodeSide[] {
  const definitions = (tokensByVariable(analysis).get(variable) ?? []).filter((token) => token.file === file);
  return themes.flatMap((theme): CodeSide[] => {
    const environment = environmentFor(analysis, file, theme === "" ? [] : theme.split(" "));
    const token = tokenUnder(definitions.toReversed(), environment.theme);
    const text = token && (tokenText(analysis, token, environment) ?? "").trim();
    return token && text
      ? [{ token, theme, text: text.includes(HOLE) ? (token.value ?? "") : text, rem: remIn(analysis, environment) }]
      : [];
  });
}

function designSideOf(design: Design, variable: PenVariable, theme: PenTheme): DesignSide[] {
  const [resolution, written] = [
    resolveVariable(design, variable.name, theme),
    valueUnder(design.document, variable, theme),
  ];
  return resolution.state === "found" && written ? [{ value: resolution.value, written }] : [];
}

/** Themes pair by name. Where none does, nothing says which stands for which, so any may agree with any. */
function themePairs({ document }: Design, codeThemes: readonly string[]): ThemePair[] {
  const all = [...document.themes].flatMap(([axis, names]) =>
    names.map((name, index) => ({ axis, name, isFirst: index === 0 })),
  );
  const hasModes = codeThemes.some((theme) => theme === "dark" || theme === "light");
  const codeThemeOf = ({ name }: { name: string }): string | undefined => {
    const mode = /^(dark|light)(-mode|-theme)?$/.exec(kebab(name))?.[1];
    if (mode) return hasModes ? mode : undefined;
    return codeThemes.find(
      (theme) => `-${kebab(theme)}-`.includes(`-${kebab(name)}-`) && !theme.startsWith("@") && theme !== "",
    );
  };
  const named = groupBy(all, codeThemeOf);
  named.delete(undefined);
  const paired = new Set([...named.values()].flat().map(({ axis }) => axis));
  // An axis of which the code names nothing, such as one of widths, may stand at any of its values.
  const loose = all.filter(({ axis }) => !paired.has(axis)).slice(0, MOST_THEMES);
  const eachOf = (theme: PenTheme): PenTheme[] => [
    theme,
    ...loose.map(({ axis, name }) => ({ ...theme, [axis]: name })),
  ];
  if (named.size === 0) return [{ name: "", design: eachOf({}), code: codeThemes.slice(0, MOST_THEMES) }];
  // Several axes may have a theme of one name, and then switch together.
  const pairs = [...named].slice(0, MOST_THEMES).map(
    ([code = "", same]): ThemePair => ({
      name: same[0]?.name ?? "",
      design: eachOf(Object.fromEntries(same.map(({ axis, name }) => [axis, name]))),
      code: [code],
    }),
  );
  const isDefaultNamed = [...named.values()].flat().some(({ isFirst }) => isFirst);
  return isDefaultNamed ? pairs : [{ name: "", design: eachOf({}), code: [""] }, ...pairs];
}
