import { memoize } from "../../model/collections.ts";
import type { Declaration } from "../../model/facts.ts";
import { perRoot } from "../../project/packages.ts";
import { declarationsOf, isProduct, type Placed, type Project } from "../../project/project.ts";
import { themeDeclaredBy } from "../../project/themes.ts";
import { tokenValuesOf } from "../../project/token-values.ts";
import { type Literal, literalsOf, literalsOfKind } from "../../values/literals.ts";
import { partsOf } from "../../values/parts.ts";
import { governedKind, type ValueKind } from "../../values/properties.ts";
import { referencesOf } from "../../values/references.ts";

export interface PlacedLiteral extends Placed {
  readonly literal: Literal;
  /** As written. */
  readonly text: string;
}

/** A printer and a forced palette do not use the theme. */
const OUTSIDE_THE_THEME = /^@media .*(\bprint\b|forced-colors|-ms-high-contrast)/;

/** The kind of value that each variable is given to, as the whole of a slot. */
const kindsByVariable = perRoot(({ visible }): ReadonlyMap<string, ValueKind> => {
  const kinds = new Map<string, ValueKind>();
  for (const { declaration } of declarationsOf(
    visible.filter(isProduct),
    ({ property }) => governedKind(property) !== undefined,
  )) {
    const kind = governedKind(declaration.property);
    for (const name of kind ? slotVariables(declaration.value) : [])
      if (kind && !kinds.has(name)) kinds.set(name, kind);
  }
  return kinds;
});

const slotVariables = memoize((value: string): string[] => {
  const references = referencesOf(value);
  if (references.length === 0) return [];
  const slots = partsOf(value).flatMap((part) =>
    part.type === "function" && part.name === "var" ? [part.args[0]?.start] : [],
  );
  return references.filter(({ start }) => slots.includes(start)).map(({ name }) => name);
});

/** Every literal, outside the token layer, in a property that tokens govern or a local variable that feeds one. */
export function* governedLiterals(
  project: Project,
  wanted: (declaration: Declaration) => boolean,
): Generator<PlacedLiteral> {
  const mayHoldOne = (declaration: Declaration): boolean =>
    wanted(declaration) &&
    (declaration.property.startsWith("--") || literalsOf(declaration.property, declaration.value).length > 0);
  for (const placed of declarationsOf(project.judged, mayHoldOne)) {
    const { block, declaration } = placed;
    if (block.kind === "descriptors" || block.conditions.some((condition) => OUTSIDE_THE_THEME.test(condition)))
      continue;
    const literals = declaration.property.startsWith("--")
      ? hiddenLiterals(placed, project)
      : literalsOf(declaration.property, declaration.value);
    if (literals.length === 0 || isFallback(placed)) continue;
    for (const literal of literals)
      yield { ...placed, literal, text: declaration.value.slice(literal.start, literal.end) };
  }
}

function hiddenLiterals(
  { file, block, declaration: { property, value } }: Placed,
  project: Project,
): readonly Literal[] {
  const kind = kindsByVariable(project, file).get(property);
  const literals = kind && block.kind === "style" ? literalsOfKind(kind)(value) : [];
  if (literals.length === 0 || themeDeclaredBy(block) !== undefined) return [];
  // Giving a token another value for one part of the page is theming.
  return tokenValuesOf(project, file).definitions.has(property) ? [] : literals;
}

/** `color: #fff; color: var(--ink)` keeps the literal for browsers that lack the second form. */
function isFallback({ block: { declarations }, declaration }: Placed): boolean {
  const next = declarations[declarations.indexOf(declaration) + 1];
  return (
    next?.property === declaration.property &&
    next.start !== declaration.start &&
    !next.utility &&
    referencesOf(next.value).length > 0
  );
}
