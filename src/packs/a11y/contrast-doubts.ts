import { groupBy, unique } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { query } from "../../semantic/analysis.ts";
import { belongsToLibrary } from "../../semantic/bindings/libraries.ts";
import { lastOf } from "../../semantic/declarations.ts";
import { type Box, boxAt, type ComputedValue } from "../../semantic/elements/box.ts";
import type { Contender } from "../../semantic/elements/cascade.ts";
import { type Ground, groundOf, isDark, luminanceOf, NEARLY_OPAQUE } from "../../semantic/elements/ground.ts";
import { lengthOf } from "../../semantic/elements/lengths.ts";
import { SYNTAX_THEME } from "../../semantic/elements/libraries.ts";
import { documentOf } from "../../semantic/elements/markup.ts";
import { isClassList } from "../../semantic/elements/matches.ts";
import { callersOf } from "../../semantic/elements/placements.ts";
import { LARGE_TEXT_FLOOR, type Reading, readingOf } from "../../semantic/elements/readings.ts";
import { isLocal, rootsPaintingBody } from "../../semantic/elements/rule-index.ts";
import { colorIn, isPositioned } from "../../semantic/elements/surface.ts";
import { isComponent, within } from "../../semantic/elements/text.ts";
import { isIcon, showsText } from "../../semantic/elements/text-holders.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { environmentFor, type Theme } from "../../semantic/themes/environments.ts";
import { choiceOf } from "../../semantic/themes/skins.ts";
import { keysOf } from "../../semantic/themes/switchers.ts";
import { hasDarkPage } from "../../semantic/themes/themes-of-entry.ts";
import { BLACK, chroma, composite, contrast, WHITE } from "../../syntax/values/color.ts";
import type { SourceFile } from "../../workspace/workspace.ts";

export type Half = "text" | "ground";

/** Nobody ships text this faint, so more likely it is being hidden, or there is none. */
export const ILLEGIBLE = 1.5;
/** Up to this chroma a colour is a grey, which is what a theme turns round. */
export const GREY = 20;

/** The nearest fill behind a box through which little shows. With none, the ground is mostly the assumed canvas. */
function solidUnder(box: Box): ComputedValue | undefined {
  for (let at: Box | undefined = box; at; ) {
    const { declared, painter }: Ground = groundOf(at);
    if (!painter || (colorIn(painter, declared?.value)?.alpha ?? 1) >= NEARLY_OPAQUE) return declared;
    at = painter.parent;
  }
  return undefined;
}

/** A coloured bar or dot has no text to lose, so a ground that no markup shows must be a plain surface. */
export function isWorthAGuess({ box, ink, ground, text }: Reading, fixed: Half, isUsual: boolean): boolean {
  // In the usual theme, white text or an icon that cannot be seen is as a rule meant for a fill that was not seen.
  if (isUsual && fixed === "text" && (isIcon(box) || (contrast(text, WHITE) < 1.2 && chroma(text) < 10))) return false;
  // A colour that could not be read is taken to suit the theme, which may be called light and be dark.
  if (isUsual && ink.declared?.value.includes(HOLE)) return false;
  const [holder, other] = fixed === "text" ? [ink.setter, solidUnder(box)] : [ground.painter, ink.declared];
  // Where a library colours the page, the one theme that is surely light on dark is the one called so.
  const isPlainlyDark =
    box.situation.environment.theme.switches.has("dark") &&
    !box.scope.isPage &&
    hasDarkPage(box.scope.analysis, box.scope.entry);
  if (!(other || isPlainlyDark) || !holder || holder.node.isRoot) return false;
  // A fallback stands in for a variable that was not found, and content on a gradient has as a rule a card of its own.
  const stays = (fixed === "text" ? ink : ground).declared;
  const isStep = stays?.declaration.utility?.step !== undefined && (fixed === "text" || showsText(box));
  if (stays?.declaration.value.includes("var(") && !stays.certain && !isStep) return false;
  // A mixin may put its content under the theme's switch.
  const isMixedIn = ({ block }: Contender): boolean => block.conditions.some((each) => /^@include/.test(each));
  if (holder.contenders(fixed === "text" ? "color" : "background-color").some(isMixedIn)) return false;
  if (ground.colors.length > 1 && ground.painter?.node.isRoot) return false;
  // A library that was not read may switch its own variable with the theme.
  const names = [
    ...(stays?.declaration.value.match(/--[\w-]+/g) ?? []),
    ...(stays?.through ?? []).map(({ name }) => name),
  ];
  if (names.some((name) => belongsToLibrary(box.scope.analysis, box.scope.entry, name))) return false;
  // A table of classes as a rule has the other colour in its next column.
  if (
    !box.is.element &&
    box.via &&
    isClassList(box.via.block) &&
    /["']/.test(box.via.file.text.charAt(box.via.block.start))
  )
    return false;
  // A numbered class such as `.bg-12` is one of a palette, and is paired with another at run time.
  if (!box.is.element && (/\.[\w-]*\d$/.test(box.node.is.label) || SYNTAX_THEME.test(box.via?.selector ?? "")))
    return false;
  return (
    fixed === "text" ||
    showsText(box) ||
    (ground.colors.every((color) => contrast(color, ink.color ?? color) < 2) && !isSized(box))
  );
}

/** Its own fill is translucent, and the text cannot be read whatever shows through. */
export function failsOnAnyGround({ ink, ground: { declared, painter, veil } }: Reading): boolean {
  const fill = painter && declared?.certain && ink.certain && !veil ? colorIn(painter, declared.value) : undefined;
  const { color } = ink;
  if (!fill || !color || fill.alpha === 1 || painter?.node.hasUnknownClasses || painter?.node.doubts.length)
    return false;
  return [WHITE, BLACK]
    .map((page) => composite(fill, page))
    .every((behind) => contrast(composite(color, behind), behind) < LARGE_TEXT_FLOOR);
}

/** An element states both colours, and is given more classes at run time, which seldom set either. */
export function isPairInOpenList({ box, ink, ground: { declared, painter } }: Reading): boolean {
  const isStated = [ink.declared, declared].every((half) => half?.certain && isClassList(half.block));
  return (
    isStated &&
    painter?.node.hasUnknownClasses === true &&
    colorIn(painter, declared?.value)?.alpha === 1 &&
    showsText(box)
  );
}

/** An element's classes name both colours, and by their likeliest values nothing can be seen. */
export function isInvisiblePair({ box, ink, ground, ratio }: Reading): boolean {
  const isStated = [ink, ground].every(({ declared }) => declared?.declaration.utility?.step !== undefined);
  return (
    isStated &&
    ratio < ILLEGIBLE &&
    colorIn(box, ground.declared?.value)?.alpha === 1 &&
    (showsText(box) || isIcon(box))
  );
}

/** Its class names a colour that the theme keeps for grounds, as `muted` is beside `muted-foreground`, and no theme shows it. */
export function isGroundAsText({ box, ink: { declared } }: Reading, all: readonly Reading[]): boolean {
  const step = declared?.declaration.utility?.step;
  if (!declared || !step || !showsText(box) || all.some(({ ratio }) => ratio >= ILLEGIBLE)) return false;
  return setupsOf(box.scope.analysis, declared.file).some(({ utilities }) =>
    [`${step}-foreground`, `${step}-content`, `on-${step}`].some((each) => utilities.stepsOf("text").includes(each)),
  );
}

/** An icon of a library is itself unknown, and is taken to paint no ground. */
export function isOnKnownGround({ box, ink }: Reading): boolean {
  return ink.certain && box.parent !== undefined && groundOf(box.parent).certain && !isPositioned(box);
}

function inheritsInk(box: Box): boolean {
  const isShown = showsText(box) || box.is.element?.slot === true || (isComponent(box) && box.children.length === 0);
  return isShown || box.children.some((child) => !child.computed("color") && inheritsInk(child));
}

/** Every caller of its component gives the content a colour of its own. */
function isHandedColoredText({ is, scope: { analysis, file } }: Box): boolean {
  const tags = callersOf(analysis, file, is.element?.component);
  const boxes = tags.flatMap((tag) => documentOf(analysis, tag.file).nodes[tag.index] ?? []).map((node) => boxAt(node));
  return boxes.length > 0 && boxes.every((box) => box.children.length > 0 && !inheritsInk(box));
}

export function mayHaveNoText({ box, ink, ratio }: Reading): boolean {
  if (showsText(box) || box.via?.pseudoElement === "placeholder") return false;
  if (box.is.element) return !box.is.element.slot || (ink.setter?.node !== box.node && isHandedColoredText(box));
  const { selector = "" } = box.via ?? {};
  if (ink.declared?.block !== box.via?.block && recolorsItsText(box, selector.replace(/:(hover|focus|active)$/, "")))
    return true;
  return ratio < ILLEGIBLE && (isSized(box) || recolorsItsText(box, selector) || hasColoredPart(box, selector));
}

const coloredPartsIn = query((_analysis, { facts }: SourceFile) => {
  const isInkOnly = (block: Block): boolean => lastOf(block, /^color$/) !== undefined && !lastOf(block, /^background/);
  return new Set(facts.blocks.filter(isInkOnly).flatMap(({ selectors }) => selectors.map(withoutPart)));
});

function withoutPart(selector: string): string {
  return selector.replace(/(?<=__)[\w-]+$/, "");
}

/** Another part of its BEM block has a colour and no ground, as `.select__value` has inside `.select__control`. */
function hasColoredPart({ via, scope }: Box, selector: string): boolean {
  const block = withoutPart(selector);
  return via !== undefined && block !== selector && coloredPartsIn(scope.analysis, via.file).has(block);
}

function isSized(box: Box): boolean {
  return (lengthOf(box, "height") ?? lengthOf(box, "width") ?? Infinity) < 48;
}

const recoloredIn = query((_analysis, { facts }: SourceFile): ReadonlySet<string> => {
  const selectors = facts.blocks.flatMap((block) => (lastOf(block, /^color$/) ? block.selectors : []));
  return new Set(
    selectors.map((selector) => selector.slice(0, Math.max(0, selector.lastIndexOf(" "))).replace(/ ?>$/, "")),
  );
});

/** Another rule of its file gives a colour to something inside it. */
function recolorsItsText({ via, scope }: Box, selector: string): boolean {
  return via !== undefined && recoloredIn(scope.analysis, via.file).has(selector);
}

/** Stylesheets that each paint the body, and that nothing shows to be loaded together, are for different pages. */
export function mixesPages({ box: { scope }, ink, ground }: Reading): boolean {
  const [text, behind] = [ink, ground].map(({ declared }) => declared && scope.entry.load(declared.file));
  if (!text || !behind || text.root === behind.root || [text, behind].every(({ when }) => when === "always"))
    return false;
  return [text, behind].every(({ root }) => rootsPaintingBody(scope.analysis, scope.entry).has(root));
}

/** Skins may be laid over one another, so in one of them only the two colours of one rule are known to meet. */
export function mixesSkins({ box, ink, ground }: Reading): boolean {
  const files = [ink, ground].flatMap(({ declared }) => (declared ? [declared, ...declared.through] : []));
  const skins = unique(files.flatMap(({ file }) => choiceOf(box.scope.analysis, file)?.arm ?? []));
  return skins.length > 1 || (skins.length === 1 && ink.declared?.block !== ground.declared?.block);
}

/** A theme that makes the text light or the ground dark may be switched on together with `dark`, unless one attribute chooses between the two. */
export function isReadableOverDark({ box, text, ground }: Reading, fixed: Half): boolean {
  const [{ analysis, file, environments }, { environment }] = [box.scope, box.situation];
  const { theme } = environment;
  const dark = environments.find((each) => each.theme.name === "dark")?.theme;
  if (!dark || environment === environments[0] || theme.switches.has("dark")) return false;
  const attributesOf = (each: Theme): string[] => keysOf(each).flatMap((key) => /^\[[\w-]+/.exec(key) ?? []);
  if (attributesOf(theme).some((name) => attributesOf(dark).includes(name))) return false;
  if (fixed === "ground" ? luminanceOf(text) < 0.3 : !isDark(ground)) return false;
  const both = box.assuming([], environmentFor(analysis, file, [...theme.switches, "dark"]));
  return (readingOf(both)?.ratio ?? 0) >= LARGE_TEXT_FLOOR;
}

/** A shared rule that recolours a state may count on the ground that an unread library gives the same state. */
export function restylesLibraryState({ box: { scope }, ink: { declared } }: Reading): boolean {
  return (
    !scope.isComplete &&
    declared !== undefined &&
    declared.match.states.length > 0 &&
    !isLocal(scope.analysis, declared)
  );
}

/** Text need not reach the ends of a gradient, and covers little of one on an element around it. */
export function mayMissWorstStop({ box, ink, ground, ratio }: Reading): boolean {
  const { color } = ink;
  const isOwn = ground.painter?.node === box.node;
  if (!color || ground.colors.length < 2 || (isOwn && ratio < LARGE_TEXT_FLOOR)) return false;
  return ground.colors.some((stop) => contrast(composite(color, stop), stop) >= (isOwn ? 4.5 : LARGE_TEXT_FLOOR));
}

/** Its variants name two values of one attribute, as `data-[state=on]` and `data-[state=off]` do, so it is never without one. */
export function skipsEveryState({ box, ground }: Reading): boolean {
  for (let at: Box | undefined = box; at && !box.via; at = at === ground.painter ? undefined : at.parent) {
    const asked = at
      .contenders("background-color")
      .flatMap(({ requirements }) =>
        requirements.flatMap((each) => (each.kind === "unmet" && each.text[0] === "[" ? each.text : [])),
      );
    if ([...groupBy(unique(asked), (text) => text.split("=")[0]).values()].some(({ length }) => length > 1))
      return true;
  }
  return false;
}

/** A provider inside a component's markup hands its content another theme than the page's. */
export const hasOwnProvider = within(
  ({ is: { element }, node }) =>
    element?.tag.endsWith("ThemeProvider") === true &&
    "theme" in element.attributes &&
    node.container?.tree === node.tree &&
    !node.container.isRoot &&
    node.container.is.tag !== "",
);
