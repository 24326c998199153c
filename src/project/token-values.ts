import { groupBy, memoize, memoizeWeakly, unique } from "../model/collections.ts";
import type { Color } from "../values/color.ts";
import { computeColor } from "../values/derived-color.ts";
import { DEFAULT_REM, parsePixels } from "../values/length.ts";
import { partsOf } from "../values/parts.ts";
import { substitute } from "../values/references.ts";
import { carried } from "./carrying.ts";
import { perRoot } from "./packages.ts";
import type { Project, SourceFile } from "./project.ts";
import { DEFAULT_THEME } from "./themes.ts";
import { type Token, tokensDefinedIn, tokensOf } from "./tokens.ts";

/** The tokens in force for a file, and what values come to under each theme. */
export class TokenValues {
  readonly definitions: ReadonlyMap<string, readonly Token[]>;
  /** The default theme first. */
  readonly themes: readonly string[];
  /** Pixels in one `rem`. */
  readonly rem: number;
  /** The theme that holds by default where the project names every theme and leaves none unnamed. */
  readonly #standIn: string;

  constructor(tokens: readonly Token[], rem: number) {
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
      if (matching.length > 0) return [...new Map(matching.map((token) => [token.file, token])).values()];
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

const carriedValues = carried<TokenValues>();

const valuesByFile = perRoot(({ folder, visible }, project, member) => {
  const all = tokensOf(project, member);
  const shared = all.filter(({ local }) => !local);
  const rem =
    visible
      .filter(({ role }) => role !== "test")
      .map(remIn)
      .find(Boolean) ?? DEFAULT_REM;
  const common = carriedValues(project, folder, [rem, ...shared], () => new TokenValues(shared, rem));
  if (shared.length === all.length) return () => common;
  return memoize((file: SourceFile): TokenValues => {
    const own = tokensDefinedIn(project, file).filter(({ local }) => local);
    if (own.length === 0) return common;
    const shadowed = new Set(own.map(({ variable }) => variable));
    const inForce = (): Token[] => [...own, ...shared.filter(({ variable }) => !shadowed.has(variable))];
    return carriedValues(project, file, [common, ...own], () => new TokenValues(inForce(), rem));
  });
});

export function tokenValuesOf(project: Project, file: SourceFile): TokenValues {
  return valuesByFile(project, file)(file);
}
