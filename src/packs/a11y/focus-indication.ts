import * as z from "zod";
import { groupBy, unique } from "../../model/collections.ts";
import { type Block, OWN_CLASS } from "../../model/facts.ts";
import { code, listOf } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { blocksOf } from "../../semantic/declarations.ts";
import { sameElementAs } from "../../semantic/elements/as-child.ts";
import { type Box, boxAt, type ComputedValue } from "../../semantic/elements/box.ts";
import { styledBy } from "../../semantic/elements/boxes.ts";
import { isFocusableTag, isOnFocus, outlineRemoval, showsFocus, unseenRingOf } from "../../semantic/elements/focus.ts";
import type { Match } from "../../semantic/elements/matches.ts";
import { themesShowing } from "../../semantic/elements/readings.ts";
import { labelOf } from "../../semantic/elements/rule-index.ts";
import { keyboardFocusOn } from "../../semantic/elements/situation.ts";
import { opacityOf } from "../../semantic/elements/surface.ts";
import { isUnrendered } from "../../semantic/elements/unrendered.ts";
import { isInApp, isOfNoElement } from "../../semantic/elements/unwritten.ts";
import { type Color, toHex } from "../../syntax/values/color.ts";
import { defineDetector, type Observation, type Remark, siteOf } from "../detector.ts";
import { unmatchedFiles } from "../unmatched.ts";
import { animatedIndicators } from "./animated-focus.ts";
import { existsIn } from "./contrast-changes.ts";
import { keyboardReach } from "./focus-reach.ts";
import { unseenFocus } from "./focus-seen.ts";
import { caretOf, mayShowUnseen, seemsToShowOtherwise } from "./focus-signs.ts";

const NOT_FOR_KEYBOARD = /^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/;

export default defineDetector({
  name: "focus-indication",
  summary: "reports elements that the Tab key stops at, and on or around which nothing shows focus",
  tier: "T1",
  inputs: ["styles", "markup"],
  needsUse: true,
  isLocal: true,
  options: () => ({
    /** Also report an indicator that fades or slides in. */
    animated: z.boolean().default(false),
    /** A text field's caret counts as showing focus. */
    caret: z.boolean().default(true),
  }),
  decides: { "core:focus-indication": { animated: true, caret: false } },
  measures: ["focus"],
  look: unseenFocus,
  run: (analysis, options) => judge(analysis, undefined, options),
  compare: ({ base, head }, options) => judge(head, base, options),
});

function* judge(
  analysis: Analysis,
  base: Analysis | undefined,
  { animated, caret }: Record<"animated" | "caret", boolean>,
): Generator<Observation> {
  const losses = blocksOf(analysis, analysis.judged, mayRemoveOutline).flatMap((placed) =>
    styledBy(analysis, placed).flatMap((box) => lossOn(box, placed.block, caret, base) ?? []),
  );
  for (const all of groupBy(losses, ({ culprit }) => `${culprit.file.path}\0${culprit.declaration.start}`).values()) {
    const certain = all.filter((loss) => loss.certain);
    const [first, ...others] = certain.length > 0 ? certain : all;
    if (first) yield remarkOn(first, others, analysis);
  }
  yield* unmatchedFiles(analysis);
  if (animated) yield* animatedIndicators(analysis);
}

const RING_COLOR = "--tw-ring-color";

/** An element that has focus and looks as it does without. */
interface Loss {
  /** The removal of the outline, or of the ring that stood in for it. */
  readonly culprit: ComputedValue;
  /** The rule for focus that the culprit outranks. */
  readonly outranked: Match | undefined;
  readonly certain: boolean;
  readonly hasCaret: boolean;
  /** The colour of a ring that stands in for the outline, and cannot be told from its ground. */
  readonly unseenRing: Color | undefined;
  /** Something else seems to show focus. */
  readonly isUnlikely: boolean;
  /** Another declaration removes the outline too. */
  readonly isOneOfMany: boolean;
  /** It would be certain, but nothing shows that a page has the element. */
  readonly isUnused: boolean;
}

function mayRemoveOutline({ kind, conditions, declarations }: Block): boolean {
  return (
    kind === "style" &&
    declarations.some(({ property }) => /^(all|outline(-(style|width|color))?)$/.test(property)) &&
    !conditions.some((condition) => NOT_FOR_KEYBOARD.test(condition))
  );
}

function lossOn(styled: Box, block: Block, caretCounts: boolean, base: Analysis | undefined): Loss | undefined {
  const match = styled.via ?? styled.matches.find((each) => each.block === block);
  const reach = match ? keyboardReach(styled, match) : "never";
  if (!match || reach === "never") return undefined;
  const given = match.requirements.filter(({ kind }) => kind !== "state");
  const resting = boxAt(styled.node, themesShowing(styled)[0]).assuming(given);
  const focused = resting.assuming(sameElementAs(styled.node).flatMap(keyboardFocusOn));
  const removal = outlineRemoval(focused);
  // A transparent input lies over the control that stands for it, and its outline could not be seen before, either.
  const isOverlay = focused.is.tag === "input" && opacityOf(focused) === 0;
  if (removal?.block !== block || isOverlay || showsFocus(focused, resting)) return undefined;

  const caret = caretOf(resting, match);
  const isUnlikely = seemsToShowOtherwise(resting, match);
  const isDoubted = isUnlikely || mayShowUnseen(resting);
  if (caretCounts && (caret === "bare" || (caret && isDoubted))) return undefined;
  if (isDoubted && (reach === "perhaps" || (styled.is.element && !isFocusableTag(styled.is.tag)))) return undefined;
  const hasCaret = caret === "bare" || (caretCounts && caret !== undefined);
  const isProved = reach === "certain" && !isDoubted && !hasCaret;
  const { element } = styled.is;
  const isUnused =
    isProved && (isUnrendered(styled.scope.analysis, styled.scope.file, element) || isOfNoElement(styled));
  // Whoever writes a component means it to be shown.
  const isFresh = element !== undefined && base !== undefined && isUnused && !existsIn(base, removal);
  const isOneOfMany = focused
    .contenders("outline-style")
    .some(
      ({ declaration, requirements }) =>
        declaration.start !== removal.declaration.start &&
        /^(none|0)\b/.test(declaration.value) &&
        focused.situation.meets(requirements) === "yes",
    );
  return {
    ...culpritAmong(focused, removal),
    hasCaret,
    unseenRing: unseenRingOf(focused, resting),
    isOneOfMany,
    isUnused,
    isUnlikely,
    certain: isProved && (!isUnused || isFresh),
  };
}

/** A declaration that beats the ring of a rule for focus is more to blame than the removal which that ring made up for. */
function culpritAmong(focused: Box, removal: ComputedValue): Pick<Loss, "culprit" | "outranked"> {
  const [ring, ringColor] = [focused.computed("box-shadow"), focused.computed(RING_COLOR)];
  const hasRing = ring !== undefined && isOnFocus(ring.match) && ring.declaration.utility?.step !== "0";
  if (hasRing && ringColor?.value === "transparent" && ringColor.file.role === "judged")
    return { culprit: ringColor, outranked: undefined };
  for (const longhand of ["box-shadow", "outline-style"]) {
    const culprit = longhand === "box-shadow" ? focused.computed(longhand) : removal;
    const beaten = focused
      .contenders(longhand)
      .find(
        ({ match, declaration, requirements }) =>
          declaration.start !== culprit?.declaration.start &&
          isOnFocus(match) &&
          !match.selector.includes(":-moz-") &&
          !/^(none|0)$|transparent/.test(declaration.value) &&
          focused.situation.meets(requirements) === "yes",
      );
    if (beaten && culprit?.file.role === "judged") return { culprit, outranked: beaten.match };
  }
  return { culprit: removal, outranked: undefined };
}

function remarkOn(first: Loss, others: readonly Loss[], analysis: Analysis): Remark {
  const { culprit, unseenRing } = first;
  const labels = listOf(unique([first, ...others].map((loss) => code(labelOf(loss.culprit.match)))), "and", 3);
  const { tag, keys } = culprit.match.alternative.subject;
  const isRing = ["box-shadow", RING_COLOR].includes(culprit.declaration.property);
  return {
    ...siteOf(culprit),
    // Taking the ring from other elements, or from more of them, is new harm.
    subject: tag === undefined || culprit.block.element !== undefined ? "outline" : `outline ${tag}`,
    measure: keys.length > 0 ? 1 : 2,
    cause: "outline",
    steady: [first, ...others].some(({ isUnused }) => isUnused),
    isWeak: [first, ...others].every(
      ({ isUnlikely, hasCaret }) => isUnlikely || (hasCaret && isInApp(analysis, culprit.file)),
    ),
    verdict: first.certain ? "VIOLATION" : "NEEDS_REVIEW",
    violation: unseenRing
      ? `the focus ring of ${labels} is ${code(toHex(unseenRing))}, as the ground around it is`
      : `the focus ${isRing ? "ring" : "outline"} is removed from ${labels}, and ${consequenceOf(first)}`,
    remedy: remedyFor(first),
  };
}

function consequenceOf({ hasCaret, outranked, certain }: Loss): string {
  if (hasCaret) return "only the caret shows focus";
  if (outranked) return `this outranks the one that ${code(labelOf(outranked))} draws`;
  return certain ? "nothing shows focus in its place" : "if the keyboard reaches it nothing here shows focus";
}

function remedyFor({ culprit, isOneOfMany, unseenRing }: Loss): string {
  const { match, declaration } = culprit;
  if (unseenRing) return "give the ring a colour that stands out from that ground";
  if (declaration.property === RING_COLOR) return "give the ring a colour that stands out from its ground";
  if (match.isInline && match.block.written !== "system")
    return `take ${code(declaration.property)} out of the element's own style${isOneOfMany ? `, and give it a rule for ${code(":focus-visible")}` : ""}`;
  // Under Tailwind 4, `outline-none` sets the variable that `outline-2` takes its style from.
  if (declaration.value.includes("--tw-outline-style")) return `add ${code("focus-visible:outline-solid")}`;
  const rule = code(suggestedRule(culprit));
  if (match.states.includes("focus-visible"))
    return `${isOneOfMany ? "" : "delete the removal, or "}write ${rule} in its place`;
  // Deleting `all` brings back much more than the outline.
  return isOneOfMany || declaration.property === "all" ? `add ${rule}` : `delete the removal, or add ${rule}`;
}

function suggestedRule({ match: { selector }, declaration }: ComputedValue): string {
  if (declaration.utility) return "focus-visible:ring-2";
  const base = selector.includes(OWN_CLASS) ? "&" : selector.replace(/(?<!\():focus(-visible|-within)?(?=\S*$)/, "");
  return `${base.length > 60 ? "&" : base}:focus-visible { outline: 2px solid${declaration.important ? " !important" : ""} }`;
}
