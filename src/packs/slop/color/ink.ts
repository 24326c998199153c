import { type Analysis, query } from "../../../semantic/analysis.ts";
import type { Placed } from "../../../semantic/declarations.ts";
import { type Box, cascading, type ComputedValue } from "../../../semantic/elements/box.ts";
import { boxesSetting } from "../../../semantic/elements/boxes.ts";
import { type Ground, groundOf, hasUnseenStyles } from "../../../semantic/elements/ground.ts";
import { colorIn } from "../../../semantic/elements/surface.ts";
import { within } from "../../../semantic/elements/text.ts";
import { BLACK, type Color } from "../../../syntax/values/color.ts";
import { allBoxes, textBoxes } from "../tell.ts";

/** Text whose colour and ground are both known. */
export interface Inked {
  readonly box: Box;
  readonly ink: Color;
  /** Absent for the browser's own black. */
  readonly declared: ComputedValue | undefined;
  /** The box on which that declaration stands. */
  readonly setter: Box | undefined;
  readonly ground: Ground;
}

/** The browser gives these a colour of their own, in place of their parent's. */
const OWN_COLOR = /^(a|button|input|select|mark)$/;

/** The box that decides the colour of the text in this one. Null where that cannot be known. */
const setterOf = cascading<Box | null | undefined>(
  (box: Box, above: Box | null | undefined): Box | null | undefined => {
    const value = box.computed("color")?.value;
    if (value !== undefined && !/^(inherit|unset|currentcolor)$/i.test(value))
      return box.is.element || box.scope.isPage ? box : null;
    if (box.is.tag === "html" && box.scope.isPage && box.scope.isComplete)
      return box.computed("color-scheme") ? null : undefined;
    return hasUnseenStyles(box) || (value === undefined && OWN_COLOR.test(box.is.tag) && !box.scope.isReset)
      ? null
      : above;
  },
);

const isClipped = within(
  (box) => box.computed("background-clip")?.value === "text" || box.computed("text-fill-color") !== undefined,
);

/** Classes of one element that stand on either side of a ternary's colon never apply together. */
function areAlternatives(a: ComputedValue | undefined, b: ComputedValue | undefined): boolean {
  if (!a?.declaration.utility || !b?.declaration.utility || a.file !== b.file || a.block.element !== b.block.element)
    return false;
  const [from, to] = [a.declaration.start, b.declaration.start].sort((x, y) => x - y);
  return /^[^"'`]*["'`]\s*:\s*["'`][^"'`]*$/.test(a.file.text.slice(from, to));
}

function inkOf(box: Box): Inked[] {
  const setter = box.is.element ? setterOf(box) : box;
  if (setter === null || isClipped(box)) return [];
  const declared = setter?.computed("color");
  const ink = declared ? colorIn(box, declared.value) : BLACK;
  const ground = groundOf(box);
  return ink &&
    ink.alpha > 0 &&
    !ground.isGuess &&
    ground.colors.length > 0 &&
    !areAlternatives(declared, ground.declared)
    ? [{ box, ink, declared, setter, ground }]
    : [];
}

/** The box under its last rule for this state or pseudo-element, if it has one. */
function variantOf(box: Box, state: string, pseudoElement?: string): Box[] {
  const match = box.matches.findLast(
    (each) => each.holds && each.pseudoElement === pseudoElement && each.states.join() === state,
  );
  return match ? [box.under(match)] : [];
}

/** Text at rest and under the pointer, placeholders, and rules that give a colour and a ground to unseen text. */
export const inkedBoxes = query((analysis: Analysis): readonly Inked[] => {
  const resting = textBoxes(analysis).flatMap(inkOf);
  const placeholders = allBoxes(analysis)
    .filter(({ is }) => is.element?.attributes.placeholder)
    .flatMap((box) => variantOf(box, "", "placeholder"))
    .filter((box) => box.computed("color"));
  const setsGround = ({ block }: Placed): boolean =>
    block.element === undefined && block.declarations.some(({ property }) => property.startsWith("background"));
  const rules = [...boxesSetting(analysis, "color", setsGround)].flatMap(([box]) => (box.is.element ? [] : [box]));
  const others = [...resting.flatMap(({ box }) => variantOf(box, "hover")), ...placeholders, ...rules];
  return [...resting, ...others.flatMap(inkOf)];
});
