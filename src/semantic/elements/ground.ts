import { memoizeWeakly } from "../../model/collections.ts";
import { MIXIN } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { BLACK, type Color, composite, contrast, WHITE } from "../../syntax/values/color.ts";
import { partsOf } from "../../syntax/values/parts.ts";
import { type Box, cascading, type Declared } from "./box.ts";
import { colorIn, gradientsIn, isPositioned } from "./surface.ts";
import { isComponent, subtreeOf } from "./text.ts";

/** What lies behind the text of a box. */
export interface Ground {
  /** Opaque. One for each stop of a gradient; none where the ground cannot be known. */
  readonly colors: readonly Color[];
  /** The nearest declaration that paints it, and the box that it paints. */
  readonly declared?: Declared | undefined;
  readonly painter?: Box | undefined;
  /** Something that source does not show may lie in between. */
  readonly isGuess: boolean;
}

const HAS_OWN_FILL = /^(input|textarea|select|mark)$/;
const MOST_COLORS = 8;
const BOUND_STYLE =
  /\bclass(Name)?=\{\s*[\w$.?]+\s*[[}]|\bstyles?\.\w|\{\s*\.\.\.|:(class|style)="[\w.]+"|\bstyle=\{\w/;

/** The WCAG 2.2 relative luminance. */
export function luminanceOf(color: Color): number {
  return (contrast({ ...color, alpha: 1 }, BLACK) - 1) * 0.05;
}

export function isDark({ colors }: Ground): boolean {
  return colors.length > 0 && colors.every((color) => luminanceOf(color) < 0.1);
}

/** Whether the box may have styles that we cannot see: a component's, a mixin's, or an unread stylesheet's. */
export const hasUnseenStyles = memoizeWeakly((box: Box): boolean => {
  const { is, scope, layers } = box;
  const { element, classes } = is;
  if (!element) return box.via !== undefined || !scope.isPage;
  if (isComponent(box) || is.tag.includes("-")) return true;
  if (layers.some(({ block }) => block.declarations.some(({ property }) => property === MIXIN))) return true;
  if (classes.some((name) => name.includes(HOLE) || (!scope.isComplete && !scope.definer(name)))) return true;
  return BOUND_STYLE.test(scope.file.text.slice(element.start, element.end));
});

/** A positioned picture or fill that spans its parent, and so lies between that parent and its other children. */
function isBackdrop(box: Box): boolean {
  const isMedia = ({ is }: Box): boolean => /^(img|video|picture|canvas|image)$/i.test(is.element?.tag ?? "");
  if (isMedia(box) && box.is.element?.attributes.fill !== undefined) return true;
  if (!isPositioned(box)) return false;
  const spans = (size: string, ...ends: string[]): boolean =>
    /^100(%|v)/.test(box.get(size)?.value ?? "") || ends.every((end) => /^[0-]/.test(box.get(end)?.value ?? ""));
  const covers = spans("width", "left", "right") && (isMedia(box) || spans("height", "top", "bottom"));
  const isShown = Number(box.get("opacity")?.value ?? 1) >= 0.3 && box.get("display")?.value !== "none";
  if (!covers || !isShown) return false;
  return subtreeOf(box, 5).some((each) => {
    const image = each.get("background-image")?.value ?? "";
    const fills = [
      colorIn(each, each.get("background-color")?.value ?? "transparent"),
      ...gradientsIn(image).flatMap(({ stops }) => stops.map(({ color }) => color)),
    ];
    return isMedia(each) || /url\((?!.?data:)/.test(image) || fills.some((color) => (color?.alpha ?? 1) >= 0.4);
  });
}

function hasBackdrop(box: Box): boolean {
  if (box.via?.pseudoElement) return false;
  const pseudo = box.matches.filter(
    ({ pseudoElement, holds, states }) => holds && states.length === 0 && /^(before|after)$/.test(pseudoElement ?? ""),
  );
  return box.children.some(isBackdrop) || pseudo.some((match) => isBackdrop(box.under(match)));
}

function over(tops: readonly (Color | undefined)[], under: Ground, declared: Declared, painter: Box): Ground {
  const known = tops.filter((color) => color !== undefined);
  const isOpaque = known.every(({ alpha }) => alpha === 1);
  const colors = isOpaque ? known : known.flatMap((top) => under.colors.map((ground) => composite(top, ground)));
  return {
    colors: known.length < tops.length ? [] : colors.slice(0, MOST_COLORS),
    declared,
    painter,
    isGuess: !isOpaque && under.isGuess,
  };
}

/** The ground with the box's own background painted on it. */
function painted(box: Box, under: Ground): Ground {
  if (box.get("background-clip")?.value === "text") return under;
  const [fill, image] = [box.get("background-color"), box.get("background-image")];
  const color = colorIn(box, fill?.value);
  let ground = fill && fill.value !== "inherit" && color?.alpha !== 0 ? over([color], under, fill, box) : under;
  if (!image || image.value === "none") return ground;
  const gradients = gradientsIn(image.value);
  if (gradients.length === 0 || partsOf(image.value).some(({ type }) => type === "url"))
    return { colors: [], isGuess: true };
  // Hairlines and dots are a texture on the ground, and not the ground.
  for (const { stops } of gradients
    .filter(({ stops }) => !stops.some(({ pixels }) => pixels.some((at) => at <= 4)))
    .reverse())
    ground = over(
      stops.map(({ color }) => color),
      ground,
      image,
      box,
    );
  return ground;
}

export const groundOf = cascading((box: Box, above: Ground | undefined): Ground => {
  const isDarkScheme = box.get("color-scheme")?.value === "dark";
  const canvas = isDarkScheme ? { ...BLACK, r: 0.07, g: 0.07, b: 0.07 } : WHITE;
  const under = above ?? { colors: [canvas], isGuess: !box.scope.isPage || !box.scope.isComplete };

  // A box that is moved out of its parent may land on anything, and the browser fills a control that nobody else does.
  const isLoose =
    hasUnseenStyles(box) ||
    box.get("position")?.value === "absolute" ||
    (HAS_OWN_FILL.test(box.is.tag) && !box.via?.pseudoElement && !box.get("background-color"));
  const ground = painted(box, isLoose ? { ...under, isGuess: true } : under);
  const isAssumed = !box.is.element && !box.via && !box.scope.isPage;
  return isAssumed || hasBackdrop(box) ? { ...ground, isGuess: true } : ground;
});
