import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { spreadOf } from "../../../semantic/elements/surface.ts";
import { keyOfValue } from "../../../semantic/tokens/palette.ts";
import { type Color, deltaE, toHex } from "../../../syntax/values/color.ts";
import { literalsOf } from "../../../syntax/values/literals.ts";
import { familyOf } from "../../../syntax/values/properties.ts";
import { defineDetector } from "../../detector.ts";
import { declarationsOfKind, needsRecorded } from "../off-system.ts";
import { holdsColor } from "../recorded.ts";
import { nameOf, type Occurrence, placeOf, tell } from "../tell.ts";

export default defineDetector(
  tell({
    name: "design-system-color",
    summary: "reports colours that are written out and match none in DESIGN.md",
    missing: needsRecorded(({ colors }) => colors.length),
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const [placed, choices] of declarationsOfKind(analysis, "color")) {
        const { property, value } = placed.declaration;
        for (const literal of choices.colors.length > 0 ? literalsOf(property, value) : []) {
          if (
            literal.kind !== "color" ||
            literal.computed ||
            isShade(literal.color, property) ||
            holdsColor(choices, literal.color)
          )
            continue;
          const { color, start, end } = literal;
          const nearest = choices.colors.reduce((a, b) => (deltaE(b.value, color) < deltaE(a.value, color) ? b : a));
          yield {
            at: placeOf(placed),
            subject: `${familyOf(property)} ${keyOfValue(color)}`,
            cause: toHex(color),
            violation: `${nameOf(placed)} sets ${code(property)} to ${code(value.slice(start, end))}, which DESIGN.md does not record`,
            remedy: `use the nearest, ${code(nearest.name)} (${code(toHex(nearest.value))}), or add this one to DESIGN.md`,
          };
        }
      }
    },
  }),
);

/** Too faint to see, or the black or white of a shadow or a scrim. */
function isShade(color: Color, property: string): boolean {
  const isPole = spreadOf(color) === 0 && (color.r === 0 || color.r === 1);
  return color.alpha <= 0.05 || (isPole && (color.alpha < 1 || property.endsWith("shadow")));
}
