import { groupBy, memoize, memoizeWeakly } from "../../model/collections.ts";
import { type Color, colorKey, deltaE } from "../../syntax/values/color.ts";
import { ColorIndex } from "../../syntax/values/color-index.ts";
import type { LengthKind, ValueKind } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import { kebab } from "../bindings/names.ts";
import { DEFAULT_THEME } from "../themes/themes.ts";
import { partsNamedBy } from "./purpose.ts";
import type { Token } from "./token.ts";
import { type TokenValues, tokenValuesOf } from "./values.ts";

/** A token that can stand in for a literal, with its value under one theme. */
export interface Swatch {
  readonly token: Token;
  readonly kind: ValueKind;
  readonly value: Color | number;
  /** Equal keys are equal values. */
  readonly key: string;
  /** Another theme, or another file, gives the token another value. */
  readonly varies: boolean;
}

/** Numbers match by accident, so a length is of a kind only when its name or type says so. */
const LENGTH_KINDS: readonly (readonly [LengthKind | undefined, RegExp])[] = [
  ["radius", /radius|radii|round|corner/],
  [
    undefined,
    /letter|word|line-height|leading|tracking|indent|offset|width|height|shadow|blur|stroke|border|breakpoint|icon/,
  ],
  ["space", /spac(e|ing|er)|(^|-)(gap|pad|padding|margin|gutter|inset)(-|$)/],
  ["font-size", /font-?size|(^|-)(text|fs|type|font)(-|$)|size-(body|caption|heading|title|display)/],
];
/** A difference in alpha counts as much as this much ΔE for each whole unit. */
const ALPHA_WEIGHT = 100;

function lengthKindOf(token: Token): LengthKind | undefined {
  const { name, type = "" } = token;
  // The padding of the navigation is no step of a scale.
  if (partsNamedBy(token).length > 0 && !/radius|round/i.test(name)) return undefined;
  const words = `${type === "dimension" ? "" : type}-${kebab(name)}`;
  return LENGTH_KINDS.find(([, pattern]) => pattern.test(words))?.[0];
}

export function keyOfValue(value: Color | number): string {
  return typeof value === "number" ? String(value) : colorKey(value);
}

export function distanceBetween(a: Color | number, b: Color | number): number {
  if (typeof a === "number" || typeof b === "number") return Math.abs(Number(a) - Number(b));
  return deltaE(a, b) + Math.abs(a.alpha - b.alpha) * ALPHA_WEIGHT;
}

/** The tokens that a file may use under one theme, by kind and value. */
export class Palette {
  readonly #byKind: ReadonlyMap<ValueKind, readonly Swatch[]>;
  readonly #byValue: ReadonlyMap<string, readonly Swatch[]>;
  readonly #nearest = new Map<string, Swatch | undefined>();

  constructor(swatches: readonly Swatch[]) {
    this.#byKind = groupBy(swatches, ({ kind }) => kind);
    this.#byValue = groupBy(swatches, ({ kind, key }) => `${kind} ${key}`);
  }

  of(kind: ValueKind): readonly Swatch[] {
    return this.#byKind.get(kind) ?? [];
  }

  equalTo(kind: ValueKind, value: Color | number): readonly Swatch[] {
    return this.#byValue.get(`${kind} ${keyOfValue(value)}`) ?? [];
  }

  /** One of the tokens with the closest value. */
  nearestTo(kind: ValueKind, value: Color | number): Swatch | undefined {
    const key = `${kind} ${keyOfValue(value)}`;
    if (!this.#nearest.has(key)) this.#nearest.set(key, this.#search(kind, value));
    return this.#nearest.get(key);
  }

  #search(kind: ValueKind, value: Color | number): Swatch | undefined {
    if (typeof value !== "number") {
      const byAlpha = ({ color }: { color: Color }): number => Math.abs(color.alpha - value.alpha) * ALPHA_WEIGHT;
      return this.#colors(kind).nearest(value, Infinity, byAlpha)?.item.swatch;
    }
    let best: Swatch | undefined;
    for (const swatch of this.#distinct(kind)) {
      if (!best || distanceBetween(value, swatch.value) < distanceBetween(value, best.value)) best = swatch;
    }
    return best;
  }

  readonly #distinct = memoize((kind: ValueKind): Swatch[] =>
    [...this.#byValue.values()].flatMap(([swatch]) => (swatch?.kind === kind ? [swatch] : [])),
  );

  readonly #colors = memoize(
    (kind: ValueKind) =>
      new ColorIndex(
        this.#distinct(kind).flatMap((swatch) =>
          typeof swatch.value === "number" ? [] : [{ swatch, color: swatch.value }],
        ),
      ),
  );
}

function valueOfToken(token: Token, theme: string, values: TokenValues): Color | number | undefined {
  return token.value === undefined
    ? undefined
    : (values.color(token.value, theme) ?? values.pixels(token.value, theme));
}

/** Whether it varies takes the token's value under every theme, and is asked of few. */
class LazySwatch implements Swatch {
  readonly token: Token;
  readonly kind: ValueKind;
  readonly value: Color | number;
  readonly key: string;
  readonly #values: TokenValues;
  #varies: boolean | undefined;

  constructor(token: Token, kind: ValueKind, value: Color | number, values: TokenValues) {
    this.token = token;
    this.kind = kind;
    this.value = value;
    this.key = keyOfValue(value);
    this.#values = values;
  }

  get varies(): boolean {
    this.#varies ??= variesAmong(this, this.#values);
    return this.#varies;
  }
}

function variesAmong({ token, key }: Swatch, values: TokenValues): boolean {
  const differs = (other: Token, under: string): boolean =>
    keyOfValue(valueOfToken(other, under, values) ?? Number.NaN) !== key;
  return (
    (values.definitions.get(token.variable) ?? []).some((other) => differs(other, other.theme)) ||
    ((token.alias || /light-dark/i.test(token.value ?? "")) &&
      ["dark", DEFAULT_THEME, ...values.themes].some((under) => differs(token, under)))
  );
}

function swatchesOf(values: TokenValues, theme: string): Swatch[] {
  const isBasic = ({ theme: own }: Token): boolean => own === DEFAULT_THEME || own === "light";
  const hasBasics = [...values.definitions.values()].some((definitions) => definitions.some(isBasic));
  const swatches: Swatch[] = [];
  for (const [variable, definitions] of values.definitions) {
    // What one other theme alone defines has no value here.
    const isElsewhere = (each: Token): boolean =>
      !isBasic(each) && each.theme !== theme && each.theme === definitions[0]?.theme;
    if (hasBasics && definitions.every(isElsewhere)) continue;
    const token = values.inForce(variable, theme)[0];
    const value = token && valueOfToken(token, theme, values);
    const kind = token && (typeof value === "number" ? lengthKindOf(token) : "color");
    if (token && value !== undefined && kind) swatches.push(new LazySwatch(token, kind, value, values));
  }
  return swatches;
}

/** `$` and `@` variables exist only in their own language. */
const palettes = memoizeWeakly((values: TokenValues) => {
  const swatches = memoize((theme: string): Swatch[] => swatchesOf(values, theme));
  return memoize((theme: string) =>
    memoize(
      (sigil: string) =>
        new Palette(
          swatches(theme).filter(({ token }) => !/^[$@]/.test(token.variable) || token.variable[0] === sigil),
        ),
    ),
  );
});

export function paletteOf(analysis: Analysis, file: SourceFile, theme: string): Palette {
  return paletteFrom(tokenValuesOf(analysis, file), theme, sigilOf(file));
}

export function paletteFrom(values: TokenValues, theme: string, sigil: string): Palette {
  return palettes(values)(theme)(sigil);
}

const sigilOf = memoizeWeakly(({ format, text }: SourceFile): string => {
  const language = format.reader === "styles" ? format.dialect : /<style[^>]*\blang=["']?(scss|less)/.exec(text)?.[1];
  return language === "scss" ? "$" : language === "less" ? "@" : "";
});
