import { memoize, memoizeWeakly } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { DEFAULT_THEME, themeInForce } from "../../semantic/themes/themes.ts";
import { distanceBetween, keyOfValue, type Palette, paletteOf, type Swatch } from "../../semantic/tokens/palette.ts";
import {
  isForAnotherComponent,
  isScaleStep,
  ownerNamedBy,
  partsNamedBy,
  roleFit,
} from "../../semantic/tokens/purpose.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { tokenValuesOf } from "../../semantic/tokens/values.ts";
import { type Color, toHex } from "../../syntax/values/color.ts";
import { pixelsOf } from "../../syntax/values/length.ts";
import { familyOf, isVariable } from "../../syntax/values/properties.ts";
import { type Edit, editValue } from "../detector.ts";
import type { Ratified } from "../pds/ratified.ts";
import { isNeutral, mustStayFixed } from "./fixed-colors.ts";
import type { PlacedLiteral } from "./governed.ts";
import { isWithinReach, isWritable } from "./reach.ts";

/** The tokens that could stand where a literal does. */
export interface Replacement {
  /** The literal's identity: the same however it is spelled. */
  readonly subject: string;
  readonly relation: "equal" | "nearest" | "far" | "none";
  /** Best first. */
  readonly swatches: readonly Swatch[];
  /** A colour that equals a token which is certainly within reach and is meant. */
  readonly certain: boolean;
  /** The one token that fits in value, kind and theme. */
  readonly only: Token | undefined;
}

/** Past this a radius only says "as round as it goes", and below it a length is a hairline. */
const [PILL, HAIRLINE] = [99, 1];
const HIGHLIGHTER = /\.(hljs|chroma\b|token\.|highlight \.[a-z]{1,3}\b)/;

/** Among the ratified tokens when they are given, and else among all that the file can see. */
export function replacementFor(placed: PlacedLiteral, analysis: Analysis, ratified?: Ratified): Replacement {
  const { file, block, declaration, literal, text } = placed;
  const palette = ratified?.palette(themeInForce(block)) ?? paletteOf(analysis, file, themeInForce(block));
  const value = literal.kind === "color" ? literal.color : pixelsOf(literal.part, tokenValuesOf(analysis, file).rem);
  const spelled = literal.kind === "color" ? keyOfValue(literal.color) : (pixelsOf(literal.part) ?? text.toLowerCase());
  const subject = `${familyOf(declaration.property)} ${spelled}`;
  const none: Replacement = { subject, relation: "none", swatches: [], certain: false, only: undefined };
  if (value === undefined || (typeof value === "number" && value < 0)) return none;
  const rank = (swatches: readonly Swatch[]): readonly Swatch[] =>
    swatches.length < 2 ? swatches : rankings(swatches)(declaration.utility !== undefined)(declaration.property);
  const equal = rank(palette.equalTo(literal.kind, value));
  if (equal.length === 0) {
    const isExtreme = typeof value === "number" && (value <= HAIRLINE || (literal.kind === "radius" && value >= PILL));
    const nearest = isExtreme ? undefined : palette.nearestTo(literal.kind, value);
    // A lone gutter is no scale for a far-off length to be measured against.
    if (!nearest || (typeof value === "number" && isFar(value, nearest) && !isScaleStep(nearest.token))) return none;
    const relation = isFar(value, nearest) ? "far" : "nearest";
    return { ...none, relation, swatches: rank(palette.equalTo(literal.kind, nearest.value)) };
  }
  const isUsable = ({ token }: Swatch): boolean => isWithinReach(token, placed, analysis);
  const isMeant =
    typeof value === "number" || isOwnBusiness(equal, placed) ? undefined : meantAt(placed, value, equal, palette);
  const meant = isMeant && equal.find((each) => isMeant(each) && isUsable(each));
  const swatches =
    meant && meant !== equal[0] && !ratified ? [meant, ...equal.filter((each) => each !== meant)] : equal;
  const [first] = equal;
  const fitsTheme = first && (!first.varies || themeInForce(block) !== DEFAULT_THEME);
  const only =
    first &&
    equal.length === 1 &&
    isUsable(first) &&
    fitsTheme &&
    (ratified ? ratified.isEvidentlyNamed : isWritable(first.token, file, analysis))
      ? first.token
      : undefined;
  return { subject, relation: "equal", swatches, certain: meant !== undefined, only };
}

const rankings = memoizeWeakly((swatches: readonly Swatch[]) =>
  memoize((forUtility: boolean) => memoize((property: string) => ranked(swatches, property, forUtility))),
);

function ranked(swatches: readonly Swatch[], property: string, forUtility: boolean): Swatch[] {
  // `--color-primary: var(--primary)` in `@theme` is one token under two names: one for utilities, one for CSS.
  const bridged = (a: Swatch, b: Swatch): boolean =>
    a.token.step !== undefined && (a.token.value?.includes(`(${b.token.variable})`) ?? false);
  const distinct = !swatches.some(({ token }) => token.step)
    ? [...swatches]
    : swatches.filter((own) => !swatches.some((other) => (forUtility ? bridged(other, own) : bridged(own, other))));
  const score = ({ token, varies }: Swatch): number =>
    roleFit(token, property) * 4 +
    (forUtility && token.step ? 2 : 0) +
    (varies ? 0 : 1) -
    partsNamedBy(token).length * 5 -
    token.name.length / 1000;
  const scores = new Map(distinct.map((swatch) => [swatch, score(swatch)]));
  return distinct.sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
}

const hexOf = memoizeWeakly(toHex);
const colorTokensOf = memoizeWeakly((palette: Palette): Token[] => palette.of("color").map(({ token }) => token));

const isUnderToken = memoizeWeakly(({ declarations }: Block): boolean =>
  declarations.some(({ property, value }) => property === "color" && /^var\(/i.test(value)),
);

/** A highlighter's theme is pasted in whole, and a keyword needs no token that only repeats it. */
function isOwnBusiness(equal: readonly Swatch[], { block, text }: PlacedLiteral): boolean {
  return (
    HIGHLIGHTER.test(block.label) ||
    (/^(black|white)$/i.test(text) && equal.some(({ token }) => token.name.toLowerCase().endsWith(text.toLowerCase())))
  );
}

/** A hue that equals a token is no accident. A grey is some token's value in nearly any system, so it needs more to go on. */
function meantAt(
  placed: PlacedLiteral,
  color: Color,
  equal: readonly Swatch[],
  palette: Palette,
): (swatch: Swatch) => boolean {
  const { block, declaration } = placed;
  const { property } = declaration;
  const here = block.label.toLowerCase().replace("btn", "btn button");
  const hex = hexOf(color);
  const [isGrey, isPole] = [/^#(..)\1\1/.test(hex), /^#(ff|00)/.test(hex)];
  const isDrawn = isNeutral(color) || /^(fill|stroke)$/.test(property);
  // In a themed project white is mostly meant to stay white, but not under text that follows the theme.
  const isThemedPole = isGrey && isPole && equal.some((swatch) => swatch.varies);
  if ((isGrey && isVariable(property)) || (isThemedPole && !(property.startsWith("background") && isUnderToken(block))))
    return () => false;
  return (swatch) => {
    const { token } = swatch;
    const fit = roleFit(token, property);
    // A drawing has colours of its own.
    if ((fit < 0 && isDrawn) || !here.includes(ownerNamedBy(token, colorTokensOf(palette)) ?? "")) return false;
    if (isForAnotherComponent(token, here) || (swatch.varies && mustStayFixed(color, placed, palette))) return false;
    const isForHere = partsNamedBy(token).every((word) => here.includes(word) || /^(dark|light|panel)$/.test(word));
    if (!isGrey) return isForHere || !swatch.varies;
    if (!isPole) return isForHere && (!swatch.varies || fit > 0);
    return isForHere && (isThemedPole ? fit > 0 : !/^[$@]/.test(token.variable));
  };
}

/** The edit that puts the token in place of the literal, wherever it stands in its declaration. */
export function editToToken(placed: PlacedLiteral, token: Token): Edit | undefined {
  const { declaration, literal, repeats } = placed;
  // Sass leaves a custom property's value alone unless it is interpolated.
  const spelling =
    declaration.property.startsWith("--") && token.variable.startsWith("$")
      ? `#{${token.variable}}`
      : spellingOf(token);
  const end = (repeats.at(-1) ?? literal).end;
  const written = placed.file.text.slice(declaration.valueStart, declaration.valueStart + end);
  const text = repeats.reduce(
    (result, { start }, index) => result + written.slice((repeats[index - 1] ?? literal).end, start) + spelling,
    spelling,
  );
  return editValue(placed, { start: literal.start, end }, text);
}

/** How a stylesheet reads the token. */
export function spellingOf({ variable, file, start }: Token): string {
  // A class may leave `DEFAULT` out, and `theme()` may not.
  if (variable.startsWith("theme(") && /^["']?DEFAULT/.test(file.text.slice(start, start + 8)))
    return variable.replace(/\)$/, ".DEFAULT)");
  return variable.startsWith("--") ? `var(${variable})` : variable;
}

export function describeValue({ value }: Swatch): string {
  return typeof value === "number" ? `${value}px` : toHex(value);
}

/** This far from the nearest token, it is a value of its own and not a near miss. */
function isFar(value: Color | number, nearest: Swatch): boolean {
  return distanceBetween(value, nearest.value) > (typeof value === "number" ? Math.max(2, value * 0.15) : 10);
}
