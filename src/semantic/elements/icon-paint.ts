import { unique } from "../../model/collections.ts";
import { HOLE } from "../../model/message.ts";
import { type Box, perBox } from "./box.ts";
import { paintsOfDrawings, solePaintsIn } from "./icon-colors.ts";
import { elementOf } from "./sources.ts";
import { subtreeOf } from "./text.ts";

type Longhand = "color" | "fill" | "stroke";

const MOST_SHAPES = 30;
const CURRENT = /^currentcolor$/i;

/** The longhand of an `svg` that gives all of its shapes their colour. Undefined where it has several, or one of its own. */
export const paintLonghandOf = perBox((box: Box): Longhand | undefined => {
  const [source] = box.is.tag === "svg" ? box.node.sources : [];
  if (!source) return undefined;
  const { analysis } = box.scope;
  const { tag: written, attributes, end } = elementOf(source);
  // A library's icon has shapes that are not seen.
  if (written !== "svg") return undefined;
  const paints = paintsOfDrawings(analysis, source.file).get(source.index) ?? [];
  const ofShapes = paints.filter(({ start }) => start >= end);
  const all = subtreeOf(box, MOST_SHAPES + 1);
  const isRuled = (inner: Box): boolean => ["fill", "stroke", "color"].some((name) => inner.computed(name));
  const hasColor = ({ node }: Box): boolean => !CURRENT.test(node.attributes.color ?? "currentcolor");
  const isOpen = all.length > MOST_SHAPES || paints.some(({ value }) => value.includes(HOLE));
  if (isOpen || all.some(hasColor) || all.slice(1).some(isRuled)) return undefined;
  const takesFill = paints.some(({ isUnset }) => isUnset) || attributes.fill !== undefined;
  const ofRoot = (["fill", "stroke"] as const).flatMap((name): (Longhand | undefined)[] => {
    const declared = box.computed(name);
    const value =
      declared?.value ?? attributes[name] ?? box.inherited(name)?.value ?? (name === "fill" ? "black" : "none");
    if (value === "none" || (name === "fill" && !takesFill)) return [];
    return [CURRENT.test(value) ? "color" : declared && name];
  });
  const [only, ...others] = unique([
    ...ofRoot,
    ...ofShapes.map(({ value }) => (CURRENT.test(value) ? "color" : undefined)),
  ]);
  // The colour that its attributes give it stands in the place of `color`.
  const isReplaced = only === "color" && solePaintsIn(analysis, source.file).has(source.index);
  return others.length === 0 && !isReplaced ? only : undefined;
});
