import { memoizeWeakly } from "../../model/collections.ts";
import { HOLE } from "../../model/message.ts";
import { kebab } from "../../project/names.ts";
import { distanceBetween, keyOfValue, paletteOf, type Swatch } from "../../project/palette.ts";
import type { Project, SourceFile } from "../../project/project.ts";
import type { Ratified } from "../../project/ratified.ts";
import { DEFAULT_THEME, themeInForce } from "../../project/themes.ts";
import { namingOf } from "../../project/token-names.ts";
import { tokenValuesOf } from "../../project/token-values.ts";
import type { Token } from "../../project/tokens.ts";
import { type Color, toHex } from "../../values/color.ts";
import { pixelsOf } from "../../values/length.ts";
import { familyOf } from "../../values/properties.ts";
import type { PlacedLiteral } from "./governed.ts";

/** The tokens that could stand where a literal does. */
export interface Replacement {
  /** The literal's identity: the same however it is spelled. */
  readonly subject: string;
  readonly relation: "equal" | "nearest" | "none";
  /** Best first. */
  readonly swatches: readonly Swatch[];
  /** A colour that equals a token which is certainly within reach and is meant. */
  readonly certain: boolean;
  /** The one token that fits in value, kind and theme. */
  readonly only: Token | undefined;
}

const ROLES: readonly (readonly [property: RegExp, token: RegExp])[] = [
  [
    /^(color|caret-color|text-decoration|-webkit-text-fill)/,
    /(^|-)(text|fg|foreground|ink|on|label|heading|link|font|contrast)(-|$)/,
  ],
  [/shadow|filter/, /shadow/],
  [/^(border|outline|ring|column-rule)/, /(^|-)(border|line|stroke|outline|divider|rule|ring|separator)(-|$)/],
  [/^background/, /(^|-)(bg|background|surface|canvas|ground|paper|page|card|popover|panel|backdrop|overlay)(-|$)/],
];
/** Past this a radius only says "as round as it goes", and below it a length is a hairline. */
const [PILL, HAIRLINE] = [99, 1];

/** Among the ratified tokens when they are given, and else among all that the file can see. */
export function replacementFor(placed: PlacedLiteral, project: Project, ratified?: Ratified): Replacement {
  const { file, block, declaration, literal, text } = placed;
  const palette = ratified?.palette(themeInForce(block)) ?? paletteOf(project, file, themeInForce(block));
  const value = literal.kind === "color" ? literal.color : pixelsOf(literal.part, tokenValuesOf(project, file).rem);
  const spelled = literal.kind === "color" ? keyOfValue(literal.color) : (pixelsOf(literal.part) ?? text.toLowerCase());
  const subject = `${familyOf(declaration.property)} ${spelled}`;
  const none: Replacement = { subject, relation: "none", swatches: [], certain: false, only: undefined };
  if (value === undefined || (typeof value === "number" && value < 0)) return none;
  const rank = (swatches: readonly Swatch[]): Swatch[] =>
    ranked(swatches, declaration.property, declaration.utility !== undefined);
  const equal = rank(palette.equalTo(literal.kind, value));
  if (equal.length === 0) {
    const isExtreme = typeof value === "number" && (value <= HAIRLINE || (literal.kind === "radius" && value >= PILL));
    const nearest = isExtreme ? undefined : palette.nearestTo(literal.kind, value);
    return nearest
      ? { ...none, relation: "nearest", swatches: rank(palette.equalTo(literal.kind, nearest.value)) }
      : none;
  }
  const usable = equal.filter(({ token }) => isWithinReach(token, placed));
  const certain = typeof value !== "number" && usable.some((swatch) => isMeant(swatch, value, declaration.property));
  const [first] = equal;
  const fitsTheme = first && (!first.varies || themeInForce(block) !== DEFAULT_THEME);
  const only =
    first &&
    equal.length === 1 &&
    usable.length === 1 &&
    fitsTheme &&
    (ratified ? ratified.naming.evident : isWritable(first.token, file, project))
      ? first.token
      : undefined;
  return { subject, relation: "equal", swatches: equal, certain, only };
}

/** 1 when the token's name is for this use, -1 when it is for another, 0 when it does not say. */
function roleFit({ name }: Token, property: string): number {
  const named = ROLES.find(([, words]) => words.test(kebab(name)));
  return named ? (named[0].test(property) ? 1 : -1) : 0;
}

function ranked(swatches: readonly Swatch[], property: string, forUtility: boolean): Swatch[] {
  if (swatches.length < 2) return [...swatches];
  // `--color-primary: var(--primary)` in `@theme` is one token under two names: one for utilities, one for CSS.
  const bridged = (a: Swatch, b: Swatch): boolean =>
    a.token.step !== undefined && (a.token.value?.includes(`(${b.token.variable})`) ?? false);
  const distinct = swatches.filter(
    (own) => !swatches.some((other) => (forUtility ? bridged(other, own) : bridged(own, other))),
  );
  const score = ({ token, varies }: Swatch): number =>
    roleFit(token, property) * 4 + (forUtility && token.step ? 2 : 0) + (varies ? 0 : 1) - token.name.length / 1000;
  return distinct.sort((a, b) => score(b) - score(a));
}

/** White and black are some token's value in nearly any system, so for them equality alone proves little. */
function isMeant({ token, varies }: Swatch, color: Color, property: string): boolean {
  const isWhiteOrBlack = /^#(f{6}|0{6})/.test(toHex(color));
  return !isWhiteOrBlack || !varies || roleFit(token, property) > 0;
}

function isWithinReach(token: Token, { file, literal }: PlacedLiteral): boolean {
  // Sass cannot darken a custom property.
  if (literal.kind === "color" && literal.computed && !/^[$@]/.test(token.variable)) return false;
  return token.file === file || !isSelfContained(file);
}

/** An e-mail, an error page or a picture of one: it loads no stylesheet, so the project's variables never reach it. */
const isSelfContained = memoizeWeakly(({ path, format, facts: { elements, imports } }: SourceFile): boolean => {
  if (/(^|[/_.-])(e-?mails?|mailers?|og|opengraph|twitter-image)([/_.-]|$)/i.test(path) && format.reader !== "styles")
    return true;
  if (
    imports.some(({ specifier }) =>
      /react-email|react-native|react-pdf|@vercel\/og|next\/og|^satori|^ink$/.test(specifier),
    )
  )
    return true;
  const head =
    format.reader === "markup" && format.syntax === "html" ? elements.find(({ tag }) => tag === "head") : undefined;
  return head !== undefined && !head.text.includes(HOLE) && imports.every(({ specifier }) => /font/.test(specifier));
});

/** Whether the token's spelling certainly works in this file as it stands. */
function isWritable(token: Token, file: SourceFile, project: Project): boolean {
  if (token.document) return token.step !== undefined || namingOf(project, file).evident;
  if (token.variable.startsWith("--") || token.file === file) return true;
  // A Sass or Less variable needs an import, and may need a namespace: a sibling used bare shows that both are in order.
  const siblings = tokenValuesOf(project, file).definitions;
  return [...file.text.matchAll(/(?<![\w.])[$@][\w-]+(?!\s*:)/g)].some(
    ([name]) => siblings.get(name)?.[0]?.file === token.file,
  );
}

/** How a stylesheet reads the token. */
export function spellingOf({ variable }: Token): string {
  return variable.startsWith("--") ? `var(${variable})` : variable;
}

export function describeValue({ value }: Swatch): string {
  return typeof value === "number" ? `${value}px` : toHex(value);
}

/** A colour this far from every token is a colour of its own, and not a near miss. */
export function isFar({ literal }: PlacedLiteral, { value }: Swatch): boolean {
  return literal.kind === "color" && distanceBetween(literal.color, value) > 10;
}
