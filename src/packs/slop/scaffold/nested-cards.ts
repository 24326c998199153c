import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { type Box, cascading } from "../../../semantic/elements/box.ts";
import { hasText, namesOf, subtreeOf, textOf } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { isCard, isInOverlay, isOverlay } from "../cards.ts";
import { allBoxes, type Occurrence, tagOf, tell } from "../tell.ts";

export default defineDetector(
  tell({
    name: "nested-cards",
    summary: "reports the innermost of cards that lie inside one another",
    *find(analysis: Analysis): Generator<Occurrence> {
      const nested = allBoxes(analysis).flatMap((box) => {
        const outer = box.parent && isCard(box) ? cardAround(box.parent) : undefined;
        return outer && !isOverlay(box) && !isInOverlay(box) && holdsContent(box) && !isPartOfCard(box)
          ? [{ box, outer }]
          : [];
      });
      const outers = new Set(nested.map(({ outer }) => outer));
      for (const { box, outer } of nested) {
        if (outers.has(box)) continue;
        const { line } = outer.scope.file.lines.position(outer.is.element?.start ?? 0);
        yield {
          at: tagOf(box),
          violation: `${code(box.is.label)} is a card inside the card that starts on line ${line}`,
          remedy: "drop the inner frame, and group its content with space or a rule",
        };
      }
    },
  }),
);

const cardAround = cascading<Box | undefined>((box: Box, above: Box | undefined): Box | undefined =>
  isCard(box) ? box : above,
);

const STATUS = /error|success|warning|danger|notice|status|callout/i;
const STATUS_STEP = /^(red|rose|green|emerald|yellow|amber|destructive)/;

/** A message that its colour marks as a status, or a header that follows the card's own corners. */
function isPartOfCard(box: Box): boolean {
  const { property = "", utility } = box.computed("border-radius")?.declaration ?? {};
  const isCapped = /-(top|bottom)-/.test(property) || /rounded-[tb](-|$)/.test(utility?.name ?? "");
  return (
    isCapped ||
    STATUS.test(namesOf(box)) ||
    STATUS_STEP.test(box.computed("border-left-color")?.declaration.utility?.step ?? "")
  );
}

function holdsContent(box: Box): boolean {
  const inside = subtreeOf(box, 30);
  // A frame round a field, a table or a listing is that thing's own edge.
  if (inside.slice(0, 4).some(({ is }) => /^(input|textarea|select|table|pre|code)$/i.test(is.element?.tag ?? "")))
    return false;
  return inside.filter(hasText).length > 1 || textOf(box).length >= 10;
}
