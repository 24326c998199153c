import { memoize } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { Box, ComputedValue } from "../../../semantic/elements/box.ts";
import { fontSizeOf } from "../../../semantic/elements/lengths.ts";
import { namesOf, textOf, weightOf, within } from "../../../semantic/elements/text.ts";
import { BLACK, colorKey, contrast, formatRatio, parseColor, toHex } from "../../../syntax/values/color.ts";
import { contrastRemedy } from "../../a11y/pairings.ts";
import renderedContrast from "../../a11y/rendered-contrast.ts";
import { defineDetector } from "../../detector.ts";
import { type Occurrence, placeOf, tagOf, tell } from "../tell.ts";
import { type Inked, inkedBoxes } from "./ink.ts";

/** WCAG exempts what is inactive, and what is no text cannot be read. */
const EXEMPT =
  /disabled|inactive|placeholder|skeleton|progress|divider|separator|checkbox|radio|switch|slider|spinner|swatch/i;

export default defineDetector({
  measures: ["contrast"],
  look: (capture, _options, analysis) => renderedContrast.configure({}).look(capture, analysis),
  ...tell({
    name: "low-contrast",
    summary: "computes the contrast of text against what the cascade puts behind it, or what the browser does",
    *find(analysis: Analysis): Generator<Occurrence> {
      // What the browser has measured needs no second opinion from source.
      const rendered = new Set(
        analysis.rendering?.pages.flatMap(({ file, captures }) => (captures.length > 0 ? file : [])),
      );
      const unrendered = inkedBoxes(analysis).filter(({ box }) => !box.is.element || !rendered.has(box.scope.file));
      const measured = unrendered.map((inked) => {
        const { ink, ground } = inked;
        const worst = ground.colors.reduce((a, b) => (contrast(ink, b) < contrast(ink, a) ? b : a));
        return { inked, worst, ratio: contrast(ink, worst) };
      });
      const blamed = new Set<unknown>();
      // A declaration is reported once, for the ground on which it does worst.
      for (const { inked, worst, ratio } of measured
        .filter((each) => each.ratio < 4.5)
        .sort((a, b) => a.ratio - b.ratio)) {
        const { box, ink, ground } = inked;
        const culprit = culpritOf(inked);
        if (culprit && blamed.has(culprit.declaration)) continue;
        const floor = floorOf(box);
        // Text in its ground's own colour is being hidden.
        if (ratio >= floor || colorKey(ink) === colorKey(worst) || isExempt(box)) continue;
        if (placeOf(culprit)) blamed.add(culprit?.declaration);
        const [text, behind] = [toHex(ink), toHex(worst)];
        const stop = ground.colors.length > 1 ? " at the worst stop of a gradient" : "";
        const state = box.via?.states.includes("hover") ? " under the pointer" : "";
        yield {
          at: placeOf(culprit) ?? tagOf(box),
          subject: subjectOf(inked, analysis),
          cause: `${text} ${behind}`,
          violation: `${code(textOf(box) || box.is.element?.attributes.placeholder || box.is.label, 32)} is ${code(text)} on ${code(behind)}${stop}${state}, which is ${formatRatio(ratio)} and below ${floor}:1`,
          remedy: remedyFor(`${text} ${behind} ${floor}`),
        };
      }
    },
  }),
});

/** By `ink ground floor`. Finding a colour that mends a pair is a search, and pages repeat their pairs. */
const remedyFor = memoize((pair: string): string => {
  const [ink = "", ground = "", floor] = pair.split(" ");
  const names = { text: "the text", ground: "the background" };
  return contrastRemedy(parseColor(ink) ?? BLACK, parseColor(ground) ?? BLACK, Number(floor), names);
});

/** WCAG 2.2 SC 1.4.3. Text whose size is not known gets the benefit of the doubt. */
function floorOf(box: Box): number {
  const { pixels, declared } = fontSizeOf(box);
  const isKnown =
    pixels !== undefined &&
    (box.is.element !== undefined || (declared === box.computed("font-size") && declared !== undefined));
  return !isKnown || pixels >= 24 || (pixels >= 18.66 && weightOf(box) >= 700) ? 3 : 4.5;
}

const isInactive = within(
  ({ is: { element } }) => element?.attributes.disabled === "" || element?.attributes["aria-disabled"] === "true",
);

function isExempt(box: Box): boolean {
  const isShape =
    !box.is.element &&
    (box.via?.pseudoElement !== undefined || /icon|logo|thumb|track|dot\b|^(hr|svg)/i.test(box.is.label));
  return (
    isShape ||
    box.is.element?.attributes["aria-hidden"] === "true" ||
    isInactive(box) ||
    EXEMPT.test(namesOf(box).replace("::placeholder", ""))
  );
}

/** The nearer of the two declarations, or the stronger: a body colour is not to blame for one dark panel. */
function culpritOf({ box, declared, setter, ground }: Inked): ComputedValue | undefined {
  for (let at: Box | undefined = box; at; at = at.parent) {
    const placeInCascade = (each: ComputedValue | undefined): number =>
      at?.layers.findLastIndex(({ block }) => block === each?.block) ?? -1;
    if (at === setter && !(at === ground.painter && placeInCascade(ground.declared) > placeInCascade(declared)))
      return declared;
    if (at === ground.painter) return ground.declared;
  }
  return undefined;
}

/** That of the `a11y` rule which can see the same place, so that it is said once. */
function subjectOf({ box, declared, ground }: Inked, { rendering }: Analysis): string {
  const isOneRule =
    declared?.block === ground.declared?.block && ground.colors.length === 1 && !declared?.declaration.utility;
  return rendering && !isOneRule ? `contrast ${box.via?.states[0] ?? "rest"}` : "contrast";
}
