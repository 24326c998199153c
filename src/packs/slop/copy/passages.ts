import { type Analysis, query } from "../../../semantic/analysis.ts";
import type { Box } from "../../../semantic/elements/box.ts";
import { markupOf } from "../../../semantic/elements/boxes.ts";
import { isInCode, isUnread, ownText } from "../../../semantic/elements/text.ts";
import type { Site } from "../../detector.ts";
import { tagOf } from "../tell.ts";

/** The words that one element holds. */
export interface Passage {
  readonly box: Box;
  readonly text: string;
}

export interface Phrase extends Passage {
  readonly written: string;
}

/** How far past its start tag an element's own words are looked for. */
const FURTHEST = 20_000;

/** The copy of each judged file. Listings are not copy. */
export const passagesOf = query((analysis: Analysis): readonly (readonly Passage[])[] =>
  markupOf(analysis).map(({ boxes }) =>
    boxes
      .filter((box) => box.is.element?.text && !isUnread(box) && !isInCode(box))
      .map((box) => ({ box, text: ownText(box) })),
  ),
);

export function phrasesIn(passages: readonly Passage[], pattern: RegExp): Phrase[] {
  return passages.flatMap((passage) => (passage.text.match(pattern) ?? []).map((written) => ({ ...passage, written })));
}

/** Where the phrase stands; or its element's start tag, when entities or line breaks spell it otherwise. */
export function siteOfPhrase({ box, written }: Phrase): Site | undefined {
  const tag = tagOf(box);
  const [content = ""] = tag?.file.text.slice(tag.end, tag.end + FURTHEST).split(`</${box.is.element?.tag}>`, 1) ?? [];
  const at = content.replace(/\s/g, " ").indexOf(written);
  return tag && at !== -1 ? { ...tag, start: tag.end + at, end: tag.end + at + written.length } : tag;
}
