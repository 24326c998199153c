import type { Span } from "../../../model/facts.ts";
import type { Passage } from "../model/types.ts";

interface Sentence extends Span {
  readonly prose: string;
  readonly words: number;
}

const ENDS = /(?<!\b(?:e\.g|i\.e|vs|cf|approx))[.!?]["')\]\u201d]*(?=\s|$)|:(?= *\r?\n)/gi;
/** A span of inline code is one word. */
const WORD = /[\p{L}\p{N}\ue000]\S*/gu;

export function sentencesOf({ prose, start }: Passage): Sentence[] {
  const ends = [...prose.matchAll(ENDS)].map(({ 0: mark, index }) => index + mark.length);
  return [...ends, prose.length].flatMap((end, index) => {
    const sentence = prose.slice(ends[index - 1] ?? 0, end).trimStart();
    const words = sentence.match(WORD)?.length ?? 0;
    return words === 0 ? [] : [{ start: start + end - sentence.length, end: start + end, prose: sentence, words }];
  });
}
