import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { remOf } from "../../semantic/bindings/values.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { judgedDeclarations } from "../../semantic/declarations.ts";
import { pixelsOf } from "../../syntax/values/length.ts";
import type { Part } from "../../syntax/values/parts.ts";
import { familyOf, governedKind, type ValueKind } from "../../syntax/values/properties.ts";
import type { Missing } from "../detector.ts";
import { type Choices, designMdOf, holdsLength } from "./recorded.ts";
import { nameOf, type Occurrence, placeOf, px } from "./tell.ts";

const NO_TOKENS: Missing = {
  violation: "no DESIGN.md declares tokens of this kind",
  remedy: `write one with ${code("design-check design-md")}`,
};

/** A `missing` for a rule that is silent until DESIGN.md records values of its kind. */
export function needsRecorded(count: (choices: Choices) => number): (analysis: Analysis) => Missing | undefined {
  return (analysis) =>
    analysis.files.some((file) => file.facts.tokens?.format === "DESIGN.md" && count(designMdOf(analysis, file)) > 0)
      ? undefined
      : NO_TOKENS;
}

/** The judged declarations that give a value of this kind, each with what its DESIGN.md records. */
export function* declarationsOfKind(analysis: Analysis, kind: ValueKind): Generator<readonly [Placed, Choices]> {
  for (const placed of judgedDeclarations(analysis, (property) => governedKind(property) === kind)) {
    const { block, file } = placed;
    const isOutsideTheme = block.conditions.some((condition) => /\bprint\b|forced-colors/.test(condition));
    if (block.kind !== "descriptors" && !isOutsideTheme) yield [placed, designMdOf(analysis, file)];
  }
}

/** A length that none of the recorded ones matches. Its subject is that of the token rules, so that it is said once. */
export function offScale(
  placed: Placed,
  part: Part,
  choices: Choices,
  kind: "radii" | "sizes",
  analysis: Analysis,
): Occurrence[] {
  const { file, declaration } = placed;
  const pixels = pixelsOf(part, remOf(analysis, file));
  const recorded = choices[kind];
  if (!pixels || recorded.length === 0 || holdsLength(choices, kind, pixels)) return [];
  const nearest = recorded.reduce((a, b) => (Math.abs(b.value - pixels) < Math.abs(a.value - pixels) ? b : a));
  return [
    {
      at: placeOf(placed),
      subject: `${familyOf(declaration.property)} ${pixelsOf(part)}`,
      violation: `${nameOf(placed)} sets ${code(declaration.property)} to ${code(declaration.value.slice(part.start, part.end))}, which DESIGN.md does not record`,
      remedy: `use the nearest, ${code(nearest.name)} (${px(nearest.value)}), or add this one to DESIGN.md`,
    },
  ];
}
