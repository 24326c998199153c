import { groupBy } from "../../model/collections.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { query } from "../analysis.ts";
import { componentOf } from "../scripts/components.ts";
import { type Box, boxAt, perBox } from "./box.ts";
import { lengthOf, pixelsIn } from "./lengths.ts";
import { documentOf } from "./markup.ts";
import { colorIn, gradientsIn, isPositioned, opacityOf } from "./surface.ts";
import { hasText, isComponent, subtreeOf } from "./text.ts";

const THICKEST_LINE = 4;

function isMedia({ is }: Box): boolean {
  return /^(img|video|picture|canvas|image)$/i.test(is.element?.tag ?? "");
}

/** A positioned picture or fill that spans its parent, and so lies between that parent and its other children. */
function isBackdrop(box: Box): boolean {
  if (isMedia(box) && box.is.element?.attributes.fill !== undefined) return true;
  if (!isPositioned(box)) return false;
  const textOf = (longhand: string): string => box.computed(longhand)?.value ?? "";
  const spans = (size: string, ...ends: string[]): boolean =>
    /^100(%|v)/.test(textOf(size)) || ends.every((end) => (lengthOf(box, end) ?? 1) <= 0);
  const covers = spans("width", "left", "right") && (isMedia(box) || spans("height", "top", "bottom"));
  return covers && paints(box);
}

/** A mark in a corner or a rule along an edge lies under no text. One that starts at nothing, or may grow, is neither. */
function isLine(box: Box): boolean {
  return ["width", "height"].some((size) => {
    const length = lengthOf(box, size) ?? 0;
    const mayGrow =
      box.contenders(size).length > 1 ||
      [`min-${size}`, "flex", "flex-grow"].some((name) => box.contenders(name).length > 0);
    return length > 0 && length <= THICKEST_LINE && !mayGrow;
  });
}

/** It is, or begins with, a picture or a fill that hides what is under it. */
export function paints(box: Box): boolean {
  if (opacityOf(box) < 0.3 || box.computed("display")?.value === "none") return false;
  return subtreeOf(box, 5).some((each) => {
    if (each !== box && isLine(each)) return false;
    const image = each.computed("background-image")?.value ?? "";
    const fills = [
      colorIn(each, each.computed("background-color")?.value ?? "transparent"),
      ...gradientsIn(image).flatMap(({ stops }) => stops.map(({ color }) => color)),
    ];
    return isMedia(each) || /url\((?!.?data:)/.test(image) || fills.some((color) => (color?.alpha ?? 1) >= 0.4);
  });
}

/** A component with no content stands for the outermost elements that it renders. */
function rootsOf(box: Box): readonly Box[] {
  const { analysis, file: caller } = box.scope;
  const tag = isComponent(box) && box.children.length === 0 ? box.is.element?.tag : undefined;
  const declared = tag === undefined ? undefined : componentOf(analysis, caller, tag);
  return (declared && rootsIn(analysis, declared.file).get(declared.name)) ?? [box];
}

/** Only those that a class or a style may position, so that most components need not be matched at all. */
const rootsIn = query((analysis, file: SourceFile): ReadonlyMap<string, readonly Box[]> => {
  const mayCover = file.format.reader === "markup" || /absolute|fixed|\.s?css["']/.test(file.text);
  const nodes = mayCover ? documentOf(analysis, file).nodes : [];
  const roots = nodes
    .filter(({ is: { element } }) => element?.parent === -1 && !element.inProp)
    .map((node) => boxAt(node));
  return groupBy(roots, ({ is }) => is.element?.component ?? "");
});

const isFixed = (box: Box): boolean => box.computed("position")?.value === "fixed";

/** One that cannot be read is taken to be the lowest. */
function levelOf(box: Box): number {
  const level = box.computed("z-index")?.value ?? "auto";
  return level === "auto" ? 0 : (pixelsIn(box, `calc(${level} * 1px)`) ?? Number.MIN_SAFE_INTEGER);
}

/** Leaves out what is fixed above all the rest, as a dialog's scrim is. */
function withoutOverlays(boxes: readonly Box[]): readonly Box[] {
  if (!boxes.some(isFixed)) return boxes;
  const painted = boxes.toSorted((one, other) => levelOf(one) - levelOf(other));
  return painted.slice(0, painted.findLastIndex((box) => !isFixed(box)) + 1);
}

/** It is asked at rest and in the default theme, since a long list of children is not to be gone through again. */
const holdsBackdrop = perBox((box: Box): boolean => {
  const pseudo = box.matches.filter(
    ({ pseudoElement, requirements }) => requirements.length === 0 && /^(before|after)$/.test(pseudoElement ?? ""),
  );
  return (
    withoutOverlays(box.children.flatMap(rootsOf)).some(isBackdrop) ||
    pseudo.some((match) => isBackdrop(box.under(match)))
  );
});

/** Of a component that was followed only the way to its content is built, and its own markup has the rest. */
export function hasBackdrop(box: Box): boolean {
  const [source] = box.node.sources;
  const whole = source?.caller && documentOf(box.scope.analysis, source.file).nodes[source.index];
  return holdsBackdrop(box) || (whole !== undefined && holdsBackdrop(boxAt(whole)));
}

const placedPaintsIn = perBox((box: Box): readonly Box[] =>
  box.children.filter(
    (child) => isPositioned(child) && (isComponent(child) || child.is.tag === "svg" || paints(child)),
  ),
);

/** Its own text is lifted over a picture or a fill that is placed by hand, as a number is over its medal. */
export function isRaised(box: Box): boolean {
  return (
    box.parent !== undefined &&
    levelOf(box) > 0 &&
    subtreeOf(box, 5).some(hasText) &&
    placedPaintsIn(boxAt(box.parent.node)).some(({ node }) => node !== box.node)
  );
}
