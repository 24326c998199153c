import { groupBy, memoize, memoizeWeakly, unique } from "../../model/collections.ts";
import type { Color } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { DEFAULT_REM, parsePixels } from "../../syntax/values/length.ts";
import { partsOf } from "../../syntax/values/parts.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import { substitute } from "../../syntax/values/references.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import { carried } from "../carrying.ts";
import { perRoot } from "../graph/packages.ts";
import { DEFAULT_THEME } from "../themes/themes.ts";
import type { Token } from "./token.ts";
import { tokensDefinedIn, tokensOf } from "./tokens.ts";

/** The tokens in force for a file, and what values come to under each theme. */
export class TokenValues {
  readonly definitions: ReadonlyMap<string, readonly Token[]>;
  /** The default theme first. */
  readonly themes: readonly string[];
  /** Pixels in one `rem`. */
  readonly rem: number;
  /** The theme that holds by default where the project names every theme and leaves none unnamed. */
  readonly #standIn: string;

  readonly #preferred: SourceFile | undefined;

  /** Where files disagree on a token, the `preferred` one is believed, and else the first. */
  constructor(tokens: readonly Token[], rem: number, preferred?: SourceFile) {
    this.#preferred = preferred;
    this.definitions = groupBy(tokens, ({ variable }) => variable);
    this.themes = unique([DEFAULT_THEME, ...new Set(tokens.map(({ theme }) => theme))]);
    this.rem = rem;
    const themed = [...this.definitions.values()].filter((all) => all.some(({ theme }) => theme !== DEFAULT_THEME));
    const unnamed = themed.filter((all) => all.some(({ theme }) => theme === DEFAULT_THEME));
    this.#standIn =
      unnamed.length * 2 >= themed.length
        ? DEFAULT_THEME
        : this.themes.includes("light")
          ? "light"
          : (this.themes[1] ?? DEFAULT_THEME);
  }

  /** The definitions that hold under a theme. More than one means that files disagree, or repeat each other. */
  inForce(variable: string, theme: string): readonly Token[] {
    return this.#inForce(theme)(variable);
  }

  readonly #inForce = memoize((theme: string) => memoize((variable: string) => this.#winners(variable, theme)));

  #winners(variable: string, theme: string): readonly Token[] {
    const all = this.definitions.get(variable) ?? [];
    if (all.length === 1 && all[0]?.theme === DEFAULT_THEME) return all;
    for (const wanted of [theme, DEFAULT_THEME, this.#standIn]) {
      const matching = all.filter((token) => token.theme === wanted);
      // Within one file the cascade settles it.
      if (matching.length === 1) return matching;
      const byFile = new Map(matching.map((token) => [token.file, token]));
      const own = this.#preferred && byFile.get(this.#preferred);
      if (byFile.size > 0) return unique(own ? [own, ...byFile.values()] : byFile.values());
    }
    return [];
  }

  /** The value with its tokens written out. */
  resolve(value: string, theme: string): string | undefined {
    return this.#resolve(theme)(value);
  }

  readonly #resolve = memoize((theme: string) => {
    const inForce = this.#inForce(theme);
    return memoize((value: string) => substitute(value, (variable) => inForce(variable)[0]?.value));
  });

  color(value: string, theme: string): Color | undefined {
    const resolved = this.resolve(value, theme);
    return resolved === undefined ? undefined : computeColor(resolved, theme === "dark" ? "dark" : "light");
  }

  pixels(value: string, theme: string): number | undefined {
    const resolved = this.resolve(value, theme);
    return resolved === undefined ? undefined : parsePixels(resolved, this.rem);
  }
}

/** The size that the root element sets, as with `html { font-size: 62.5% }`. */
const remIn = memoizeWeakly((file: SourceFile): number | undefined => {
  for (const { selectors, conditions, declarations } of file.facts.blocks) {
    const isRoot = selectors.some((selector) => selector.length <= 5 && /^(html|:root)$/i.test(selector));
    if (!isRoot || conditions.some((condition) => condition.startsWith("@media"))) continue;
    for (const { value } of declarations.filter(({ property }) => property === "font-size")) {
      const [size] = partsOf(value);
      const share =
        size?.type === "number" && (size.unit === "%" ? size.value / 100 : size.unit === "em" && size.value);
      const pixels = share ? share * DEFAULT_REM : parsePixels(value);
      if (pixels) return pixels;
    }
  }
  return undefined;
});

/** The stylesheets that give a custom property another value than an earlier file does, as a theme's file does. */
function dissentersIn(values: TokenValues): ReadonlySet<SourceFile> {
  const files = new Set<SourceFile>();
  for (const [variable, all] of values.definitions) {
    if (!isCustom(variable) || all.every(({ file }) => file === all[0]?.file)) continue;
    for (const { file, theme, value, document } of all) {
      const [first] = values.inForce(variable, theme);
      if (!document && first?.file !== file && first?.value !== value) files.add(file);
    }
  }
  return files;
}

/** Each such stylesheet has an index of its own. Past this many tokens in all of those, they share the common one. */
const MOST_COPIED_TOKENS = 200_000;
const carriedDissenters = carried<ReadonlySet<SourceFile>>();
const carriedValues = carried<TokenValues>();

const valuesByFile = perRoot(({ folder, visible }, analysis, member) => {
  const all = tokensOf(analysis, member);
  const shared = all.filter(({ local }) => !local);
  const rem =
    visible
      .filter(({ role }) => role !== "test")
      .map(remIn)
      .find(Boolean) ?? DEFAULT_REM;
  const common = carriedValues(analysis, folder, [rem, ...shared], () => new TokenValues(shared, rem));
  const dissenters = carriedDissenters(analysis, folder, [common], () => dissentersIn(common));
  const heard = dissenters.size * shared.length <= MOST_COPIED_TOKENS ? dissenters : undefined;
  if (shared.length === all.length && !heard?.size) return () => common;
  return memoize((file: SourceFile): TokenValues => {
    const own = tokensDefinedIn(analysis, file).filter(({ local }) => local);
    if (own.length === 0 && !heard?.has(file)) return common;
    const shadowed = new Set(own.map(({ variable }) => variable));
    const inForce = (): Token[] => [...own, ...shared.filter(({ variable }) => !shadowed.has(variable))];
    return carriedValues(analysis, file, [common, ...own], () => new TokenValues(inForce(), rem, file));
  });
});

export function tokenValuesOf(analysis: Analysis, file: SourceFile): TokenValues {
  return valuesByFile(analysis, file)(file);
}
