import { type Analysis, query } from "../../../semantic/analysis.ts";
import type { Box } from "../../../semantic/elements/box.ts";
import { fontSizeOf } from "../../../semantic/elements/lengths.ts";
import { borderedSides, colorIn, isFilled, radiusOf, spreadOf } from "../../../semantic/elements/surface.ts";
import {
  hasText,
  isCapitals,
  isHeading,
  subtreeOf,
  textOf,
  trackingOf,
  weightOf,
} from "../../../semantic/elements/text.ts";
import { headingsOf } from "../tell.ts";

/** A short line of small text that stands just before a heading. */
export interface Label {
  readonly heading: Box;
  readonly box: Box;
  /** The box inside it that holds the words. */
  readonly words: Box;
  /** Empty when all of it is filled in later. */
  readonly text: string;
  readonly size: number;
}

const LABEL_TAG = /^(p|span|div|small|strong|em|b|a|)$/;

/** Whether the box lays its children out side by side. */
export function isRow(box: Box | undefined): boolean {
  if (!box) return false;
  const { classes } = box.is;
  const isFlex =
    /flex$/.test(box.computed("display")?.value ?? "") || classes.includes("flex") || classes.includes("inline-flex");
  return isFlex && !box.computed("flex-direction")?.value.startsWith("column") && !classes.includes("flex-col");
}

export const labelsOf = query((analysis: Analysis): readonly Label[] =>
  headingsOf(analysis).flatMap((heading): Label[] => {
    const box = heading.previous;
    const inside = box && LABEL_TAG.test(box.is.tag) ? subtreeOf(box, 12) : [];
    const texts = inside.filter(hasText);
    const [words] = texts;
    if (!box || !words || texts.length > 2 || inside.some((each) => isHeading(each) || each.is.tag === "time"))
      return [];
    const size = fontSizeOf(words).pixels;
    return size !== undefined && size <= 14 ? [{ heading, box, words, text: textOf(box), size }] : [];
  }),
);

export function isAccented({ words }: Label): boolean {
  const color = colorIn(words, words.inherited("color")?.value);
  return color !== undefined && spreadOf(color) >= 60;
}

/** Whether it is the eyebrow of a page's headline, which is a tell of its own. */
export function isEyebrow(label: Label): boolean {
  const { heading, box, words, text, size } = label;
  if (heading.is.tag !== "h1" || (fontSizeOf(heading).pixels ?? 0) < 48 || text.length > 60 || isRow(heading.parent))
    return false;
  const isPill = subtreeOf(box, 3).some(
    (each) => radiusOf(each) >= 12 && (isFilled(each) || borderedSides(each).length === 4) && textOf(each) === text,
  );
  return (
    isPill || (isCapitals(words) && trackingOf(words) * size >= 0.7) || (weightOf(words) >= 700 && isAccented(label))
  );
}
