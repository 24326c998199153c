import { groupBy, memoize, memoizeWeakly } from "../../model/collections.ts";
import type { Block, Declaration, Span } from "../../model/facts.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { declarationsOf, type Placed } from "../../semantic/declarations.ts";
import { perRoot } from "../../semantic/graph/packages.ts";
import { themeDeclaredBy } from "../../semantic/themes/themes.ts";
import { tokenValuesOf } from "../../semantic/tokens/values.ts";
import { everyLiteralOf, type Literal, literalsOf, literalsOfKind } from "../../syntax/values/literals.ts";
import { partsOf } from "../../syntax/values/parts.ts";
import { governedKind, isCustom, isVariable, type ValueKind } from "../../syntax/values/properties.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";

export interface PlacedLiteral extends Placed {
  readonly literal: Literal;
  /** As written. */
  readonly text: string;
  /** Where the declaration writes it again, as in `padding: 12px 12px`. */
  readonly repeats: readonly Span[];
}

const ONE_REFERENCE = /^var\(--[\w-]+\)$/;
/** A printer and a forced palette do not use the theme. */
const OUTSIDE_THE_THEME = /^@media .*(\bprint\b|forced-colors|-ms-high-contrast)/;

/** The kind of value that each variable is given to, as the whole of a slot. */
const kindsByVariable = perRoot(({ visible }): ReadonlyMap<string, ValueKind> => {
  const kinds = new Map<string, ValueKind>();
  for (const file of visible.filter(isProduct))
    for (const [name, kind] of kindsIn(file)) if (!kinds.has(name)) kinds.set(name, kind);
  return kinds;
});

const kindsIn = memoizeWeakly(({ facts }: SourceFile): ReadonlyMap<string, ValueKind> => {
  const kinds = new Map<string, ValueKind>();
  for (const { declarations } of facts.blocks) {
    for (const { property, value } of declarations) {
      const kind = isCustom(property) ? undefined : governedKind(property);
      if (kind && /[($@]/.test(value))
        for (const name of slotVariables(value)) if (!kinds.has(name)) kinds.set(name, kind);
    }
  }
  return kinds;
});

/** Most stylesheets have none. */
export const hasUtilities = memoizeWeakly(({ facts }: SourceFile): boolean =>
  facts.blocks.some(({ declarations }) => declarations.some(({ utility }) => utility !== undefined)),
);

export const slotVariables = memoize((value: string): string[] =>
  partsOf(value).flatMap((part) => {
    if (part.type === "variable") return [part.name];
    return part.type === "function" && part.name === "var" && part.args[0]?.type === "ident" ? [part.args[0].text] : [];
  }),
);

/** How much a rule asks of the token layer. */
export interface Reach {
  readonly wanted: (declaration: Declaration) => boolean;
  /** By default, all that are judged. */
  readonly files?: readonly SourceFile[];
  /** The ratified tokens, when the rule holds the source to a contract. It then allows no literal for any reason. */
  readonly contract?: ReadonlyMap<string, unknown>;
}

/** Every literal, outside the token layer, in a property that tokens govern or a local variable that feeds one. */
export function* governedLiterals(
  analysis: Analysis,
  { wanted, contract, files = analysis.judged }: Reach,
): Generator<PlacedLiteral> {
  const literalsIn = contract ? everyLiteralOf : literalsOf;
  const candidatesIn = (file: SourceFile): Placed[] =>
    declarationsOf(analysis, [file], (declaration) => {
      const { property, value } = declaration;
      if (!wanted(declaration)) return false;
      if (!isVariable(property)) return literalsIn(property, value).length > 0;
      // Giving a token another value for one part of the page is theming.
      const tokens = contract ?? tokenValuesOf(analysis, file).definitions;
      return !tokens.has(property) && !ONE_REFERENCE.test(value) && kindsByVariable(analysis, file).has(property);
    });
  for (const placed of files.filter(({ facts }) => facts.blocks.length > 0).flatMap(candidatesIn)) {
    const { file, block, declaration } = placed;
    const { property, value } = declaration;
    const literals = isVariable(property) ? hiddenLiterals(placed, analysis) : literalsIn(property, value);
    if (literals.length === 0 || (!contract && hasReason(placed))) continue;
    for (const [text, [literal, ...repeats]] of groupBy(
      literals.toSorted((a, b) => a.start - b.start),
      ({ start, end }) => value.slice(start, end),
    )) {
      if (literal) yield { file, block, declaration, literal, text, repeats };
    }
  }
}

/** So many custom properties in one rule are a theme of its own, such as an embeddable app keeps on its root class. */
const THEME_SIZE = 10;
const isOwnTheme = memoizeWeakly(
  ({ declarations }: Block): boolean =>
    declarations.filter(({ property }) => property.startsWith("--")).length >= THEME_SIZE,
);

function hasReason(placed: Placed): boolean {
  const { kind, conditions } = placed.block;
  return (
    kind === "descriptors" ||
    (isVariable(placed.declaration.property) && isOwnTheme(placed.block)) ||
    conditions.some((condition) => OUTSIDE_THE_THEME.test(condition)) ||
    fallbacksIn(placed.block).has(placed.declaration)
  );
}

function hiddenLiterals(
  { file, block, declaration: { property, value } }: Placed,
  analysis: Analysis,
): readonly Literal[] {
  const kind = kindsByVariable(analysis, file).get(property);
  const literals = kind && block.kind === "style" ? literalsOfKind(kind, value) : [];
  return literals.length === 0 || themeDeclaredBy(block) !== undefined ? [] : literals;
}

/** `color: #fff; color: var(--ink)` keeps the literal for browsers that lack the second form. */
const fallbacksIn = memoizeWeakly(({ declarations }: Block): ReadonlySet<Declaration> => {
  const isReplacedBy = ({ property, start }: Declaration, next: Declaration | undefined): boolean =>
    next?.property === property && next.start !== start && !next.utility && referencesOf(next.value).length > 0;
  return new Set(declarations.filter((declaration, index) => isReplacedBy(declaration, declarations[index + 1])));
});
