import { groupBy, memoize } from "../../model/collections.ts";
import { type Color, deltaE, toHex } from "../../syntax/values/color.ts";
import { ColorIndex } from "../../syntax/values/color-index.ts";
import type { LengthKind, ValueKind } from "../../syntax/values/properties.ts";
import { type Analysis, query } from "../analysis.ts";
import { kebab } from "../bindings/names.ts";
import { environmentFor, type Theme } from "../themes/environments.ts";
import { deprecationOf } from "./deprecation.ts";
import { partsNamedBy } from "./purpose.ts";
import { switchesOf, type Token } from "./token.ts";
import { allTokens, tokenMeasure } from "./tokens.ts";

/** A token that can stand in for a literal, with its value under one theme. */
export interface Swatch {
  readonly token: Token;
  readonly kind: ValueKind;
  readonly value: Color | number;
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

export function lengthKindOf(token: Token): LengthKind | undefined {
  const { name, type = "" } = token;
  // The padding of the navigation is no step of a scale.
  if (partsNamedBy(token).length > 0 && !/radius|round/i.test(name)) return undefined;
  const words = `${type === "dimension" ? "" : type}-${kebab(name)}`;
  return LENGTH_KINDS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** Equal keys are values that a screen shows alike. */
export function keyOfValue(value: Color | number): string {
  return typeof value === "number" ? String(value) : toHex(value);
}

export function distanceBetween(a: Color | number, b: Color | number): number {
  if (typeof a === "number" || typeof b === "number") return Math.abs(Number(a) - Number(b));
  return deltaE(a, b) + Math.abs(a.alpha - b.alpha) * ALPHA_WEIGHT;
}

/** Tokens by kind and value. */
export class Palette {
  readonly #byKind: ReadonlyMap<ValueKind, readonly Swatch[]>;
  readonly #byValue: ReadonlyMap<string, readonly Swatch[]>;

  constructor(swatches: readonly Swatch[]) {
    this.#byKind = groupBy(swatches, ({ kind }) => kind);
    this.#byValue = groupBy(swatches, ({ kind, value }) => `${kind} ${keyOfValue(value)}`);
  }

  of(kind: ValueKind): readonly Swatch[] {
    return this.#byKind.get(kind) ?? [];
  }

  equalTo(kind: ValueKind, value: Color | number): readonly Swatch[] {
    return this.#byValue.get(`${kind} ${keyOfValue(value)}`) ?? [];
  }

  /** One of the wanted tokens with the closest value, if that is within `reach`. */
  nearestTo(
    kind: ValueKind,
    value: Color | number,
    reach = Infinity,
    isWanted: (swatch: Swatch) => boolean = () => true,
  ): Swatch | undefined {
    if (typeof value !== "number") {
      const penalty = ({ color, alike }: { color: Color; alike: readonly Swatch[] }): number =>
        alike.some(isWanted) ? Math.abs(color.alpha - value.alpha) * ALPHA_WEIGHT : Infinity;
      return this.#colors(kind).nearest(value, reach, penalty)?.item.alike.find(isWanted);
    }
    let [best, least]: [Swatch | undefined, number] = [undefined, reach + 0.001];
    for (const alike of this.#distinct(kind)) {
      const distance = distanceBetween(value, alike[0]?.value ?? Infinity);
      const swatch = distance < least ? alike.find(isWanted) : undefined;
      if (swatch) [best, least] = [swatch, distance];
    }
    return best;
  }

  readonly #distinct = memoize((kind: ValueKind) =>
    [...this.#byValue.values()].filter(([first]) => first?.kind === kind),
  );

  readonly #colors = memoize((kind: ValueKind) => {
    const colors = this.#distinct(kind).flatMap((alike) => {
      const color = alike[0]?.value;
      return typeof color === "object" ? [{ alike, color }] : [];
    });
    return new ColorIndex(colors);
  });
}

/** The definitions that hold when these switches are on, each with the value that it has where it is defined. */
export function paletteFrom(analysis: Analysis, tokens: readonly Token[], on: readonly string[]): Palette {
  const swatches: Swatch[] = [];
  for (const token of tokens) {
    const environment = environmentFor(analysis, token.file, on);
    const holds = switchesOf(token).every((name) => environment.theme.switches.has(name)) && !token.theme.includes("@");
    const value =
      holds || environment.theme.switches.has(token.theme) ? tokenMeasure(analysis, token, environment) : undefined;
    const kind = typeof value === "number" ? lengthKindOf(token) : "color";
    if (value !== undefined && kind) swatches.push({ token, kind, value });
  }
  return new Palette(swatches);
}

const palettes = query((analysis, on: string) =>
  paletteFrom(
    analysis,
    allTokens(analysis).filter((token) => !deprecationOf(analysis, token)),
    on.split("\n").filter(Boolean),
  ),
);

/** Every token that a remedy may name, whoever loads it. One index serves all entries, and the caller asks what is in reach. */
export function paletteOf(analysis: Analysis, theme?: Theme): Palette {
  return palettes(analysis, [...(theme?.switches ?? [])].join("\n"));
}
