import { type Branch, isSet } from "../../model/facts.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { lastOf } from "../../semantic/declarations.ts";
import { type Box, type ComputedValue, cascading } from "../../semantic/elements/box.ts";
import type { Contender } from "../../semantic/elements/cascade.ts";
import { fontSizeOf, lengthOf } from "../../semantic/elements/lengths.ts";
import { PAINTS } from "../../semantic/elements/longhands.ts";
import type { Requirement } from "../../semantic/elements/situation.ts";
import { isInHeading, namesOf, within } from "../../semantic/elements/text.ts";
import { isIcon, showsText } from "../../semantic/elements/text-holders.ts";
import { isPlainHtml } from "../../semantic/graph/pages.ts";

/** WCAG 2.2 SC 1.4.3 exempts what is inactive, and logos. */
const EXEMPT = /(^|-)(disabled|inactive|logo|logotype)(-|$)/;
/** What a thing is called when it is drawn and not read. */
const SHAPE =
  /(^|-)(icons?|placeholder|skeleton|progress|divider|separator|checkbox|radio|switch|slider|thumb|track|spinner|swatch|dot|caret|handle|scrollbar)(-|$)/;

/** In pixels. */
const WATERMARK = 60;

const WORDLESS_INPUT = /^\[type=(radio|checkbox|range|color)\]$/;

function isForPaper({ block, declaration }: Contender): boolean {
  return declaration.value !== "none" && block.conditions.includes("@media print");
}

/** A component's one utility class hides it for good: no variant shows it, and no script has anything to find it by. */
function isNeverShown({ is: { element, classes }, scope: { file }, node }: Box): boolean {
  const isBare = element !== undefined && Object.keys(element.attributes).every((name) => /^class(name)?$/i.test(name));
  const [only, other] = node.matches.flatMap(({ block }) => lastOf(block, /^display$/) ?? []);
  return (
    isBare && classes.length === 1 && !node.isOpaque && !isPlainHtml(file) && !other && only?.utility !== undefined
  );
}

function isSwitchedOff(box: Box): boolean {
  const { attributes = {} } = box.is.element ?? {};
  const textOf = (longhand: string): string | undefined => box.computed(longhand)?.value;
  const isInForce = (each: Requirement): boolean =>
    each.kind === "theme" || (each.kind === "branch" && box.situation.isDecided(each));
  return (
    isSet(attributes.disabled) ||
    attributes["aria-disabled"] === "true" ||
    attributes["aria-hidden"] === "true" ||
    (attributes.role === "img" && !isIcon(box)) ||
    textOf("cursor") === "not-allowed" ||
    // What a condition hides is shown in its other arm.
    (textOf("visibility") === "hidden" && box.standing("visibility").undecided === undefined) ||
    (textOf("display") === "none" &&
      (box.computed("display")?.requirements.some(isInForce) ||
        box.contenders("display").some(isForPaper) ||
        isNeverShown(box))) ||
    textOf("filter")?.includes("invert(") === true ||
    EXEMPT.test(kebab(namesOf(box))) ||
    // A CSS module's class is not among the element's own.
    box
      .computed("color")
      ?.match.alternative.subject.keys.some((key) => key[0] === "." && EXEMPT.test(kebab(key.slice(1)))) === true
  );
}

/** The classes of an arm are for the disabled control, where one condition brings both. */
function isDisabledInBranch({ is: { element }, scope, situation }: Box): boolean {
  const written = element?.attributes.disabled ? scope.file.text.slice(element.start, element.end) : "";
  const reasons =
    /\bdisabled=[{"]([^}"]+)/
      .exec(written)?.[1]
      ?.replace(/\s+|\bprops\./g, "")
      .split("||") ?? [];
  const negated = (test: string): string => (test.startsWith("!") ? test.slice(1) : `!${test}`);
  // The arm is taken for one of several causes, and each of them disables the control.
  const causesOf = ({ test, arm }: Branch): string[] => (arm ? test.split("||") : test.split("&&").map(negated));
  return situation.assumed.some(
    (each) =>
      each.kind === "branch" &&
      typeof each.arm === "boolean" &&
      causesOf(each).every((cause) => reasons.includes(cause)),
  );
}

const isInExempt = within((box) => !box.node.isRoot && (isSwitchedOff(box) || isDisabledInBranch(box)));

/** The longhands that can take an element from the screen, with the value that does. */
const HIDERS = [
  ["display", /^none$/],
  ["scale", /^0%?( 0%?)?$/],
  ["--tw-scale-x", /^0%?$/],
] as const;

/** As with `hidden dark:block`, in any theme but the dark one. */
export const isForOtherTheme = within((box) =>
  HIDERS.some(
    ([longhand, hidden]) =>
      box.contenders(longhand).some(({ requirements }) => requirements.some(({ kind }) => kind === "theme")) &&
      hidden.test(box.computed(longhand)?.value ?? ""),
  ),
);

function isByWidth(declared: ComputedValue | undefined): boolean {
  return declared?.block.conditions.some((condition) => /^@media.*width/.test(condition)) === true;
}

const isHiddenByWidth = within(
  (box) => box.computed("display")?.value === "none" && isByWidth(box.computed("display")),
);
const isPaintedByWidth = cascading<boolean>((box, above = false) => {
  const hasOwnPair = box.computed("color") !== undefined && box.computed("background-color") !== undefined;
  return (above && !hasOwnPair) || PAINTS.some((longhand) => isByWidth(box.computed(longhand)));
});

/** It is shown only in a narrower window, where it has other colours than those that were worked out. */
function isForOtherWidth(box: Box): boolean {
  return isHiddenByWidth(box) && isPaintedByWidth(box);
}

/** Text that is put out of sight for a picture, or a huge one that cannot be selected, as a watermark is. */
function isNoCopy(box: Box): boolean {
  const { pixels = 16 } = fontSizeOf(box);
  const isWatermark = pixels >= WATERMARK && !isInHeading(box) && box.computed("user-select")?.value === "none";
  return isWatermark || (pixels === 0 && showsText(box)) || (lengthOf(box, "text-indent") ?? 0) < -500;
}

/** Whether nobody is meant to read what the box holds. */
export function isExempt(box: Box): boolean {
  if (isInExempt(box) || isForOtherWidth(box) || isNoCopy(box) || box.via?.states.includes("disabled")) return true;
  if (
    box.situation.assumed.some((each) => each.kind === "branch" && each.arm === true && EXEMPT.test(kebab(each.test)))
  )
    return true;
  const { pseudoElement = "", block, alternative } = box.via ?? {};
  if (alternative?.subject.keys.some((key) => WORDLESS_INPUT.test(key))) return true;
  if (showsText(box) || isIcon(box) || pseudoElement === "placeholder") return false;
  const content = block && lastOf(block, /^content$/)?.value.replace(/\\\w+/g, "");
  if (/^(before|after)$/.test(pseudoElement)) return !/\w/.test(content ?? "") || /^(none|normal)$/.test(content ?? "");
  if (pseudoElement !== "" && pseudoElement !== "selection") return true;
  if (["mask", "mask-image"].some((longhand) => box.computed(longhand)?.value.includes("url("))) return true;
  const own = box.is.element ? namesOf(box) : `${box.node.is.label} ${box.is.label.split(" ").at(-1)}`;
  return /^(hr|svg|path|img|iframe|video|canvas|input|progress|meter|i)$/.test(box.is.tag)
    ? box.is.tag !== "input" ||
        box.is.element !== undefined ||
        /^(radio|checkbox|range|color)$/.test(box.node.attributes.type ?? "")
    : SHAPE.test(kebab(own));
}
