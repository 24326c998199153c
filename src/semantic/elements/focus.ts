import { isSet, MIXIN } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Color, composite, contrast, deltaE } from "../../syntax/values/color.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import { isFocusState } from "../../syntax/values/selector.ts";
import { kebab } from "../bindings/names.ts";
import { isUtilityVariable } from "../tailwind/variables.ts";
import type { Box, ComputedValue } from "./box.ts";
import { groundOf, hasUnseenStyles } from "./ground.ts";
import { lengthOf } from "./lengths.ts";
import { SIDES } from "./longhands.ts";
import type { Match } from "./matches.ts";
import type { ElementNode } from "./node.ts";
import { placementsOf } from "./placements.ts";
import { colorIn, type Shadow, shadowsOf } from "./surface.ts";
import { subtreeOf } from "./text.ts";

const CONTROL =
  /(^|-)(btn|button|input|link|select|textarea|field|checkbox|radio|switch|toggle|tab|control|trigger|slider|cta|chip)$/;
const FOCUSABLE_TAG = /^(a|area|button|input|select|textarea|summary|iframe|audio|video)$/;
const FIELD = /^(input|select|textarea)$/;
const ADDRESS = /href|^(to|v-bind)$|routerlink|\ue000/;
const NO_CARET = /^(checkbox|radio|range|button|submit|reset|image|file|color|hidden)$/;
/** The longhands in which a change can be seen, beside the outline and the shadow. */
const LOOKS = [
  ...SIDES.flatMap((side) => [`border-${side}-color`, `border-${side}-width`, side]),
  ..."background-color background-image color text-decoration-line text-decoration-color text-shadow fill stroke filter".split(
    " ",
  ),
  ..."opacity transform scale translate font-weight content clip clip-path display visibility width height".split(" "),
  ..."animation-name rotate text-decoration-thickness".split(" "),
];
const BLANK = /^(none|0|0px|transparent|initial|unset|inherit)$/i;
/** In ΔE2000, for two colours that are equally light. */
const OTHER_HUE = 10;
const [MOST_AROUND, MOST_INSIDE] = [8, 30];

/** Whether a class is named for something that people operate. */
export function soundsLikeControl(name: string): boolean {
  return CONTROL.test(kebab(name.replace(/--.*/, "")));
}

export function isFocusableTag(tag: string): boolean {
  return FOCUSABLE_TAG.test(tag);
}

/** Whether the Tab key stops at the element. Undefined for a component, or where an expression decides. */
export function isTabStop({ is: { tag }, attributes }: ElementNode): boolean | undefined {
  const { tabindex, contenteditable, type } = attributes;
  if (tabindex !== undefined) return tabindex.includes(HOLE) ? undefined : !tabindex.startsWith("-");
  if (contenteditable !== undefined && contenteditable !== "false") return true;
  if (type === "hidden" || isSet(attributes.disabled)) return false;
  // A link with no address takes no focus, unless something hands it one.
  if (tag === "a" && !Object.keys(attributes).some((name) => ADDRESS.test(name))) return undefined;
  if (isFocusableTag(tag)) return true;
  return /^[a-z][a-z\d]*$/.test(tag) ? false : undefined;
}

/** Whether it is a field in which one types. */
export function hasCaret({ is: { tag }, node: { attributes } }: Box): boolean {
  const isText = tag === "input" && !NO_CARET.test(attributes.type ?? "");
  return isText || tag === "textarea" || (attributes.contenteditable ?? "false") !== "false";
}

/** The declaration that keeps the outline of a box from being drawn, if one does. */
export function outlineRemoval(box: Box): ComputedValue | undefined {
  const [style, width, color] = ["style", "width", "color"].map((aspect) => box.computed(`outline-${aspect}`));
  if (style && /^(none|hidden|initial|unset|inherit)$/.test(style.value)) return style;
  if (lengthOf(box, "outline-width") === 0) return width;
  return colorIn(box, color?.value)?.alpha === 0 ? color : undefined;
}

function outlineOf(box: Box): string {
  const values = ["style", "width", "color"].map((aspect) => box.computed(`outline-${aspect}`)?.value);
  return outlineRemoval(box) || values[0] === undefined ? "" : values.join();
}

function shadowOf(box: Box): string {
  const value = box.computed("box-shadow")?.value ?? "";
  return value.includes(HOLE) ? value : JSON.stringify(visibleShadows(box));
}

function isRing({ x, y, blur, inset }: Shadow): boolean {
  return x === 0 && y === 0 && blur === 0 && !inset;
}

function blendsIn({ parent }: Box, { color }: Shadow): boolean {
  return (parent && color ? groundOf(parent).colors : []).some((ground) => {
    const seen = composite(color ?? ground, ground);
    return contrast(seen, ground) < 1.02 && deltaE(seen, ground) < OTHER_HUE;
  });
}

/** The colour of a ring that focus draws, where that is also the colour of the ground around it. */
export function unseenRingOf(focused: Box, resting: Box): Color | undefined {
  const always = new Set(shadowsOf(resting).map((shadow) => JSON.stringify(shadow)));
  const [widest] = shadowsOf(focused)
    .filter((shadow) => isRing(shadow) && !always.has(JSON.stringify(shadow)))
    .toSorted((a, b) => b.spread - a.spread);
  const isDrawn = widest && shadowsOf(focused).filter(({ spread }) => spread === widest.spread).length === 1;
  return isDrawn && blendsIn(focused, widest) ? widest.color : undefined;
}

/** A ring of no width lies under its own offset, and the offset has the colour of the page. */
function visibleShadows(box: Box): Shadow[] {
  const shadows = shadowsOf(box);
  const isHidden = (shadow: Shadow, at: number): boolean =>
    blendsIn(box, shadow) ||
    shadows.slice(0, at).some((top) => isRing(top) && top.color?.alpha === 1 && top.spread >= shadow.spread);
  return shadows.filter((shadow, at) => !(isRing(shadow) && isHidden(shadow, at)));
}

export function isOnFocus({ states }: Match): boolean {
  return states.some(isFocusState);
}

/** Whether a property is the colour of a border that the box does not have. */
function colorsNoBorder(box: Box, property: string): boolean {
  const longhand = property.replace(/(?<=^border-\w+-)color$/, "width");
  if (longhand === property) return false;
  if (!box.is.element || hasUnseenStyles(box) || !box.standing(longhand).certain) return false;
  if (box.computed(longhand)) return lengthOf(box, longhand) === 0;
  // The forms plugin gives a field its border, and a caller's rule may give one to anything.
  const isBare = (each: Box): boolean => each.contenders(longhand).length === 0;
  const { scope, is } = box;
  return scope.isReset && scope.isComplete && !FIELD.test(is.tag) && [box, ...placementsOf(box)].every(isBare);
}

function looksDifferent(focused: Box, resting: Box): boolean {
  const textOf = (box: Box, longhand: string): string => box.computed(longhand)?.value.replace(BLANK, "") ?? "";
  // What cannot be worked out differs if another declaration gives it. So does what only one arm has at rest.
  const isUnknownChange = (longhand: string): boolean =>
    (textOf(focused, longhand).includes(HOLE) ||
      (textOf(focused, longhand) !== "" && resting.standing(longhand).undecided !== undefined)) &&
    focused.computed(longhand)?.declaration !== resting.computed(longhand)?.declaration;
  const differs = (longhand: string): boolean =>
    textOf(focused, longhand) !== textOf(resting, longhand) || isUnknownChange(longhand);
  return (
    (outlineOf(focused) !== "" && outlineOf(focused) !== outlineOf(resting)) ||
    shadowOf(focused) !== shadowOf(resting) ||
    isUnknownChange("box-shadow") ||
    LOOKS.some((longhand) => differs(longhand) && !colorsNoBorder(focused, longhand))
  );
}

/** A mixin, or a variable that something else reads, in a rule for focus is most likely the ring. */
function mayPaint({ block }: Match): boolean {
  return block.declarations.some(
    ({ property }) => property === MIXIN || (isCustom(property) && !isUtilityVariable(property)),
  );
}

/** Whether anything on an element, in it or around it looks different when it has focus. */
export function showsFocus(focused: Box, resting: Box): boolean {
  const near: Box[] = subtreeOf(focused, MOST_INSIDE);
  for (let at = focused.parent, up = 0; at && up < MOST_AROUND; at = at.parent, up += 1)
    near.push(at, ...(up < 2 ? subtreeOf(at, MOST_INSIDE) : []));
  return near.some((box) => {
    const rules = box.matches.filter((match) => isOnFocus(match) && box.situation.meets(match.requirements) !== "no");
    return rules.some((match) => {
      const other = resting.beside(box.node);
      if (resting.situation.meets(match.requirements) === "yes") return false;
      if (mayPaint(match)) return true;
      const assumed = match.requirements.filter(({ kind }) => kind === "unknown");
      const via = match.pseudoElement ? match : undefined;
      return looksDifferent(box.assuming(assumed, undefined, via), other.assuming(assumed, undefined, via));
    });
  });
}
