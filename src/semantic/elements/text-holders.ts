import { memoize } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { contrast } from "../../syntax/values/color.ts";
import { isFocusState } from "../../syntax/values/selector.ts";
import { type Analysis, query } from "../analysis.ts";
import { blocksOf } from "../declarations.ts";
import { choiceOf } from "../themes/skins.ts";
import { type Box, boxAt, cascading, perBox } from "./box.ts";
import { markupOf, unseenBy } from "./boxes.ts";
import { describedBy } from "./described.ts";
import { isDrawnElsewhere, isNativeWind } from "./elsewhere.ts";
import { hasCaret } from "./focus.ts";
import { groundOf, pageUnder } from "./ground.ts";
import { type Paint, solePaintsIn } from "./icon-colors.ts";
import { paintLonghandOf } from "./icon-paint.ts";
import { inkOf } from "./ink.ts";
import { LIGATURE_ICON } from "./libraries.ts";
import type { Match } from "./matches.ts";
import { ElementNode } from "./node.ts";
import { aroundTag, placementsOf, shownBy } from "./placements.ts";
import { LARGE_TEXT_FLOOR, readingsInEachTheme } from "./readings.ts";
import { isLocal, rulesOf } from "./rule-index.ts";
import { inState, keyboardFocusOn, type Requirement } from "./situation.ts";
import { isPositioned, opacityOf } from "./surface.ts";
import { hasText, isComponent, isGivenMarkup, isInCode, isUnread, subtreeOf, within } from "./text.ts";

/** Text that has 4.5:1 on one ground keeps 3:1 on any that is nearer to it than this. */
const UNLIKE = 1.5;
const DEEPEST_SHOWN = 2;
const MOST_INSIDE = 30;

function setsInk({ declarations }: Block): boolean {
  return declarations.some(({ property }) => property === "color");
}

function setsGround({ declarations }: Block): boolean {
  return declarations.some(({ property }) => /^background(-color|-image)?$/.test(property));
}

/** Inserted markup may be a picture, or bring its own colours. Not so under a class or a rule that is made for running text. */
const holdsProse = perBox((box: Box): boolean => {
  const [color, leading] = isGivenMarkup(box) ? [box.computed("color"), box.computed("line-height")] : [];
  if (!color || color.block !== leading?.block || color.declaration.utility?.name !== leading.declaration.utility?.name)
    return false;
  const paragraph = new ElementNode({ tag: "p", classes: [], label: "<p>" }, box.node, box.node.tree);
  return (
    !isInCode(box) && !isUnread(box) && boxAt(paragraph, box.situation.environment).contenders("color").length === 0
  );
});

/** Whether source shows that there is text in it. */
export function showsText(box: Box): boolean {
  return (
    hasText(box) || holdsProse(box) || (box.is.element !== undefined && (hasCaret(box) || box.is.tag === "select"))
  );
}

/** The one colour that the attributes of a written `svg` leave it with. */
export function solePaintOf({ is, node, scope }: Box): Paint | undefined {
  const [source] = is.tag === "svg" ? node.sources : [];
  return source && solePaintsIn(scope.analysis, source.file).get(source.index);
}

export function isDrawing(box: Box): boolean {
  return solePaintOf(box) !== undefined && paintLonghandOf(box) === undefined;
}

/** A rule outranks the attribute. With no attribute, the fill may come from anything around the drawing. */
function mayBeFilledByRule(drawing: Box): boolean {
  if (subtreeOf(drawing, MOST_INSIDE).some((each) => ["fill", "stroke"].some((name) => each.computed(name))))
    return true;
  const places = solePaintOf(drawing)?.isUnset ? [drawing, ...placementsOf(drawing)] : [];
  return places.some((box) => box.node.hasUnknownClasses || mayInheritFill(box));
}

const mayInheritFill = within((box) => box.contenders("fill").length > 0 || (isComponent(box) && box.node.isOpaque));

/** An empty `i` with a class is how a font of icons is used, unless rules draw something of their own with it. */
function isGlyph(box: Box): boolean {
  const { tag, element, classes } = box.is;
  const draws = ({ block }: Match): boolean =>
    block.declarations.some(({ property }) => /^(background|border|flex|mask)/.test(property));
  const isRecolored = ({ pseudoElement, block }: Match): boolean => pseudoElement !== undefined && setsInk(block);
  if (classes.some((name) => LIGATURE_ICON.test(name))) return true;
  const isEmpty = tag === "i" && element?.text === "" && box.children.length === 0 && classes.length > 0;
  return (
    isEmpty &&
    !box.matches.some((match) => (match.alternative.subject.keys.length > 0 && draws(match)) || isRecolored(match))
  );
}

/** Nothing proves that it is there to be seen in this colour: it may be a decoration, a picture, or the twin of another. */
export function mayBeNoIcon(box: Box): boolean {
  return isDrawing(box) || isGlyph(box) || (paintLonghandOf(box) ?? "color") !== "color";
}

/** A picture that takes the colour which it is given, as the icons of a library do. */
export function isIcon(box: Box): boolean {
  const { tag, element } = box.is;
  const isDrawn = tag === "svg" || (isComponent(box) && box.children.length === 0 && !hasText(box));
  if (isDrawing(box)) return !mayBeFilledByRule(box);
  if (isGlyph(box) || (tag === "svg" && paintLonghandOf(box))) return !box.computed("background-color");
  const hasOwnPaint = (name: string): boolean => {
    const paint = box.computed(name)?.value ?? element?.attributes[name] ?? "none";
    return !/^(currentcolor|none)$/i.test(paint) && paint !== element?.attributes.color;
  };
  if (!isDrawn || box.computed("background-color") || ["fill", "stroke"].some(hasOwnPaint)) return false;
  return box.computed("color") !== undefined || (tag === "svg" && element !== undefined && element.tag !== "svg");
}

/** One element around it states both colours, as a button does for its label. */
function isInPair(box: Box): boolean {
  const { setter } = inkOf(box);
  return setter !== undefined && !setter.node.isRoot && setter.computed("background-color") !== undefined;
}

/** A native tag that closes itself and is handed no content, or a fill in the colour of the text. */
function isShape(box: Box): boolean {
  const { element } = box.is;
  const [source] = box.node.sources;
  if (/^currentcolor$/i.test(box.computed("background-color")?.value ?? "")) return true;
  if (!element || element.slot || isGivenMarkup(box) || !/^[a-z]+$/.test(element.tag)) return false;
  return source?.file.format.reader === "script" && source.file.text.startsWith("/>", element.end - 2);
}

/** What is handed to it, or what a component or a script puts in it, takes its colour. */
function mayShowText(box: Box): boolean {
  if (isUnread(box) || isShape(box)) return false;
  if (!(box.computed("color") || box.computed("background-color")))
    return (
      (box.is.element?.slot === true && isInPair(box)) ||
      (isGivenMarkup(box) && box.parent?.computed("background-color") !== undefined)
    );
  const isPair = box.computed("color") !== undefined && box.computed("background-color") !== undefined;
  return (
    box.is.element?.slot === true ||
    isGivenMarkup(box) ||
    // A component that is handed markup is a panel of some kind, and no picture.
    (!box.computed("color") &&
      box.children.some((child) => isComponent(child) && child.children.length > 0) &&
      !subtreeOf(box, MOST_INSIDE).some(showsText)) ||
    ((isPair || (box.computed("color") !== undefined && box.children.length > 0)) &&
      box.children.every((child) => isComponent(child) && !child.computed("color")))
  );
}

/** Inherited text fails here, or the ground is so unlike the page that text which suits the page may. */
const isHardOnText = perBox((box: Box): boolean => {
  if (![groundOf(box).painter, inkOf(box).setter].some((each) => each && !each.node.isRoot)) return false;
  return readingsInEachTheme(box).some(
    ({ ratio, behind, box: themed }) =>
      ratio < LARGE_TEXT_FLOOR || pageUnder(themed).colors.some((page) => contrast(page, behind) >= UNLIKE),
  );
});

const firstTags = query(() =>
  memoize((_painter: ElementNode | undefined) =>
    memoize((_setter: ElementNode | undefined) => new Map<string, ElementNode>()),
  ),
);

/** A like tag has the same colours around it, and shows the same. */
function isRepeat({ is, node, scope }: Box, around: Box): boolean {
  const firsts = firstTags(scope.analysis)(groundOf(around).painter?.node)(inkOf(around).setter?.node);
  const key = [scope.file.path, is.element?.tag, ...is.classes].join(" ");
  if (!firsts.has(key)) firsts.set(key, node);
  return firsts.get(key) !== node;
}

/** The text that a component, or one that it renders, shows on its caller's ground. */
function textHandedColors(tag: Box, depth = 1): Box[] {
  const isBare = /[A-Z-]/.test(tag.is.element?.tag ?? "") && tag.children.length === 0 && !hasText(tag);
  const around = isBare && !isUnread(tag) ? aroundTag(tag) : undefined;
  if (!around || !isHardOnText(around) || isRepeat(tag, around)) return [];
  return shownBy(placementsOf(tag)[0] ?? tag)
    .filter((box) => groundOf(box).painter?.node.tree !== box.node.tree)
    .flatMap((box) => (showsText(box) ? box : depth < DEEPEST_SHOWN ? textHandedColors(box, depth + 1) : []));
}

/** The elements that show text in each of their states, their placeholders, and the rules that colour text which no markup shows. */
export function* textHolders(analysis: Analysis): Generator<Box> {
  const elements = markupOf(analysis).flatMap(({ scope: { file, isPage }, boxes }) => {
    const isWeb = isPage || !isDrawnElsewhere(analysis, file);
    // On a native screen no colour is inherited.
    const styled = isWeb ? boxes : isNativeWind(analysis, file) ? boxes.filter((box) => box.computed("color")) : [];
    const own = styled.filter((box) => showsText(box) || mayShowText(box) || isIcon(box));
    return isWeb ? [...own, ...boxes.flatMap((box) => textHandedColors(box))] : own;
  });
  const placeholders = elements.flatMap((box) => {
    const match = box.is.element?.attributes.placeholder
      ? box.matches.findLast(({ pseudoElement, states }) => pseudoElement === "placeholder" && states.length === 0)
      : undefined;
    return match ? [box.under(match)] : [];
  });
  yield* [...elements, ...placeholders].flatMap(statesOf);
  const isPaint = (block: Block): boolean =>
    block.kind === "style" && block.element === undefined && (setsInk(block) || setsGround(block));
  for (const placed of blocksOf(analysis, analysis.judged, isPaint)) {
    // The markup that shows a tag is seldom all that has it, and it is not styled by the values of one skin.
    const isPair = setsInk(placed.block) && setsGround(placed.block);
    const isChosen = choiceOf(analysis, placed.file) !== undefined;
    const isShared = isPair && (isChosen || !isLocal(analysis, placed));
    const own = isShared
      ? rulesOf(analysis, placed).filter(({ selector }) => isChosen || /^[a-z]+$/.test(selector))
      : [];
    // An expression in a selector hides which other rules style the element.
    const unseen = unseenBy(analysis, placed).filter(({ node }) => isPair || !node.is.label.includes(HOLE));
    yield* [...unseen, ...own.map((rule) => describedBy(analysis, rule))];
  }
}

function recolorsOn(box: Box, isState: (state: string) => boolean): boolean {
  return box.matches.some(({ states, block }) => states.some(isState) && (setsInk(block) || setsGround(block)));
}

const positionedIn = perBox((box: Box): readonly Box[] => box.children.filter(isPositioned));

/** It is hidden at rest, and no sibling could come with it to lie under it. */
function isShownAlone(box: Box): boolean {
  return opacityOf(box) === 0 && !(box.parent && positionedIn(box.parent).some(({ node }) => node !== box.node));
}

const changesOnHover = cascading<boolean>(
  (box, above) => above === true || recolorsOn(box, (state) => state === "hover") || isShownAlone(box),
);
/** What is under the pointer where the box is. */
const pointedAt = cascading<Box | undefined>((box, above) =>
  box.inherited("pointer-events")?.value === "none" && box.inherited("pointer-events")?.undecided === undefined
    ? above
    : box,
);
const focusedAround = cascading<Box | undefined>((box, above) => (recolorsOn(box, isFocusState) ? box : above));

/** What it takes to be in each stripe of the nearest row that has a ground for every other one. */
const stripesAround = cascading<readonly Requirement[]>(({ matches, node }, above = []) => {
  // Only what a loop repeats is sure to come in both, and a head has one row as a rule.
  if (!node.is.element?.isConditional || node.container?.is.tag === "thead") return above;
  const own = matches.flatMap(({ block, requirements }) =>
    requirements.filter(
      (each) => "text" in each && /^:nth-[a-z-]+\((even|odd)\)$/.test(each.text) && setsGround(block),
    ),
  );
  return own.length > 0 ? own.slice(-2) : above;
});

/** An element's own variant for an attribute, such as `aria-selected:bg-white`, is meant to meet its other classes. */
function isOwnState({ block, requirements }: Match): boolean {
  const texts = requirements.flatMap((each) => ("text" in each ? each.text : []));
  return block.element !== undefined && texts.every((text) => text.startsWith("[")) && setsGround(block);
}

/** An element at rest, under the pointer, with focus, in each stripe, and in each other state that gives it a pair of colours. */
export function statesOf(box: Box): Box[] {
  if (box.via) return [box];
  const [focused, hovered] = [focusedAround(box), changesOnHover(box) ? pointedAt(box) : undefined];
  const others = box.matches.filter((match) => {
    const {
      block,
      requirements,
      pseudoElement,
      states,
      alternative: { subject },
    } = match;
    return (
      !pseudoElement &&
      // A library's component may have any attribute, which is no reason to think that it has this one.
      (subject.tag !== undefined || subject.keys.some((key) => !key.startsWith("["))) &&
      states.length === 0 &&
      requirements.some((each) => "text" in each) &&
      ((setsInk(block) && setsGround(block)) || (isOwnState(match) && showsText(box)))
    );
  });
  return [
    box,
    ...(hovered && changesOnHover(hovered) ? [box.assuming([inState(hovered.node, "hover")])] : []),
    ...(focused ? [box.assuming(keyboardFocusOn(focused.node))] : []),
    ...stripesAround(box).map((stripe) => box.assuming([stripe])),
    ...others.map((match) => box.under(match)),
  ];
}
