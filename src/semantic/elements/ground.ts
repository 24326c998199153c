import { MIXIN } from "../../model/facts.ts";
import { BLACK, type Color, composite, contrast, WHITE } from "../../syntax/values/color.ts";
import { partsOf } from "../../syntax/values/parts.ts";
import { ON_SCHEME } from "../themes/dependence.ts";
import { isSetByBoth } from "./as-child.ts";
import { hasBackdrop, isRaised } from "./backdrops.ts";
import { type Box, boxAt, type ComputedValue, cascading, perBox } from "./box.ts";
import { GUESSED, jointly, SETTLED, type Standing } from "./cascade.ts";
import { fieldFill } from "./controls.ts";
import { hasBareCanvas } from "./scope.ts";
import { colorIn, gradientsIn, isPositioned, opacityOf, schemeOf } from "./surface.ts";

/** What lies behind the text of a box. It is not certain where something that source does not show may lie between. */
export interface Ground extends Standing {
  /** Opaque. One for each stop of a gradient; none where the ground cannot be known. */
  readonly colors: readonly Color[];
  /** The nearest declaration that paints it, and the box that it paints. */
  readonly declared: ComputedValue | undefined;
  readonly painter: Box | undefined;
  /** What `opacity` amounts to: a translucent colour that is laid over the text and its ground alike. */
  readonly veil: Veil | undefined;
}

export interface Veil {
  /** Undefined where what shows through cannot be known. */
  readonly color: Color | undefined;
  readonly declared: ComputedValue;
  readonly standing: Standing;
}

const HAS_OWN_FILL = /^(input|textarea|select|mark|dialog|option)$/;
const MOST_COLORS = 8;
export const NEARLY_OPAQUE = 0.85;
const DARK_CANVAS: Color = { ...BLACK, r: 18 / 255, g: 18 / 255, b: 18 / 255 };
const NO_FILL = /^(initial|unset|inherit|none)$/i;

/** The WCAG 2.2 relative luminance. */
export function luminanceOf(color: Color): number {
  return (contrast({ ...color, alpha: 1 }, BLACK) - 1) * 0.05;
}

export function isDark({ colors }: Ground): boolean {
  return colors.length > 0 && colors.every((color) => luminanceOf(color) < 0.1);
}

/** Whether a mixin, a plugin or a stylesheet that was not read may style the box. */
export function hasUnreadStyles(box: Box): boolean {
  return box.node.doubts.length > 0 || box.contenders(MIXIN).length > 0;
}

/** Whether the box may have styles that we cannot see: those, or a component's. */
export const hasUnseenStyles = perBox((box: Box): boolean => box.node.isOpaque || hasUnreadStyles(box));

/** Grounds are made by the hundred thousand, and one literal is many times as fast as a spread. */
function groundWith(
  { certain, dependence, undecided }: Standing,
  colors: readonly Color[],
  { declared, painter, veil }: Partial<Ground>,
): Ground {
  return { certain, dependence, undecided, colors, declared, painter, veil };
}

function resting(ground: Ground, on: Standing): Ground {
  const standing = jointly(ground, on);
  return standing === ground ? ground : groundWith(standing, ground.colors, ground);
}

/** Something that cannot be measured lies on it. */
function hidden(ground: Ground): Ground {
  return groundWith(jointly(ground, GUESSED), [], ground);
}

function over(tops: readonly (Color | undefined)[], under: Ground, declared: ComputedValue, painter: Box): Ground {
  const known = tops.filter((color) => color !== undefined);
  const isOpaque = known.every(({ alpha }) => alpha === 1);
  // Little shows through a fill that is all but opaque, and that stays a guess with what is under it.
  const covers = isOpaque || (under.colors.length === 0 && known.every(({ alpha }) => alpha >= NEARLY_OPAQUE));
  const colors = covers
    ? known.map((top) => (isOpaque ? top : { ...top, alpha: 1 }))
    : known.flatMap((top) => under.colors.map((ground) => composite(top, ground)));
  return groundWith(
    isOpaque ? declared : jointly(jointly(declared, under), covers ? GUESSED : SETTLED),
    known.length < tops.length ? [] : colors.slice(0, MOST_COLORS),
    { declared, painter, veil: under.veil },
  );
}

/** A layer that is given a length and is not repeated, as an underline is, need not lie behind the text. */
function isStripe(box: Box): boolean {
  const repeat = box.computed("background-repeat")?.value ?? box.computed("background")?.value ?? "";
  return repeat.includes("no-repeat") && /\d(px|r?em)|(^| )0%?( |$)/.test(box.computed("background-size")?.value ?? "");
}

/** The ground with the box's own background painted on it. */
function painted(box: Box, under: Ground): Ground {
  if (box.computed("background-clip")?.value === "text") return under;
  const [fill, image] = [box.computed("background-color"), box.computed("background-image")];
  const source = fill && /^currentcolor$/i.test(fill.value) ? box.inherited("color") : fill;
  const color = colorIn(box, source?.value);
  const isFilled = fill !== undefined && !NO_FILL.test(fill.value) && color?.alpha !== 0;
  const own = jointly(jointly(box.standing("background-color"), box.standing("background-image")), source ?? SETTLED);
  let ground = resting(isFilled ? over([color], under, fill, box) : under, own);
  if (!image || NO_FILL.test(image.value)) return ground;
  const gradients = gradientsIn(image.value);
  if (gradients.length === 0 || partsOf(image.value).some(({ type }) => type === "url"))
    return groundWith(jointly(image, GUESSED), [], { veil: under.veil });
  if (isStripe(box)) return resting(ground, GUESSED);
  // Hairlines and dots are a texture on the ground, and not the ground.
  const washes = gradients.filter(({ stops }) => !stops.some(({ pixels }) => pixels.some((at) => at <= 4)));
  for (const { stops } of washes.reverse()) {
    const colors = stops.map((stop) => stop.color);
    ground = over(colors, ground, image, box);
  }
  return ground;
}

/** A box with opacity is drawn whole and then mixed with what is behind it, which is the same as veiling it with that. */
function veiled(box: Box, under: Ground): Ground {
  const declared = box.computed("opacity");
  const opacity = declared ? opacityOf(box) : 1;
  if (!declared || opacity === 1) return under;
  const [behind] = under.colors;
  const outer = under.veil ? under.veil.color : { ...BLACK, alpha: 0 };
  const standing = jointly(jointly(declared, under), under.veil?.standing ?? SETTLED);
  if (!behind || !outer || Number.isNaN(opacity)) return { ...under, veil: { color: undefined, declared, standing } };
  const alpha = 1 - opacity * (1 - outer.alpha);
  const color = { ...composite({ ...outer, alpha: outer.alpha / alpha }, behind), alpha };
  return { ...under, veil: { color, declared, standing } };
}

function canvasOf(root: Box): Ground {
  const { scope, situation } = root;
  const isDarkCanvas = root.computed("color-scheme") !== undefined && schemeOf(root) === "dark";
  const certain = hasBareCanvas(scope, situation.environment);
  // A dark theme that leaves the page white has it painted dark by something that is not seen here.
  const isUnseen = !certain && situation.environment.theme.scheme === "dark";
  const standing = jointly({ ...SETTLED, certain, dependence: ON_SCHEME }, root.standing("color-scheme"));
  return groundWith(standing, [isDarkCanvas || isUnseen ? DARK_CANVAS : WHITE], {});
}

/** The browser fills a control that nobody else does, and a table whose attributes ask it to. */
function hasBrowserFill(box: Box): boolean {
  const { is, via, scope } = box;
  const isControl = HAS_OWN_FILL.test(is.tag) || (is.tag === "button" && !scope.isReset);
  const isHinted = "bgcolor" in box.node.attributes || "background" in box.node.attributes;
  return (
    (isControl || isHinted) && !via?.pseudoElement && (box.computed("background-color")?.value ?? "revert") === "revert"
  );
}

function filledByBrowser(box: Box, under: Ground): Ground {
  const fill = hasUnseenStyles(box) ? undefined : fieldFill(box);
  if (!fill) return hidden(under);
  const standing = jointly({ ...SETTLED, dependence: ON_SCHEME }, box.inherited("color-scheme") ?? SETTLED);
  return groundWith(standing, [fill], { painter: box, veil: under.veil });
}

/** It is taken to be inside something that its variant asks for, and that has a ground of its own. */
function isInUnseenAncestor({ via, is }: Box): boolean {
  return (
    is.element !== undefined &&
    via?.requirements.some((each) => "text" in each) === true &&
    via.alternative.compounds.length > 1
  );
}

export const groundOf = cascading((box: Box, above: Ground | undefined): Ground => {
  let under = above ?? canvasOf(box);
  // A box that is moved out of its parent may land on anything.
  if (hasUnseenStyles(box) || isPositioned(box) || isInUnseenAncestor(box) || isRaised(box))
    under = resting(under, GUESSED);
  under = veiled(box, under);
  const ground = painted(box, hasBrowserFill(box) ? filledByBrowser(box, under) : under);
  const isAssumed = box.node.isRoot && !box.is.element && !box.via && !box.scope.isPage;
  const isDoubted = box.node.doubts.includes("bg");
  // A page whose colour could not be read, or that has a small picture, is most likely as light or as dark as its theme.
  if (box.node.isRoot && (isDoubted || (ground.colors.length === 0 && (ground.declared || isStripe(box)))))
    return groundWith(jointly(jointly(ground, under), GUESSED), canvasOf(box).colors, {});
  if (isDoubted || (!box.via?.pseudoElement && hasBackdrop(boxAt(box.node)))) return hidden(ground);
  // A page that asks for no ground is shown over another.
  const isEmbedded = box.node.isRoot && !ground.painter && box.computed("background-color") !== undefined;
  const isContested = box.node.hasUnknownClasses || isSetByBoth(box, "background-color");
  return isAssumed || isEmbedded || isContested ? resting(ground, GUESSED) : ground;
});

export const pageUnder = cascading(
  (box: Box, above: Ground | undefined): Ground => (box.node.isRoot || !above ? groundOf(box) : above),
);
