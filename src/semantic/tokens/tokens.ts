import { groupBy, memoize } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import type { Color } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { parsePixels } from "../../syntax/values/length.ts";
import { isCustom, isVariable } from "../../syntax/values/properties.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query, sharedQuery } from "../analysis.ts";
import { isTemplate } from "../bindings/names.ts";
import { readersOf } from "../bindings/readers.ts";
import { remIn, valueAt, valueOfText } from "../bindings/values.ts";
import type { Placed } from "../declarations.ts";
import { listedSources } from "../graph/entries.ts";
import { scriptTokens } from "../scripts/theme-tokens.ts";
import { isBaseSheet } from "../tailwind/base-sheet.ts";
import { configTokens } from "../tailwind/setups.ts";
import { type Environment, environmentFor } from "../themes/environments.ts";
import { type RootRule, rootDefinitions, rootRulesIn } from "../themes/root-rules.ts";
import { builtTokens } from "./sets/sets.ts";
import { switchesOf, type Token } from "./token.ts";

const THEME_NAMESPACE = /^--(?:(?:text|background|border)-(?=color))?(?:color|spacing|radius|text)-(.+)$/;

function tokenAt(placed: Placed, theme: string, local: boolean): Token {
  const { file, block, declaration } = placed;
  const { property: name, value, start, end } = declaration;
  return {
    name,
    variable: name,
    step: block.kind === "theme" ? THEME_NAMESPACE.exec(name)?.[1] : undefined,
    file,
    anchor: block.anchor,
    theme,
    value,
    type: undefined,
    alias: /var\(|[$@\ue000]/i.test(value),
    local,
    document: undefined,
    placed,
    start,
    end,
  };
}

/** A rule for `:root, .light` defines each token once, for the default theme. */
function tokensOfRules(rules: readonly RootRule[]): Token[] {
  return [...groupBy(rules, ({ block }) => block).values()].flatMap((ways) => {
    const { on, declarations, isOccasional, block } = ways.reduce((a, b) => (b.on.length < a.on.length ? b : a));
    const theme = (isOccasional ? [...on, ...block.conditions] : on).join(" ");
    const own = declarations.filter(({ declaration: { property } }) => isCustom(property) && !property.endsWith("*"));
    return own.map((placed) => tokenAt(placed, theme, false));
  });
}

function stylesSomething({ kind, declarations }: Block): boolean {
  return kind === "style" && declarations.some(({ property }) => !isVariable(property));
}

/** In a file that also styles things, a variable is most likely that file's own shorthand. */
function preprocessorTokens(file: SourceFile): Token[] {
  const { blocks, programs } = file.facts;
  const local = programs.length > 0 && (file.format.reader !== "styles" || blocks.some(stylesSomething));
  return (programs.length > 0 ? blocks : []).flatMap((block) =>
    (block.kind === "file" ? block.declarations : [])
      .filter(({ property }) => /^[$@]/.test(property) && !isTemplate(property))
      .map((declaration) => tokenAt({ file, block, declaration }, "", local)),
  );
}

/** A widget's variables are not the project's design system. Those of a sheet that the project reads from are. */
function offersTokens(analysis: Analysis, file: SourceFile, tokens: readonly Token[]): boolean {
  const listed = listedSources(analysis);
  if (listed) return listed(file.path);
  if (file.role === "vendored" || file.role === "test" || isBaseSheet(analysis, file)) return false;
  if (isProduct(file) || file.role === "ignored" || file.facts.tokens) return true;
  return tokens.some(({ variable }) => readersOf(analysis).byName.get(variable)?.some(isProduct));
}

/** Every definition of a token, whoever loads it. */
export const allTokens = query((analysis): readonly Token[] => {
  const sheets = analysis.files.filter(({ facts, role }) => facts.blocks.length > 0 && role !== "test");
  const written = sheets.flatMap((file) => [
    ...tokensOfRules(rootRulesIn(analysis, file)),
    ...preprocessorTokens(file),
  ]);
  const all = [...written, ...builtTokens(analysis), ...scriptTokens(analysis), ...configTokens(analysis)];
  const offered = [...groupBy(all, ({ file }) => file)].flatMap(([file, own]) =>
    offersTokens(analysis, file, own) ? own : [],
  );
  // Build output repeats its sources, and may be stale.
  const authored = new Set(offered.filter(({ file }) => file.role !== "generated").map(({ variable }) => variable));
  return offered.filter(({ file, variable }) => file.role !== "generated" || !authored.has(variable));
});

const tokensByFile = query((analysis) => groupBy(allTokens(analysis), ({ file }) => file));

export const tokensByVariable = query(
  (analysis): ReadonlyMap<string, readonly Token[]> => groupBy(allTokens(analysis), ({ variable }) => variable),
);

export function tokensDefinedIn(analysis: Analysis, file: SourceFile): readonly Token[] {
  return tokensByFile(analysis).get(file) ?? [];
}

/** Whether a custom property is a token, and not only a channel between rules. */
export function isRootVariable(analysis: Analysis, name: string): boolean {
  return tokensByVariable(analysis).has(name) || rootDefinitions(analysis).has(name);
}

/** The theme that a definition is written for, where its own file is judged. */
export function homeOf(analysis: Analysis, token: Token): Environment {
  return environmentFor(analysis, token.file, switchesOf(token));
}

/** What one definition comes to, with every name in it written out. */
export function tokenText(analysis: Analysis, token: Token, environment = homeOf(analysis, token)): string | undefined {
  if (token.placed) return valueAt(analysis, token.placed, environment).text;
  return token.value === undefined ? undefined : valueOfText(analysis, environment, token.value).text;
}

const colorsIn = sharedQuery((scheme: "light" | "dark") => memoize((text: string) => computeColor(text, scheme)));

/** A colour, or a length in pixels. */
export function measureOf(
  analysis: Analysis,
  text: string | undefined,
  environment: Environment,
): Color | number | undefined {
  if (text === undefined) return undefined;
  return colorsIn(analysis, environment.theme.scheme)(text) ?? parsePixels(text, remIn(analysis, environment));
}

export function tokenMeasure(
  analysis: Analysis,
  token: Token,
  environment = homeOf(analysis, token),
): Color | number | undefined {
  return measureOf(analysis, tokenText(analysis, token, environment), environment);
}
