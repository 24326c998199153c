import { partsOf } from "../../syntax/values/parts.ts";
import { paints } from "./backdrops.ts";
import { type Box, boxAt, perBox } from "./box.ts";
import { lengthOf } from "./lengths.ts";
import { animationNames, keyframesFor } from "./motion.ts";
import type { Reading } from "./readings.ts";
import { colorIn, shadowsOf } from "./surface.ts";

/** What the element model does not work out, and that may put other colours on screen than the two that it found. */

/** In pixels. Less leaves the text where it was, and a thinner shadow is a border. */
const A_LINE = 12;
/** Framer Motion's props, where they set a colour. */
const ANIMATES_COLOR = /\b(initial|animate|while[A-Z]\w+)=\{\{[^}]{0,300}\b(background(Color)?|color)\b/;

function textOf(box: Box, longhand: string): string {
  return box.computed(longhand)?.value ?? "";
}

/** A faint shadow, or a touch more light, makes no text readable. */
function recolors(box: Box, filter: string): boolean {
  return partsOf(filter).some((part) => {
    if (part.type !== "function") return false;
    const [amount] = part.args;
    if (part.name === "drop-shadow")
      return part.args.every(({ start, end }) => (colorIn(box, filter.slice(start, end))?.alpha ?? 1) >= 0.5);
    if (!/^(brightness|contrast)$/.test(part.name)) return /^(invert|url)$/.test(part.name);
    return amount?.type !== "number" || Math.abs(amount.value / (amount.unit === "%" ? 100 : 1) - 1) > 0.25;
  });
}

/** It changes how the box mixes with what is behind it. */
function isBlended(box: Box): boolean {
  return (
    !/^(normal|)$/.test(textOf(box, "mix-blend-mode")) ||
    ["filter", "backdrop-filter"].some((longhand) => recolors(box, textOf(box, longhand)))
  );
}

/** Its colours are not, or not always, those of its declarations. */
function isRepainted(box: Box): boolean {
  const animation = box.computed("animation-name");
  const frames = (animation ? animationNames({ ...animation.declaration, value: animation.value }) : []).flatMap(
    (name) => keyframesFor(box.scope.analysis, animation?.file ?? box.scope.file, name),
  );
  return (
    frames.some(({ block }) =>
      block.declarations.some(({ property }) => /^(background(-color)?|color)$/.test(property)),
    ) ||
    shadowsOf(box).some(({ inset, x, y, spread }) => inset && Math.max(spread, Math.abs(x), Math.abs(y)) >= A_LINE) ||
    [/\binset\b/, /\dv(w|h|max|min)/].every((word) => word.test(textOf(box, "box-shadow"))) ||
    /\bfill\b/.test(textOf(box, "border-image")) ||
    box.node.sources.some(({ file, index }) => {
      const { start, end } = file.facts.elements[index] ?? {};
      return ANIMATES_COLOR.test(file.text.slice(start, end));
    })
  );
}

function isPulledUp(box: Box): boolean {
  const top = textOf(box, "position") === "relative" ? lengthOf(box, "top") : 0;
  const shifts = [lengthOf(box, "margin-top"), top, lengthOf(box, "--tw-translate-y")];
  return shifts.some((each = 0) => each <= -A_LINE);
}

function cellOf(box: Box): string {
  return textOf(box, "grid-area") || textOf(box, "grid-row-start") + textOf(box, "grid-column-start");
}

/** It lies over the sibling before it, and that is a picture or a fill. */
function overlapsSibling(box: Box): boolean {
  const { previous } = box;
  if (!previous) return false;
  const isStacked = cellOf(box) !== "" && cellOf(box) === cellOf(previous);
  // As the bar of a meter lies under its label.
  const isLifted =
    textOf(previous, "position") === "absolute" &&
    textOf(box, "position") === "relative" &&
    (textOf(previous, "height") === "100%" || ["top", "bottom"].every((end) => lengthOf(previous, end) === 0));
  return (isStacked || isLifted || isPulledUp(box)) && paints(previous);
}

const overlapsAtRest = perBox(overlapsSibling);

/** It is asked only of text that fails, since it needs many longhands that nothing else does. */
export function mayLookOtherwise({ box, ground: { painter } }: Reading): boolean {
  for (let at: Box | undefined = box; at; at = at.parent) {
    if (isRepainted(at)) return true;
    // A fill of its own goes through a blend or a move together with its text.
    if (at.node === painter?.node) return false;
    if (isBlended(at) || overlapsAtRest(boxAt(at.node))) return true;
  }
  return false;
}
