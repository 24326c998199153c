import { append, memoizeWeakly } from "../../../model/collections.ts";
import type { Span } from "../../../model/facts.ts";
import type { Document } from "./records.ts";

interface Vocabulary {
  readonly terms: readonly string[];
  /** By avoided term in lower case, the terms to use for it. */
  readonly avoided: ReadonlyMap<string, readonly string[]>;
}

/** Past this it is a remark, and no term. */
const LONGEST_TERM = 3;
const OPENS_A_PHRASE = /^(a|an|the|any|and|or|but|not|as|it|which|that|this|these|those|using|use|when|since)\b/i;

/** Entries of the form `**Term**: definition. Avoid: other, words (a remark).` */
export const vocabularyOf = memoizeWeakly((document: Document): Vocabulary => {
  const hasSection = document.headings.some(({ key }) => key === "domain terms");
  const terms: string[] = [];
  const avoided = new Map<string, string[]>();
  for (const { start, end, under, within } of document.paragraphs) {
    if (within === "quote" || (hasSection && !under.includes("domain terms"))) continue;
    for (const entry of document.visible.slice(start, end).split(/\n(?=[ \t]*\*\*(?!Avoid|Relationships))/)) {
      const term = /^\s*\*\*([^*\n]{1,80}?)(?::\*\*|\*\*\s*(?:\([^()]*\)\s*)?[:\u2013\u2014-])/.exec(entry)?.[1];
      if (!term || /^(Avoid|Relationships)$/.test(term)) continue;
      terms.push(term);
      for (const word of avoidedBy(entry)) append(avoided, word.toLowerCase(), term);
    }
  }
  // One entry may warn against a word that another defines.
  for (const term of terms) avoided.delete(term.toLowerCase());
  return { terms, avoided };
});

function avoidedBy(entry: string): string[] {
  const [, list = ""] = entry.replace(/[*_`"\u201c\u201d]/g, "").split(/\bAvoid:/);
  const [sentence = ""] = list.replace(/\([^()]*\)|\[[^[\]]*\]/g, "").split(/\.(?:\s|$)|[;\u2014]/);
  return sentence
    .split(",")
    .map((item) => item.trim().replace(/\s+/g, " "))
    .filter((item) => /^[\p{L}\p{N} -]+$/u.test(item) && !OPENS_A_PHRASE.test(item))
    .filter((item) => item.split(" ").length <= LONGEST_TERM);
}

export interface Use extends Span {
  /** In lower case and singular. */
  readonly word: string;
  readonly instead: readonly string[];
}

/** Where a text uses an avoided term, other than as part of a defined one. */
export function* avoidedIn(text: string, vocabulary: Vocabulary): Generator<Use> {
  const defined = definedIn(vocabulary);
  const words = [...text.matchAll(/[\p{L}\p{N}]+(?:[-_./][\p{L}\p{N}]+)*/gu)];
  for (let at = 0; at < words.length; at += 1) {
    for (let count = Math.min(LONGEST_TERM, words.length - at); count > 0; count -= 1) {
      const last = words[at + count - 1];
      const [start, end] = [words[at]?.index ?? 0, (last?.index ?? 0) + (last?.[0].length ?? 0)];
      const phrase = text.slice(start, end).toLowerCase().replace(/\s+/g, " ");
      const forms = [phrase, phrase.replace(/s$/, ""), phrase.replace(/es$/, ""), phrase.replace(/ies$/, "y")];
      const word = forms.find((form) => defined.has(form) || vocabulary.avoided.has(form));
      if (word === undefined) continue;
      const instead = vocabulary.avoided.get(word);
      if (instead) yield { start, end, word, instead };
      at += count - 1;
      break;
    }
  }
}

const definedIn = memoizeWeakly(({ terms }: Vocabulary) => new Set(terms.map((term) => term.toLowerCase())));
