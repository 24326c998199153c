import { groupBy } from "../../model/collections.ts";
import type { Block, Declaration, Span } from "../../model/facts.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { asWritten, utilitiesIn } from "../../semantic/tailwind/spelling.ts";
import { isRootRule } from "../../semantic/themes/root-rules.ts";
import { isRootVariable } from "../../semantic/tokens/tokens.ts";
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

/** So many custom properties in one rule are a theme of its own, such as an embeddable app keeps on its root class. */
const THEME_SIZE = 10;

/** The kind of value that each variable is given to, as the whole of a slot. */
const kindsByVariable = query(({ files }): ReadonlyMap<string, ValueKind> => {
  const kinds = new Map<string, ValueKind>();
  for (const { declarations } of files.filter(isProduct).flatMap(({ facts }) => facts.blocks)) {
    for (const { property, value } of declarations) {
      const kind = /[($@]/.test(value) ? governedKind(property) : undefined;
      if (kind) for (const name of slotVariables(value)) if (!kinds.has(name)) kinds.set(name, kind);
    }
  }
  return kinds;
});

export function slotVariables(value: string): string[] {
  return partsOf(value).flatMap((part) => {
    if (part.type === "variable") return [part.name];
    return part.type === "function" && part.name === "var" && part.args[0]?.type === "ident" ? [part.args[0].text] : [];
  });
}

/** How much a rule asks of the token layer. */
export interface Demand {
  readonly from: "declarations" | "classes" | "both";
  /** The ratified tokens, when the rule holds the source to a contract. It then allows no literal for any reason. */
  readonly contract?: ReadonlyMap<string, unknown>;
}

/** Every literal, outside the token layer, in a property that tokens govern or a local variable that feeds one. */
export function* governedLiterals(
  analysis: Analysis,
  file: SourceFile,
  { from, contract }: Demand,
): Generator<PlacedLiteral> {
  const candidates =
    from === "declarations" ? [] : utilitiesIn(analysis, file).flatMap((each) => asWritten(each) ?? []);
  for (const block of from === "classes" ? [] : file.facts.blocks)
    for (const declaration of contract ? block.declarations : withoutReason(block))
      candidates.push({ file, block, declaration });
  for (const placed of candidates) {
    const { block, declaration } = placed;
    const { property, value } = declaration;
    if (ONE_REFERENCE.test(value) || (!contract && block.conditions.some((each) => OUTSIDE_THE_THEME.test(each))))
      continue;
    const literals = isVariable(property)
      ? hiddenLiterals(placed, analysis, contract)
      : (contract ? everyLiteralOf : literalsOf)(property, value);
    const sorted = literals.toSorted((a, b) => a.start - b.start);
    for (const [text, [literal, ...repeats]] of groupBy(sorted, ({ start, end }) => value.slice(start, end)))
      if (literal) yield { file, block, declaration, literal, text, repeats };
  }
}

function withoutReason({ kind, declarations }: Block): readonly Declaration[] {
  if (kind === "descriptors") return [];
  const isOwnTheme = declarations.filter(({ property }) => isCustom(property)).length >= THEME_SIZE;
  // `color: #fff; color: var(--ink)` keeps the literal for browsers that lack the second form.
  const isFallback = ({ property, start }: Declaration, next: Declaration | undefined): boolean =>
    next?.property === property && next.start !== start && referencesOf(next.value).length > 0;
  return declarations.filter(
    (each, at) => !(isOwnTheme && isVariable(each.property)) && !isFallback(each, declarations[at + 1]),
  );
}

function hiddenLiterals(placed: Placed, analysis: Analysis, contract: Demand["contract"]): readonly Literal[] {
  const {
    block,
    declaration: { property, value },
  } = placed;
  // Giving a token another value for one part of the page is theming.
  if (
    block.kind !== "style" ||
    isRootRule(analysis, placed) ||
    (contract ? contract.has(property) : isRootVariable(analysis, property))
  )
    return [];
  const kind = kindsByVariable(analysis).get(property);
  return kind ? literalsOfKind(kind, value) : [];
}
