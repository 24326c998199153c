import { append, groupBy, memoizeWeakly } from "../../../model/collections.ts";
import type { Span } from "../../../model/facts.ts";
import type { Document } from "./records.ts";
import { textAt } from "./requirements.ts";
import type { Paragraph, Passage, Table } from "./types.ts";

interface Vocabulary {
  readonly terms: readonly string[];
  /** By avoided term in lower case, the terms to use for it. */
  readonly avoided: ReadonlyMap<string, readonly string[]>;
}

/** Past this it is a remark, and no term. */
const LONGEST_TERM = 3;
const OPENS_A_PHRASE = /^(a|an|the|any|and|or|but|not|as|it|which|that|this|these|those|using|use|when|since)\b/i;

/** `**Term**: definition`, with the colon inside the marks or out, or a dash. */
const BOLD_TERM = /^\s*\*\*([^*\n]{1,80}?)(?::\*\*|\*\*\s*(?:\([^()]*\)\s*)?(?:[:\u2013\u2014-]|\n|$))/;
/** `- Term: definition`, or a definition list's term above its colon. */
const PLAIN_TERM = /^`?(\p{L}[\p{L}\p{N} '-]{0,40}?)`?(?::\s| [\u2013\u2014-] |\r?\n: )/u;
const FIELD = /^(avoid|relationships|definition|examples?|see also|notes?|synonyms?)$/i;

type Entry = readonly [term: string, text: string];

/** Each entry is a term, its definition, and perhaps `Avoid: other, words (a remark).` */
export const vocabularyOf = memoizeWeakly((document: Document): Vocabulary => {
  const hasSection = document.headings.some(({ key }) => key === "domain terms");
  const counts = ({ under }: Pick<Passage, "under">): boolean => !hasSection || under.includes("domain terms");
  const paragraphs = document.paragraphs.filter((each) => each.within !== "quote" && counts(each));
  const listed = [
    ...paragraphs.flatMap((each) => entriesIn(each, document)),
    ...document.tables.filter(counts).flatMap((table) => rowsOf(table, document)),
  ];
  const terms: string[] = [];
  const avoided = new Map<string, string[]>();
  // Above a list of terms, a heading names their group.
  for (const [term, text] of listed.length > 0 ? listed : sectionsOf(paragraphs, document)) {
    terms.push(term);
    for (const word of avoidedBy(text)) append(avoided, word.toLowerCase(), term);
  }
  // One entry may warn against a word that another defines.
  for (const term of terms) avoided.delete(term.toLowerCase());
  return { terms, avoided };
});

function entriesIn({ start, end, within }: Paragraph, { visible }: Document): Entry[] {
  return visible
    .slice(start, end)
    .split(/\n(?=[ \t]*\*\*(?!Avoid|Relationships))/)
    .flatMap((entry): Entry[] => {
      const isListed = within === "bullet" || /\n: /.test(entry);
      const term = (BOLD_TERM.exec(entry) ?? (isListed ? PLAIN_TERM.exec(entry) : undefined))?.[1];
      return term && !FIELD.test(term) ? [[term, entry]] : [];
    });
}

function rowsOf({ header, rows }: Table, document: Document): Entry[] {
  const avoid = header.cells.findIndex(({ prose }) => /\bavoid\b/i.test(prose));
  const said = (cell: Passage | undefined): string => (cell ? textAt(document, cell).replace(/[|*`]/g, "").trim() : "");
  return rows.flatMap(({ cells }): Entry[] =>
    said(cells[0]) ? [[said(cells[0]), `Avoid: ${said(cells[avoid])}`]] : [],
  );
}

/** A term for each heading below the title that has a definition under it. */
function sectionsOf(paragraphs: readonly Paragraph[], document: Document): Entry[] {
  const texts = groupBy(paragraphs, ({ under }) => under.at(-1));
  return document.headings.flatMap((heading): Entry[] => {
    const own = heading.depth > 1 && heading.key !== "domain terms" ? texts.get(heading.key) : undefined;
    const term = textAt(document, heading)
      .replace(/^#+|[*`=]|-+$/g, "")
      .trim();
    return own ? [[term, own.map((paragraph) => textAt(document, paragraph)).join("\n")]] : [];
  });
}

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
