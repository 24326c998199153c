import type { Box } from "../../semantic/elements/box.ts";
import { perBox } from "../../semantic/elements/box.ts";
import { lengthOf } from "../../semantic/elements/lengths.ts";
import { borderedSides, isFilled, isPositioned, radiusOf, shadowsOf } from "../../semantic/elements/surface.ts";
import { namesOf, within } from "../../semantic/elements/text.ts";
import { variantsOf } from "./variants.ts";

const CONTAINER = /^(div|section|article|aside|li|figure|form|a)$/;
const OVERLAY = /modal|dialog|popover|popup|dropdown|menu|tooltip|toast|drawer|sheet|overlay|listbox|picker|suggest/i;
const NOT_A_CARD =
  /btn|button|badge|chip|pill|\btag\b|input|field|select|toggle|tabs?\b|code|table|alert|avatar|phone|device|mockup/i;

/** It floats over the page, and needs its edge and its shadow to be told from it. */
export function isOverlay(box: Box): boolean {
  return isPositioned(box) || OVERLAY.test(namesOf(box));
}

export const isInOverlay = within((box) => box.computed("position")?.value === "fixed" || OVERLAY.test(namesOf(box)));

/** A box with nothing but words in it is a badge or a button, unless it is named, raised or padded as a card is. */
function isRoomy(box: Box): boolean {
  return (
    box.is.tag !== "a" &&
    (/card|panel/i.test(namesOf(box)) || shadowsOf(box).length > 0 || (lengthOf(box, "padding-top") ?? 0) >= 16)
  );
}

/** A container that is framed or raised, and rounded or filled. */
export const isCard = perBox((box: Box): boolean => {
  const { tag, element } = box.is;
  if (element?.tag === "Card") return true;
  if (box.matches.length === 0 || !CONTAINER.test(tag) || (box.children.length === 0 && !isRoomy(box))) return false;
  return variantsOf(box).some(looksLikeCard) && !NOT_A_CARD.test(namesOf(box));
});

function looksLikeCard(box: Box): boolean {
  const isFramed = borderedSides(box).length === 4 || shadowsOf(box).some(({ inset, blur }) => !inset && blur > 0);
  const radius = isFramed ? radiusOf(box) : 0;
  return isFramed && radius < 99 && (radius > 0 || isFilled(box));
}

export const isInCard = within(isCard);
